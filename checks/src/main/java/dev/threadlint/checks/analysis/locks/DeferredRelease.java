package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.SkippedCalls;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call that leaves the release of a lock or permit to a task or a callback.
 *
 * <pre>{@code
 * slots.acquire();
 * send(request).whenComplete((reply, failure) -> slots.release());
 * }</pre>
 *
 * @param tasks the code that releases
 * @param releases the calls that are there to do so, if that code is known to run on its own later
 */
public record DeferredRelease(Call call, List<Body> tasks, List<Call> releases) {
  private static final String STAGE = "java/util/concurrent/CompletionStage";

  /** The release of a lock that a call defers, or null. */
  static @Nullable DeferredRelease at(Call call, TracedLock lock) {
    for (Body task : tasksOf(call, lock.program)) {
      if (releases(task, lock)) {
        List<Call> releases = new ArrayList<>(task.calls());
        releases.removeIf(
            each ->
                lock.locks.usesOf(each).stream().noneMatch(use -> isOf(lock, use))
                    || onlyBacksOut(each, lock));
        return new DeferredRelease(call, List.of(task), releases);
      }
    }
    for (Value operand : call.isNew() ? List.<Value>of() : call.operands()) {
      List<Body> callbacks = new ArrayList<>(codeOf(operand, lock.program));
      callbacks.removeIf(callback -> !releases(callback, lock));
      if (!callbacks.isEmpty()
          && !lock.program.isSubtype(operand.type(), "java/lang/AutoCloseable")
          && isOnlyPassed(operand, call.body())
          && Callbacks.of(lock.program).runNow(call).isEmpty()) {
        return new DeferredRelease(call, callbacks, List.of());
      }
    }
    return null;
  }

  private static boolean releases(Body code, TracedLock lock) {
    return lock.locks.releasedBy(code).stream().anyMatch(use -> isOf(lock, use));
  }

  /** The body of a lambda, or the methods of an object of an anonymous class. */
  public static List<Body> codeOf(Value callback, Program program) {
    if (callback instanceof Value.Lambda lambda) {
      return List.of(lambda.body());
    }
    Call made = Values.callOf(callback);
    if (made == null || !made.isNew()) {
      return List.of();
    }
    ClassInfo type = made.body().anonymousClass(made);
    if (type == null && Names.isAnonymous(made.target().owner())) {
      type = program.type(made.target().owner());
    }
    return type == null
        ? List.of()
        : type.methods().stream().map(MethodInfo::body).filter(Objects::nonNull).toList();
  }

  /** One that is also kept, wrapped or captured may release on paths that do not pass it on. */
  private static boolean isOnlyPassed(Value callback, Body body) {
    return body.uses(callback).stream()
        .allMatch(use -> use instanceof Call call && !call.isNew() && call.body().equals(body));
  }

  /** A helper that goes on with the request releases only if it cannot; else the answer does. */
  private static boolean onlyBacksOut(Call call, TracedLock lock) {
    List<Body> helpers = call.site().inFinally() ? List.of() : Callees.of(lock.program).of(call);
    return lock.locks.actionOf(call.target()) == Resource.Action.NONE
        && !helpers.isEmpty()
        && helpers.stream()
            .flatMap(helper -> helper.calls().stream())
            .filter(inner -> !lock.locks.usesOf(inner).isEmpty())
            .allMatch(
                inner -> !inner.site().inFinally() && inner.body().flow().canReturnWithout(inner));
  }

  private static boolean isOf(TracedLock lock, LockUse use) {
    // In a task's own class, this.lock may well be another lock.
    boolean fields = use.lock() instanceof Value.Field && lock.use().lock() instanceof Value.Field;
    return fields ? lock.isSameField(use) : lock.is(use);
  }

  private static List<Body> tasksOf(Call call, Program program) {
    List<Body> tasks = new ArrayList<>(Callbacks.of(program).submitted(call));
    if (tasks.isEmpty() && isStage(call, program)) {
      for (Value argument : call.arguments()) {
        if (argument instanceof Value.Lambda lambda) {
          tasks.add(lambda.body());
        }
      }
    }
    return tasks;
  }

  private static boolean isStage(Call call, Program program) {
    return call.hasReceiver() && program.isSubtype(call.target().owner(), STAGE);
  }

  /** Whether the callback runs only if its future succeeds, as that of {@code thenRun} does. */
  public boolean needsSuccess(Program program) {
    return isStage(call, program)
        && !program.is(call, Role.HANDLES_FAILURE)
        && !followsRecovery(program);
  }

  /** The exception that keeps the task from releasing, or null. */
  public @Nullable Leak failure(Program program) {
    return releases.isEmpty() || releases.stream().anyMatch(release -> release.site().inFinally())
        ? null
        : SkippedCalls.byException(program, releases.get(0), releases);
  }

  private boolean followsRecovery(Program program) {
    Call earlier = Values.callOf(call.receiver());
    return earlier != null && program.is(earlier, Role.HANDLES_FAILURE);
  }
}
