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
 * Its code is read only if its outline leaves a doubt.
 */
final class OwnThreadCalls {
  private final Program program;
  private final List<MethodRef> usual = new ArrayList<>();
  private final List<MethodRef> afterFailure = new ArrayList<>(0);
  private final Set<Body> tasks = new HashSet<>();

  /** Unless {@code partsHandlers}, the calls in {@code catch} clauses count as usual ones. */
  OwnThreadCalls(Program program, MethodInfo method, boolean partsHandlers) {
    this.program = program;
    Outline outline = method.outline();
    boolean catches = partsHandlers && !outline.caught().isEmpty();
    boolean submits = outline.writesCode() && outline.calls().stream().anyMatch(this::maySubmit);
    Body code = catches || submits ? method.body() : null;
    if (code == null) {
      usual.addAll(outline.calls());
      return;
    }
    for (Body body : code.withLambdas()) {
      if (tasks.contains(body)) {
        tasks.addAll(body.withLambdas());
        continue;
      }
      for (Call call : body.calls()) {
        (catches && body.flow().isHandler(call) ? afterFailure : usual).add(call.target());
        if (submits && maySubmit(call.target())) {
          tasks.addAll(Callbacks.of(program).submitted(call));
        }
      }
    }
  }

  List<MethodRef> usual() {
    return usual;
  }

  /** Those that run only after an exception. */
  List<MethodRef> afterFailure() {
    return afterFailure;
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
