package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What becomes of a resource in a body.
 *
 * @param leaks one for each acquisition and kind of exit, in the order of the acquisitions; of one
 *     acquisition the shown come first
 * @param heldAt for each step that some path reaches with the resource held, the acquisition
 * @param freeAt the steps that some path reaches without this body holding the resource
 * @param unearned for each release that a path reaches after a failed attempt, that attempt
 * @param repeated the acquisitions that a loop runs again while it still holds the resource
 * @param freeReturns the kinds of return that some path takes without the resource
 */
public record Trace(
    List<Leak> leaks,
    Map<Step, Call> heldAt,
    Set<Step> freeAt,
    Map<Call, Call> unearned,
    Set<Call> repeated,
    Set<Leak.Exit> freeReturns) {
  /** Whether some path returns without the resource. */
  public boolean returnsFree() {
    return !freeReturns.isEmpty();
  }

  /**
   * What the body is to its callers: an acquisition if every return holds the resource, an attempt
   * if its result says whether it does, and else nothing that they can rely on.
   */
  public Resource.Action toCallers() {
    boolean holds = false;
    boolean tells = freeReturns.equals(Set.of(Leak.Exit.RETURN_FALSE));
    for (Leak leak : leaks) {
      holds |= leak.returns();
      tells &= leak.exit() != Leak.Exit.RETURN_FALSE;
    }
    if (holds && !returnsFree()) {
      return Resource.Action.ACQUIRE;
    }
    return holds && tells ? Resource.Action.TRY : Resource.Action.NONE;
  }

  /** Whether every path to a step holds the resource. */
  public boolean alwaysHeldAt(Step step) {
    return heldAt.containsKey(step) && !freeAt.contains(step);
  }

  /** The leaks of each acquisition that has any. */
  public Map<Call, List<Leak>> leaksByAcquisition() {
    Map<Call, List<Leak>> grouped = new LinkedHashMap<>();
    for (Leak leak : leaks) {
      grouped.computeIfAbsent(leak.acquisition(), key -> new ArrayList<>()).add(leak);
    }
    return grouped;
  }
}
