package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A loop that goes on for as long as a field stays as it is.
 *
 * @param read the loop's read of the field, or its call of the getter
 * @param rounds the steps that it runs meanwhile
 * @param staysOn the value, as true or false, that keeps it going; null if it makes a comparison
 */
record FlagLoop(Step read, Value.Field flag, List<Step> rounds, @Nullable Boolean staysOn) {
  /** The loops of a body that end only by one of the fields that pass a test. */
  static List<FlagLoop> in(Program program, Body body, Predicate<FieldInfo> candidate) {
    List<FlagLoop> loops = new ArrayList<>(0);
    Flow flow = body.flowWithReads();
    for (Flow.Node test : flow.nodes()) {
      Value tested = test.test && test.truth != null ? operandOf(test.truth.value()) : null;
      if (tested != null && Values.of(program).simplify(tested) instanceof Value.Field flag) {
        FieldInfo field = program.field(flag);
        FlagLoop loop =
            field != null && candidate.test(field) ? at(program, flow, test, tested, flag) : null;
        if (loop != null && loops.stream().noneMatch(known -> known.flag.equals(flag))) {
          loops.add(loop);
        }
      }
    }
    return loops;
  }

  /** What a test compares with a constant, or else the value that it tests. */
  private static @Nullable Value operandOf(Value tested) {
    if (!(tested instanceof Value.Opaque comparison)) {
      return tested;
    }
    List<Value> parts = new ArrayList<>(comparison.parts());
    if (parts.size() == 2) {
      parts.removeIf(FlagLoop::isConstant);
    }
    return parts.size() == 1
            && !(parts.get(0) instanceof Value.Opaque)
            && comparison.parts().size() == 2
        ? parts.get(0)
        : null;
  }

  /** A literal, or an enum's constant. */
  private static boolean isConstant(Value value) {
    return value instanceof Value.Constant
        || (value instanceof Value.Field field
            && field.base() == null
            && field.type().equals(field.owner()));
  }

  private static @Nullable FlagLoop at(
      Program program, Flow flow, Flow.Node test, Value tested, Value.Field flag) {
    Flow.Truth truth = Objects.requireNonNull(test.truth);
    for (int branch = 0; branch < 2; branch++) {
      boolean outcome = (branch == 0) != truth.negated();
      Set<Flow.Node> rounds = whileUnchanged(test, branch, outcome);
      if (!rounds.contains(test) || rounds.contains(flow.exit())) {
        continue;
      }
      List<Step> steps = new ArrayList<>();
      Step read = null;
      for (Flow.Node node : rounds) {
        Step step = node.step;
        if (step != null) {
          steps.add(step);
          boolean gives =
              step instanceof Call call
                  ? call.result().equals(tested)
                  : step.kind() == Step.Kind.READ && step.value().equals(tested);
          read = gives && leadsStraightTo(node, test) ? step : read;
        }
      }
      FlagLoop loop =
          read == null
              ? null
              : new FlagLoop(read, flag, steps, tested.equals(truth.value()) ? outcome : null);
      if (loop != null
          && (loop.onlyWaits(program)
              || NormalPaths.from(List.of(test.next.get(1 - branch)), node -> !node.equals(test))
                  .contains(flow.exit()))) {
        return loop;
      }
    }
    return null;
  }

  private static boolean leadsStraightTo(Flow.Node read, Flow.Node test) {
    return NormalPaths.from(read.next, node -> !node.test).contains(test);
  }

  /** Where control can go while every test of the same value has one outcome. */
  private static Set<Flow.Node> whileUnchanged(Flow.Node test, int branch, boolean outcome) {
    Value value = Objects.requireNonNull(test.truth).value();
    Set<Flow.Node> reached = new LinkedHashSet<>();
    Deque<Flow.Node> open = new ArrayDeque<>(List.of(test.next.get(branch)));
    while (!open.isEmpty()) {
      Flow.Node node = open.remove();
      if (reached.add(node)) {
        Flow.Truth truth = node.test ? node.truth : null;
        open.addAll(
            truth != null && truth.value().equals(value)
                ? List.of(node.next.get(outcome != truth.negated() ? 0 : 1))
                : node.next);
      }
    }
    return reached;
  }

  /** Whether the loop does nothing but sleep or spin, so that only another thread can end it. */
  boolean onlyWaits(Program program) {
    for (Step step : rounds) {
      boolean idle =
          step.equals(read)
              || step.kind() == Step.Kind.READ
              || (step instanceof Call call
                  && (program.is(call, Role.SLEEP)
                      || call.target().owner().equals("java/lang/Thread")
                      || call.target().owner().equals("java/util/concurrent/locks/LockSupport")));
      if (!idle) {
        return false;
      }
    }
    return true;
  }

  /** Whether a store may give the field a value that ends the loop. */
  boolean mayEndBy(Step write) {
    return staysOn == null
        || !(write.value() instanceof Value.Constant constant)
        || constant.truthy() != staysOn;
  }
}
