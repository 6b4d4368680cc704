package dev.threadlint.checks.rules.futures;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.futures.TimeLimits;
import dev.threadlint.checks.analysis.threads.Paths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports waits that have no time limit. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A wait has no time limit",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class WaitWithoutTimeout extends Rule {
  @Override
  protected void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.UNTIMED_WAIT)) {
      if (!forwards(program, call)
          && !endsInTime(program, call)
          && !hasTimedAlternative(program, call)
          && !hasTimedOverload(program, call)
          && !isTestHook(call)
          && !isRoutine(program, call)) {
        String wait = call.target().display();
        unit.report(
            call,
            wait,
            wait + " waits with no time limit",
            "If the other side hangs, so does this thread, for good. Wait no longer than your caller"
                + " would, and cancel the work that you give up on.");
      }
    }
  }

  /** An override of a wait passes on its caller's choice. */
  private static boolean forwards(Program program, Call call) {
    return program.library().roles(call.body().method().ref()).has(Role.UNTIMED_WAIT);
  }

  /** Whether the wait is the branch for "no limit" of code whose limit is a setting. */
  private static boolean hasTimedAlternative(Program program, Call wait) {
    for (Call other : wait.body().calls()) {
      if (isTimedTwin(program, other, wait)
          && !(other.argument(0) instanceof Value.Constant)
          && !wait.body().flow().isHandler(wait)
          && Paths.areAlternatives(other, wait)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the caller could have chosen an overload of the method that takes a time limit. */
  private static boolean hasTimedOverload(Program program, Call wait) {
    MethodInfo method = wait.body().method();
    for (MethodInfo overload :
        Objects.requireNonNull(program.type(method.owner().name())).methods(method.name())) {
      Body body = overload.ref().equals(method.ref()) ? null : overload.body();
      for (Call other : body == null ? List.<Call>of() : body.calls()) {
        if (wait.receiver() instanceof Value.Field
            && isTimedTwin(program, other, wait)
            && Values.derives(other.argument(0), Value.Parameter.class::isInstance)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isTimedTwin(Program program, Call other, Call wait) {
    return other.hasReceiver()
        && (other.name().equals(wait.name()) || program.is(other, Role.PERMIT_TRY))
        && other.target().parameterTypes().contains("J")
        && Values.of(program).same(other.receiver(), wait.receiver());
  }

  /** A latch that is null except when a test or a debugger sets it. */
  private static boolean isTestHook(Call wait) {
    return wait.receiver() instanceof Value.Field hook
        && Names.hasWord(hook.name(), Set.of("debug", "test"))
        && wait.body().flow().isGuarded(wait, (truth, holds) -> truth.value().equals(hook));
  }

  /**
   * A server's bind and its wait for the end, and joining the readers of a process that has ended.
   */
  private static boolean isRoutine(Program program, Call wait) {
    Call maker = Values.callOf(wait.receiver());
    if (maker != null && maker.target().owner().startsWith("io/netty/")) {
      return maker.name().equals("bind") || maker.name().equals("closeFuture");
    }
    return program.isSubtype(wait.target().owner(), "java/lang/Thread")
        && wait.body().calls().stream()
            .anyMatch(call -> call.index() < wait.index() && call.name().equals("waitFor"));
  }

  private static boolean endsInTime(Program program, Call wait) {
    Value future = Stages.futureOf(wait);
    return program.is(wait, Role.FUTURE_RESULT)
        && (DoneFutures.of(program).isDone(future, wait)
            || TimeLimits.isLimited(program, future, wait));
  }

  /** Any wait with no limit of its own. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.UNTIMED_WAIT);
    }
  }
}
