package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loops that wait by asking again and again.
 *
 * <pre>{@code
 * while (!parts.stream().allMatch(Future::isDone)) { Thread.sleep(50); }
 * }</pre>
 */
final class Polling {
  private Polling() {}

  /** The call by which a loop pauses for as long as a question's answer makes it; or null. */
  static @Nullable Call pauseFor(Program program, Call question) {
    Call runner = Callbacks.of(program).runnerOf(question.body());
    Call asked = runner == null || NormalPaths.repeats(question) ? question : runner;
    for (Flow.Node test : asked.body().flow().nodes()) {
      if (test.test
          && test.truth != null
          && dependsOn(test.truth, asked)
          && NormalPaths.repeats(test)) {
        for (Call call : asked.body().calls()) {
          if (pauses(program, call)
              && NormalPaths.decides(test, call)
              && asked.body().flow().after(call).contains(asked)) {
            return call;
          }
        }
        if (spins(test, asked)) {
          return asked;
        }
      }
    }
    return null;
  }

  /** The test is of the answer, of the collection that it thins out, or of a flag that it sets. */
  private static boolean dependsOn(Flow.Truth test, Call asked) {
    return Values.derives(test.value(), asked.result()::equals)
        || (asked.name().equals("removeIf")
            && Values.derives(test.value(), asked.receiver()::equals))
        || (test.value() instanceof Value.Either flag
            && flag.alternatives().stream().allMatch(Polling::isFlagState));
  }

  /** In a tree, what an earlier round of the loop has stored is opaque. */
  private static boolean isFlagState(Value value) {
    return value instanceof Value.Constant
        || (value instanceof Value.Opaque earlier && earlier.parts().isEmpty());
  }

  private static boolean pauses(Program program, Call call) {
    if (call.target().owner().equals("java/lang/Thread")
        && (call.name().equals("yield") || call.name().equals("onSpinWait"))) {
      return true;
    }
    return program.is(call, Role.SLEEP)
        || (program.isOwn(call.target().owner())
            && Callees.of(program).of(call).stream()
                .flatMap(helper -> helper.calls().stream())
                .anyMatch(inner -> program.is(inner, Role.SLEEP)));
  }

  /** As in {@code while (!part.isDone()) {}}. */
  private static boolean spins(Flow.Node test, Call asked) {
    return test.next.stream()
        .anyMatch(
            branch ->
                NormalPaths.from(List.of(branch), node -> node.step == null && !node.test).stream()
                    .anyMatch(node -> asked.equals(node.step)));
  }
}
