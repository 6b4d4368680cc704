package dev.threadlint.checks.audit;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The calls that a library's method makes on its caller's thread, those of its lambdas included.
 */
final class OwnThreadCalls {
  private final Program program;
  private final List<Made> calls = new ArrayList<>();
  private final Set<Body> tasks = new HashSet<>();

  /**
   * One call.
   *
   * @param conditional whether the method can return without it
   * @param afterFailure whether it runs only after an exception
   */
  record Made(MethodRef target, boolean conditional, boolean afterFailure) {}

  /** Unless {@code withPaths}, every call counts as one that always runs. */
  OwnThreadCalls(Program program, MethodInfo method, boolean withPaths) {
    this.program = program;
    Outline outline = method.outline();
    boolean paths = withPaths && outline.calls().stream().anyMatch(OwnThreadCalls::mayLeadOn);
    boolean submits = outline.writesCode() && outline.calls().stream().anyMatch(this::maySubmit);
    Body code = paths || submits ? method.body() : null;
    if (code == null) {
      outline.calls().forEach(call -> calls.add(new Made(call, false, false)));
      return;
    }
    for (Body body : code.withLambdas()) {
      if (tasks.contains(body)) {
        tasks.addAll(body.withLambdas());
        continue;
      }
      for (Call call : body.calls()) {
        boolean conditional =
            paths && mayLeadOn(call.target()) && body.flow().canReturnWithout(call);
        calls.add(new Made(call.target(), conditional, conditional && body.flow().isHandler(call)));
        if (submits && maySubmit(call.target())) {
          tasks.addAll(Callbacks.of(program).submitted(call));
        }
      }
    }
  }

  private static boolean mayLeadOn(MethodRef call) {
    return !call.owner().startsWith("java/lang/") && !call.owner().startsWith("java/util/");
  }

  List<Made> all() {
    return calls;
  }

  /** Whether it hands a method of an anonymous class to another thread. */
  boolean submits(MethodInfo callback) {
    return !tasks.isEmpty() && tasks.contains(callback.body());
  }

  private boolean maySubmit(MethodRef call) {
    return call.descriptor().contains("Ljava/lang/Runnable;")
        || call.descriptor().contains("Ljava/util/concurrent/Callable;")
        || program.library().roles(call).has(Role.SUBMITS_TASK);
  }
}
