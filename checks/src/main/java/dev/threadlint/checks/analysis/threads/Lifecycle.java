package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** The code that starts or ends the life of an object, told by a model or by what it does. */
public final class Lifecycle {
  private static final String THREAD = "java/lang/Thread";

  private final Program program;

  private Lifecycle(Program program) {
    this.program = program;
  }

  public static Lifecycle of(Program program) {
    return program.analysis(Lifecycle.class, Lifecycle::new);
  }

  /** Whether a container runs a method as a bean or the application starts or ends. */
  public boolean isCallback(MethodInfo method) {
    Library library = program.library();
    if (!library.labels(method, Role.LIFECYCLE).isEmpty()) {
      return true;
    }
    List<Object> events = new ArrayList<>(method.ref().parameterTypes());
    Annotation listener = library.find(method.annotations(), Role.HANDLER);
    if (listener != null) {
      events.addAll(listener.all("value"));
      events.addAll(listener.all("classes"));
    }
    for (Object event : events) {
      if (library.roles(event.toString()).has(Role.LIFECYCLE)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a body is an initialiser or a container's {@link #isCallback callback}, or always gives
   * its object a new thread or pool: {@code worker = new Thread(this);}.
   */
  public boolean starts(Body body) {
    if (body.isLambda()) {
      return false;
    } else if (body.method().isInitialiser() || isCallback(body.method())) {
      return true;
    }
    for (Step write : body.steps(Step.Kind.WRITE)) {
      if (isOwnField(write.operands().get(0))
          && write.value() instanceof Value.Result made
          && (program.is(made.call(), Role.CREATES_POOL)
              || (made.call().isNew() && program.isSubtype(made.type(), THREAD)))
          && !body.flow().canReturnWithout(write)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a body is {@code AutoCloseable.close}, a finalizer or a shutdown hook, or ends its
   * object's own pool or thread: {@code pool.shutdown();} or {@code worker.join();}.
   */
  public boolean stops(Body body) {
    Tasks tasks = Tasks.of(program);
    List<Call> submitters = tasks.submittersOf(body);
    if (body.isLambda() || !submitters.isEmpty()) {
      return !submitters.isEmpty() && submitters.stream().allMatch(tasks::makesShutdownHook);
    }
    return closes(body.method()) || endsItsThreads(body);
  }

  /** Whether a method is {@code AutoCloseable.close} or a finalizer. */
  public boolean closes(MethodInfo method) {
    return method.ref().descriptor().equals("()V")
        && (method.name().equals("finalize")
            || (method.name().equals("close")
                && program.isSubtype(method.owner().name(), "java/lang/AutoCloseable")));
  }

  /** Whether a body shuts down its object's pool, or waits for the end of its threads. */
  public boolean endsItsThreads(Body body) {
    for (Call call : body.calls()) {
      boolean joins = isOnThread(call, "join");
      if (call.hasReceiver()
          && (joins || program.is(call, Role.SHUTS_DOWN_POOL))
          && (isOwnField(call.receiver()) || (joins && interruptsOthers(body)))
          && !body.flow().isHandler(call)) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code for (Thread each : workers) { each.interrupt(); }}. */
  private boolean interruptsOthers(Body body) {
    for (Call call : body.calls()) {
      if (isOnThread(call, "interrupt")
          && !body.flow().isHandler(call)
          && !(call.receiver() instanceof Value.Result thread
              && thread.call().name().equals("currentThread"))) {
        return true;
      }
    }
    return false;
  }

  private boolean isOnThread(Call call, String method) {
    return call.name().equals(method)
        && call.hasReceiver()
        && program.isSubtype(call.target().owner(), THREAD);
  }

  /** Whether a value is a field of {@code this}, or a static one. */
  static boolean isOwnField(Value value) {
    return value instanceof Value.Field field
        && (field.base() == null || field.base() instanceof Value.This);
  }
}
