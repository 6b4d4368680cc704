package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Waits that have no limit because the caller, or a setting, asked for none. */
public final class UntimedVariants {
  private static final Set<String> WAITING_NAMES = Set.of("block", "await", "join", "acquire");
  private static final List<String> WAITING_TYPES =
      List.of("java/util/concurrent/Future", "java/util/concurrent/BlockingQueue");

  private final Program program;
  private final Call wait;
  private final MethodInfo method;

  private UntimedVariants(Program program, Call wait) {
    this.program = program;
    this.wait = wait;
    this.method = wait.body().method();
  }

  /** Whether the choice to wait with no limit is made elsewhere. */
  public static boolean includes(Program program, Call wait) {
    UntimedVariants variants = new UntimedVariants(program, wait);
    return variants.implementsWait()
        || variants.hasTimedAlternative()
        || variants.followsUnsetTimeout()
        || variants.hasRefusingAlternative()
        || variants.hasTimedOverload()
        || variants.isBlockingTwin();
  }

  /**
   * An override of a wait, or a part of a future or blocking queue, passes its caller's choice on.
   */
  private boolean implementsWait() {
    if (program.library().roles(method.ref()).has(Role.UNTIMED_WAIT)) {
      return true;
    }
    return !wait.body().isLambda()
        && ((WAITING_NAMES.contains(method.name()) && !program.overridden(method).isEmpty())
            || isJoinOfOwnThread()
            || (method.isPublic()
                && !method.isStatic()
                && !Tasks.isTask(program, wait.body())
                && !Collections.disjoint(
                    program.supertypes(method.owner().name()), WAITING_TYPES)));
  }

  private boolean isJoinOfOwnThread() {
    return method.name().equals("join")
        && wait.receiver() instanceof Value.Field
        && program.isSubtype(wait.target().owner(), "java/lang/Thread");
  }

  /** Whether the wait is the branch for "no limit" of code whose limit is a setting. */
  private boolean hasTimedAlternative() {
    for (Call other : wait.body().calls()) {
      if (isTimedTwin(other)
          && Values.of(program).same(other.receiver(), wait.receiver())
          && !(other.argument(0) instanceof Value.Constant)
          && !wait.body().flow().isHandler(wait)
          && NormalPaths.areAlternatives(other, wait)) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code if (timeout == 0)}. */
  private boolean followsUnsetTimeout() {
    return wait.body()
        .flow()
        .isGuarded(
            wait,
            (truth, holds) ->
                !holds
                    && truth.value().type().length() == 1
                    && !truth.value().type().equals("Z")
                    && Names.hasWord(Values.describe(truth.value()), Set.of("timeout")));
  }

  /** Whether a setting chooses between waiting for a permit and only trying for one. */
  private boolean hasRefusingAlternative() {
    return wait.body().calls().stream()
        .anyMatch(
            other ->
                program.is(other, Role.PERMIT_TRY)
                    && Values.of(program).same(other.receiver(), wait.receiver())
                    && NormalPaths.areAlternatives(other, wait));
  }

  /** Whether the caller could have chosen an overload of the method that takes a time limit. */
  private boolean hasTimedOverload() {
    for (MethodInfo overload :
        Objects.requireNonNull(program.type(method.owner().name())).methods(method.name())) {
      Body body = overload.ref().equals(method.ref()) ? null : overload.body();
      for (Call other : body == null ? List.<Call>of() : body.calls()) {
        if (isTimedTwin(other)
            && Values.derives(other.argument(0), Value.Parameter.class::isInstance)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isTimedTwin(Call other) {
    return other.hasReceiver()
        && (other.name().equals(wait.name()) || program.is(other, Role.PERMIT_TRY))
        && other.target().parameterTypes().contains("J")
        && other.target().owner().equals(wait.target().owner());
  }

  /**
   * An interface offers one operation in two forms, and this is the one that waits for the other.
   */
  private boolean isBlockingTwin() {
    Value future = Stages.futureOf(wait);
    for (Call call : wait.body().calls()) {
      boolean starts =
          call.name().equals(method.name() + "Async")
              ? Values.derives(future, call.result()::equals)
              : call.name().equals(method.name()) && call.arguments().contains(future);
      MethodInfo twin =
          starts && call.target().owner().equals(method.owner().name())
              ? program.resolve(call.target())
              : null;
      if (twin != null && isOfInterface(twin) && isOfInterface(method)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOfInterface(MethodInfo member) {
    return member.owner().isInterface()
        || program.overridden(member).stream().anyMatch(parent -> parent.owner().isInterface());
  }
}
