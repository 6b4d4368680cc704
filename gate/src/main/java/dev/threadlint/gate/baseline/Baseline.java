package dev.threadlint.gate.baseline;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.ModuleResult;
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

  /** The baseline that accepts exactly what an analysis found. */
  public static Baseline of(Scope scope, ModuleResult result) {
    Map<FaultKey, Integer> counts = new HashMap<>();
    for (FileResult file : result.files()) {
      for (Finding finding : file.findings()) {
        FaultKey key = FaultKey.of(scope, finding);
        counts.put(key, counts.getOrDefault(key, 0) + 1);
      }
    }
    return new Baseline(counts);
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
