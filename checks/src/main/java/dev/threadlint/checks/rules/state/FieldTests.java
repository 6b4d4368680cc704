package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The places where one body branches on whether a field is null, or false. */
final class FieldTests {
  private final Values values;
  private final FieldInfo field;
  private final Flow flow;

  FieldTests(Program program, Body body, FieldInfo field) {
    this.values = Values.of(program);
    this.field = field;
    this.flow = body.flowWithReads();
  }

  /**
   * The reads whose test decides whether a step runs, in the order of the code.
   *
   * @param start the step after which to look; null for the start of the body
   */
  List<Step> readsThatCanSkip(@Nullable Step start, Step step) {
    List<Step> reads = new ArrayList<>();
    Flow.Node from = start == null ? flow.entry() : nodeOf(start);
    for (Flow.Node read : NormalPaths.from(from.next, node -> !step.equals(node.step))) {
      if (isRead(read) && !reads.contains(read.step)) {
        for (Flow.Node test :
            NormalPaths.from(read.next, node -> !step.equals(node.step) && !isRead(node))) {
          if (test.test
              && test.truth != null
              && isOfField(test.truth.value())
              && decides(test, step)) {
            reads.add(Objects.requireNonNull(read.step));
            break;
          }
        }
      }
    }
    reads.sort(Comparator.comparingInt(Step::index));
    return reads;
  }

  private Flow.Node nodeOf(Step step) {
    return flow.nodes().stream()
        .filter(node -> step.equals(node.step))
        .findFirst()
        .orElse(flow.exit());
  }

  private boolean isRead(Flow.Node node) {
    return node.step != null
        && node.step.kind() == Step.Kind.READ
        && values.names(node.step.value(), field);
  }

  /** The field, a local that may hold it, or the outcome of comparing it with null. */
  private boolean isOfField(Value tested) {
    for (Value value : tested.alternatives()) {
      if (values.names(value, field)) {
        return true;
      } else if (value instanceof Value.Opaque outcome && outcome.type().equals("Z")) {
        List<Value> parts = new ArrayList<>(outcome.parts());
        parts.remove(Value.Constant.NULL);
        if (parts.size() == 1 && values.names(parts.get(0), field)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether one branch leads to the step, and the other can return without it or a new test. */
  private boolean decides(Flow.Node test, Step step) {
    for (int branch = 0; branch < 2; branch++) {
      Predicate<Flow.Node> isStep = node -> step.equals(node.step);
      if (NormalPaths.from(List.of(test.next.get(branch)), node -> !test.equals(node)).stream()
              .anyMatch(isStep)
          && NormalPaths.from(List.of(test.next.get(1 - branch)), isStep.or(test::equals).negate())
              .contains(flow.exit())) {
        return true;
      }
    }
    return false;
  }
}
