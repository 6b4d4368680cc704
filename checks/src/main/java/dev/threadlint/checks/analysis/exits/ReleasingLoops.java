package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The loops that undo what an earlier loop has acquired, and so run until nothing is held. */
final class ReleasingLoops {
  private ReleasingLoops() {}

  /** The nodes of the loops that release, and from which no path leads to an acquisition. */
  static Set<Flow.Node> in(Flow flow, Map<Call, Resource.Action> actions) {
    Set<Flow.Node> loops = new HashSet<>();
    for (Flow.Node release : flow.nodes()) {
      if (actions.get(release.step) == Resource.Action.RELEASE) {
        Set<Flow.Node> later = SkippedCalls.walk(release.next, List.of());
        if (later.stream()
            .noneMatch(node -> actions.getOrDefault(node.step, Resource.Action.NONE).acquires())) {
          later.stream()
              .filter(node -> SkippedCalls.walk(node.next, List.of()).contains(release))
              .forEach(loops::add);
        }
      }
    }
    return loops;
  }
}
