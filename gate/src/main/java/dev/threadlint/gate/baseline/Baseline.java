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
import java.util.function.Predicate;

/** How many findings of each key there are, or are accepted. Immutable. */
public final class Baseline {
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

  /** The entries that accept more than a run found, although it looked for them. */
  public List<FaultKey> stale(Baseline found, Predicate<FaultKey> lookedFor) {
    List<FaultKey> stale = new ArrayList<>();
    for (FaultKey key : counts.keySet()) {
      if (found.count(key) < count(key) && lookedFor.test(key)) {
        stale.add(key);
      }
    }
    return stale;
  }

  /** This baseline less what is fixed. No entry is added and no count grows. */
  public Baseline pruned(Baseline found, Predicate<FaultKey> lookedFor) {
    Map<FaultKey, Integer> kept = new HashMap<>(counts);
    for (FaultKey key : stale(found, lookedFor)) {
      if (found.count(key) == 0) {
        kept.remove(key);
      } else {
        kept.put(key, found.count(key));
      }
    }
    return new Baseline(kept);
  }

  /** All that a run found, and the entries that it did not look for. */
  public Baseline renewed(Baseline found, Predicate<FaultKey> lookedFor) {
    Map<FaultKey, Integer> renewed = new HashMap<>(pruned(found, lookedFor).counts);
    renewed.putAll(found.counts);
    return new Baseline(renewed);
  }

  Set<FaultKey> keys() {
    return counts.keySet();
  }
}
