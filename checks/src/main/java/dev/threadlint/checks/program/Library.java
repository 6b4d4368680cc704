package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Entry;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.model.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches the models' entries to methods, types and annotations. */
public final class Library {
  private final Program program;
  private final Models models;
  private final MethodTable<Roles> methods;
  private final Map<String, Roles> types = new HashMap<>();
  private final Map<String, List<Entry>> inherited = new HashMap<>();
  private final Map<Role, Boolean> present = new EnumMap<>(Role.class);

  Library(Program program, Models models) {
    this.program = program;
    this.models = models;
    this.methods = new MethodTable<>(program);
  }

  /** The roles of a method. */
  public Roles roles(MethodRef ref) {

    Roles roles = methods.get(ref);
    if (roles == null) {
      List<Entry> matches = new ArrayList<>(0);
      for (Entry entry : entriesOf(ref.owner())) {
        if (matches(entry, ref)) {
          add(entry, ref, matches);
        }
      }
      addAnnotated(ref, matches);
      roles = Roles.of(matches);
      methods.put(ref, roles);
    }
    return roles;
  }

  /** The roles of a type. */
  public Roles roles(String type) {
    Roles roles = types.get(type);
    if (roles == null) {
      List<Entry> matches = new ArrayList<>(entriesOf(type));
      matches.removeIf(entry -> entry.form() != Entry.Form.TYPE);
      roles = Roles.of(matches);
      types.put(type, roles);
    }
    return roles;
  }

  /** Whether the models give any method of a type one of these roles. */
  public boolean hasMethodWith(String type, Set<Role> roles) {
    for (Entry entry : entriesOf(type)) {
      if (roles.contains(entry.role())) {
        return true;
      }
    }
    return false;
  }

  /** The roles of annotations, and of the annotations on their types. */
  public Roles roles(List<Annotation> annotations) {
    List<Entry> matches = new ArrayList<>();
    for (Annotation annotation : withMeta(annotations)) {
      matches.addAll(entriesOf(annotation));
    }
    return Roles.of(matches);
  }

  /** The roles of a declared method: by its name, and by its annotations. */
  public Set<String> labels(MethodInfo method, Role role) {
    Set<String> labels = roles(method.ref()).labels(role);
    labels.addAll(roles(method.annotations()).labels(role));
    return labels;
  }

  /** The annotation that has a role, among these or on their types. */
  public @Nullable Annotation find(List<Annotation> annotations, Role role) {
    for (Annotation annotation : withMeta(annotations)) {
      if (Roles.of(entriesOf(annotation)).has(role)) {
        return annotation;
      }
    }
    return null;
  }

  /** The types that the models name for a role. */
  public Set<String> typesWith(Role role) {
    Set<String> named = new HashSet<>();
    for (Entry entry : models.entries(role)) {
      if (!entry.excludes()) {
        named.add(entry.type());
      }
    }
    return named;
  }

  /** Whether any type that the models name for a role is on the class path. */
  public boolean isPresent(Role role) {
    Boolean known = present.get(role);
    if (known == null) {
      known = false;
      for (Entry entry : models.entries(role)) {
        known = known || program.type(entry.type()) != null;
      }
      present.put(role, known);
    }
    return known;
  }

  private List<Annotation> withMeta(List<Annotation> annotations) {
    if (annotations.isEmpty()) {
      return annotations;
    }
    List<Annotation> all = new ArrayList<>(annotations);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      String name = all.get(i).type();
      ClassInfo type = !name.startsWith("java/") && seen.add(name) ? program.type(name) : null;
      all.addAll(type == null ? List.of() : type.annotations());
    }
    return all;
  }

  private List<Entry> entriesOf(Annotation annotation) {
    List<Entry> entries = new ArrayList<>(models.naming(annotation.type()));
    entries.removeIf(entry -> entry.form() != Entry.Form.ANNOTATION);
    return entries;
  }

  private List<Entry> entriesOf(String type) {
    List<Entry> entries = inherited.get(type);
    if (entries == null) {
      entries = new ArrayList<>();
      for (String parent : program.supertypes(type)) {
        entries.addAll(models.naming(parent));
      }
      inherited.put(type, entries);
    }
    return entries;
  }

  private boolean matches(Entry entry, MethodRef ref) {
    if (entry.form() == Entry.Form.TYPE
        || entry.form() == Entry.Form.ANNOTATION
        || !entry.matches(ref.name(), ref.descriptor())
        || !(entry.result().isEmpty() || program.isSubtype(ref.returnType(), entry.result()))) {
      return false;
    }
    boolean exactType = entry.type().equals(ref.owner());
    if (ref.isConstructor() || (exactType && entry.method().equals(ref.name()))) {
      return exactType;
    }
    MethodInfo method = program.resolve(ref);
    if (method == null) {
      return entry.method().equals(ref.name());
    }
    if (method.owner().name().equals(Program.OBJECT)) {
      return entry.type().equals(Program.OBJECT);
    }
    if (isMemberOf(entry.type(), method)) {
      return !(entry.role().blocks() && isRewritten(method, entry));
    }
    return entry.form() == Entry.Form.METHOD_OF_SUBTYPES
        && !method.isStatic()
        && (method.isAbstract() || isOfLibrary(method));
  }

  /** A line for a whole kind of client also meets the asynchronous ones, which do not wait. */
  private void add(Entry entry, MethodRef ref, List<Entry> matches) {
    if (entry.form() == Entry.Form.METHOD || !entry.role().blocks() || !isDeferred(ref)) {
      matches.add(entry);
    } else if (entry.role() == Role.HTTP_CALL) {
      matches.add(entry.as(Role.ASYNC_HTTP_CALL));
    }
  }

  /** The project's code is read instead, and the JDK's default methods serve any type. */
  private boolean isOfLibrary(MethodInfo method) {
    ClassInfo owner = method.owner();
    return !program.isOwn(owner.name()) && !(owner.isInterface() && program.isJdk(owner.name()));
  }

  private boolean isMemberOf(String type, MethodInfo method) {
    if (program.isSubtype(type, method.owner().name())
        || program.resolve(new MethodRef(type, method.name(), method.ref().descriptor())) != null) {
      return true;
    }
    for (MethodInfo parent : program.overridden(method)) {
      if (program.isSubtype(type, parent.owner().name())) {
        return true;
      }
    }
    return false;
  }

  /** The project's own override, such as an in-memory repository, blocks only if its code does. */
  private boolean isRewritten(MethodInfo method, Entry entry) {
    String declaring = method.owner().name();
    return !method.isAbstract() && program.isOwn(declaring) && !program.isOwn(entry.type());
  }

  private void addAnnotated(MethodRef ref, List<Entry> matches) {
    ClassInfo owner = ref.owner().startsWith("java/") ? null : program.type(ref.owner());
    MethodInfo method = owner != null && owner.isAbstract() ? program.resolve(ref) : null;
    if (owner == null || method == null || !method.isAbstract()) {
      return;
    }
    List<Annotation> annotations = new ArrayList<>(method.annotations());
    annotations.addAll(owner.annotations());
    annotations.addAll(method.owner().annotations());
    for (Annotation annotation : withMeta(annotations)) {
      for (Entry entry : entriesOf(annotation)) {
        if (entry.role().blocks() || entry.role() == Role.NEVER_BLOCKS) {
          add(entry, ref, matches);
        }
      }
    }
  }

  /** Whether a method gives a future or publisher. */
  public boolean isDeferred(MethodRef ref) {
    return roles(ref.returnType()).has(Role.DEFERRED_RESULT);
  }
}
