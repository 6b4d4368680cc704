package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** The tests that stand right before a release. */
final class ReleaseConditions {
  private ReleaseConditions() {}

  /**
   * Whether one of them may record that the lock is held, in a way that is not followed: {@code if
   * (mine.get())}, {@code if (depth > 0)}. Flags are followed, and {@code isLocked()} says nothing.
   * For a release in a {@code finally}, only the tests of that block count.
   */
  static boolean isOpaque(Program program, TracedLock lock, Call release) {
    Flow flow = lock.body().flow();
    List<Flow.Node> starts = new ArrayList<>();
    boolean inFinally = release.site().inFinally();
    for (Flow.Node node : flow.nodes()) {
      if (inFinally) {
        starts.addAll(node.onError);
      } else if (node.step instanceof Call call && lock.on(call).acquires()) {
        starts.addAll(node.next);
      }
    }
    for (Flow.Node node :
        NormalPaths.from(
            starts,
            passed -> !inFinally || passed.step == null || passed.step.site().inFinally())) {
      if (node.test
          && node.truth != null
          && isOpaque(program, lock, node.truth)
          && NormalPaths.decides(node, release)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOpaque(Program program, TracedLock lock, Flow.Truth test) {
    Call call = Values.callOf(test.value());
    return call == null
        ? test.value() instanceof Value.Opaque
        : !program.is(call, Role.LOCK_TAKEN_TEST)
            && lock.on(call) == Action.NONE
            && call.target().returnType().length() == 1;
  }
}
