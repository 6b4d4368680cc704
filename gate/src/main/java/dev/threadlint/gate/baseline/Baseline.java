package dev.threadlint.gate.baseline;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many findings of each key there are, or are accepted. Immutable. */
public final class Baseline {
  /** Accepts nothing. */
  public static final Baseline EMPTY = new Baseline(Map.of());

  private final SortedMap<FaultKey, Integer> counts;

  Baseline(Map<FaultKey, Integer> counts) {
    this.counts = Collections.unmodifiableSortedMap(new TreeMap<>(counts));
  }

  /** The baseline that accepts exactly these findings, under this one's keys where they match. */
  public Baseline renewedFor(Scope scope, List<Finding> findings) {
    Map<FaultKey, Integer> found = new HashMap<>();
    for (Map.Entry<FaultKey, List<Finding>> alike : match(scope, findings).entrySet()) {
      found.put(alike.getKey(), alike.getValue().size());
    }
    return new Baseline(found);
  }

  /**
   * The findings by the key that each counts against. That is its own, unless this baseline has no
   * room left there, and has some under one of its other subjects. Notes take no room from others.
   * A finding that replaces others also counts against each of their keys that has room.
   */
  public Map<FaultKey, List<Finding>> match(Scope scope, List<Finding> findings) {
    Map<FaultKey, List<Finding>> matched = new HashMap<>();
    for (boolean notes : new boolean[] {false, true}) {
      for (boolean choice : new boolean[] {false, true}) {
        for (Finding finding : findings) {
          boolean hasChoice = !finding.otherSubjects().isEmpty() || !finding.replaced().isEmpty();
          if (finding.isNote() == notes && hasChoice == choice) {
            add(FaultKey.of(scope, finding), finding, matched);
          }
        }
      }
    }
    return matched;
  }

  private void add(FaultKey own, Finding finding, Map<FaultKey, List<Finding>> matched) {
    boolean accepted = false;
    for (Finding.Replaced replaced : finding.replaced()) {
      FaultKey key = own.before(replaced);
      if (hasRoom(key, matched)) {
        matched.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(finding);
        accepted = true;
      }
    }
    FaultKey key = keyWithRoom(own, finding, matched);
    if (!accepted || hasRoom(key, matched)) {
      matched.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(finding);
    }
  }

  private boolean hasRoom(FaultKey key, Map<FaultKey, List<Finding>> taken) {
    return taken.getOrDefault(key, List.of()).size() < count(key);
  }

  private FaultKey keyWithRoom(FaultKey own, Finding finding, Map<FaultKey, List<Finding>> taken) {
    List<FaultKey> keys = new ArrayList<>(List.of(own));
    for (String subject : finding.otherSubjects()) {
      keys.add(own.about(subject));
    }
    for (FaultKey key : keys) {
      if (hasRoom(key, taken)) {
        return key;
      }
    }
    return own;
  }

  /** The number of findings with this key. */
  public int count(FaultKey key) {
    return counts.getOrDefault(key, 0);
  }

  /** The number of all findings. */
  public int total() {
    int total = 0;
    for (int count : counts.values()) {
      total += count;
    }
    return total;
  }

  /** How many findings this baseline accepts that another does not. */
  public int countBeyond(Baseline other) {
    return keys().stream().mapToInt(key -> Math.max(0, count(key) - other.count(key))).sum();
  }

  /** The keys of which this baseline accepts more than another, in order. */
  public List<FaultKey> keysBeyond(Baseline other) {
    List<FaultKey> beyond = new ArrayList<>();
    for (FaultKey key : counts.keySet()) {
      if (other.count(key) < count(key)) {
        beyond.add(key);
      }
    }
    return beyond;
  }

  /** This baseline, in which some keys accept no more than was found. No count grows. */
  public Baseline lowered(List<FaultKey> keys, Baseline found) {
    Map<FaultKey, Integer> kept = new HashMap<>(counts);
    for (FaultKey key : keys) {
      if (found.count(key) == 0) {
        kept.remove(key);
      } else if (found.count(key) < count(key)) {
        kept.put(key, found.count(key));
      }
    }
    return new Baseline(kept);
  }

  /** The smallest baseline that accepts all that either does. */
  public Baseline union(Baseline other) {
    Map<FaultKey, Integer> both = new HashMap<>(counts);
    for (FaultKey key : other.keysBeyond(this)) {
      both.put(key, other.count(key));
    }
    return new Baseline(both);
  }

  Set<FaultKey> keys() {
    return counts.keySet();
  }
}
