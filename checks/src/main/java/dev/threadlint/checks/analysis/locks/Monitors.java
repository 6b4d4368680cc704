package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The monitors that a step's own body holds. */
public final class Monitors {
  private Monitors() {}

  /**
   * A held monitor.
   *
   * @param entry the {@code synchronized} block; null if the method is synchronized
   */
  public record Held(Value object, @Nullable Step entry) {}

  /** The monitors held at a step, outermost first. A lambda holds none of its method's. */
  public static List<Held> at(Step step) {
    Value own = ofMethod(step.body());
    if (own == null && step.site().monitors().isEmpty()) {
      return List.of();
    }
    List<Held> held = new ArrayList<>();
    if (own != null) {
      held.add(new Held(own, null));
    }
    for (Step entry : step.site().monitors()) {
      held.add(new Held(entry.value(), entry));
    }
    return held;
  }

  /** Whether any monitor is held at a step. */
  public static boolean anyAt(Step step) {
    return !step.site().monitors().isEmpty() || ofMethod(step.body()) != null;
  }

  /** Whether any monitor is held at a step, or where its lambda is run at once. */
  public static boolean anyAround(Program program, Step step) {
    Call runner = anyAt(step) ? null : Callbacks.of(program).runnerOf(step.body());
    return runner == null
        ? anyAt(step)
        : anyAround(program, runner)
            || Holds.lentTo(program, runner).stream()
                .anyMatch(lent -> lent.code().equals(step.body()) && lent.hold().isMonitor());
  }

  /** The monitor that a synchronized method takes; null for any other body. */
  public static @Nullable Value ofMethod(Body body) {
    MethodInfo method = body.method();
    if (body.isLambda() || !method.isSynchronized()) {
      return null;
    }
    String type = method.owner().name();
    return method.isStatic() ? new Value.ClassLiteral(type) : new Value.This(type, false);
  }
}
