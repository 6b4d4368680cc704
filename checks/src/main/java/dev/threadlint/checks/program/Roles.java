package dev.threadlint.checks.program;

import dev.threadlint.checks.model.Entry;
import dev.threadlint.checks.model.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The roles that the models give one method, type or annotation, each with its label. */
public final class Roles {
  static final Roles NONE = new Roles(List.of());

  private final List<Entry> entries;
  private final EnumSet<Role> roles = EnumSet.noneOf(Role.class);

  private Roles(List<Entry> entries) {
    this.entries = entries;
    for (Entry entry : entries) {
      roles.add(entry.role());
    }
  }

  static Roles of(List<Entry> matches) {
    if (matches.isEmpty()) {
      return NONE;
    }
    List<Entry> kept = new ArrayList<>(matches);
    for (Entry match : matches) {
      if (match.excludes()) {
        kept.removeIf(entry -> entry.role() == match.role());
      }
    }
    return kept.isEmpty() ? NONE : new Roles(kept);
  }

  /** Whether no model says what it does. A ban says nothing of that. */
  public boolean isEmpty() {
    return roles.isEmpty() || (roles.size() == 1 && roles.contains(Role.FORBIDDEN));
  }

  public boolean has(Role role) {
    return roles.contains(role);
  }

  public boolean hasAny(Set<Role> wanted) {
    if (this.equals(NONE)) {
      return false;
    }
    for (Entry entry : entries) {
      if (wanted.contains(entry.role())) {
        return true;
      }
    }
    return false;
  }

  /** The labels under which the role is given. */
  public Set<String> labels(Role role) {
    Set<String> labels = new TreeSet<>();
    for (Entry entry : entries) {
      if (entry.role() == role) {
        labels.add(entry.label());
      }
    }
    return labels;
  }

  /** The first label of the role; empty if there is none. */
  public String label(Role role) {
    return has(role) ? labels(role).iterator().next() : "";
  }

  /** Adds the roles to a set. */
  public void addTo(Set<Role> all) {
    if (!this.equals(NONE)) {
      all.addAll(roles);
    }
  }
}
