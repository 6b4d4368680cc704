package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Reports each call that blocks, at any depth, in a handler or function that an event loop runs.
 */
public final class BlockingOnEventLoop implements Rule {
  /** Reactor's {@code block()} is among them: on such a thread it throws. */
  private static final Set<Role> CLIENTS =
      EnumSet.of(Role.HTTP_CALL, Role.DATABASE_CALL, Role.MESSAGING, Role.REACTIVE_STAGE);

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.REACTIVE_STAGE) && !LoopHandlers.mayExist(program)) {
      return;
    }
    LoopThreads threads = LoopThreads.of(program);
    for (Body body : unit.bodies()) {
      Loop loop = body.calls().isEmpty() ? null : threads.starting(body);
      if (loop != null) {
        check(unit, body, loop);
      }
    }
  }

  private static void check(Unit unit, Body body, Loop loop) {
    Program program = unit.program();
    Blocking blocking = Blocking.of(program);
    Blocking.Grader grader =
        (member, effect) ->
            effect.what() == Block.UNREAD || isNotified(body, effect)
                ? null
                : stalls(program, member, effect);
    for (Blocking.Blocked blocked : blocking.among(body.calls(), grader)) {
      if (!answersForItself(program, blocked.call())) {
        BlockingReport.of(
                unit,
                blocked,
                "on " + loop.thread(),
                "Every connection and task of that thread waits meanwhile. " + loop.remedy())
            .restsOn(loop.evidence())
            .causedAt(BlockingReport.placeOf(body));
      }
    }
  }

  /**
   * A call of a database or a service stalls a loop however it is reached. A file, a future or a
   * host's name that lies behind several conditions is mostly cached, done or switched off.
   */
  private static Evidence stalls(Program program, Region.Member member, Effect effect) {
    Blocking blocking = Blocking.of(program);
    Evidence evidence = blocking.holdsOthersUp(member, effect);
    if (!evidence.isShown()) {
      return evidence;
    }
    Reach.Explanation why = blocking.explain(member, effect);
    Roles roles = program.roles(why.last());
    if (roles.has(Role.BLOCKS_ONCE) && !why.below().isEmpty()) {
      return Evidence.suspected("a helper asks for something that the JVM then remembers");
    }
    boolean remote = roles.hasAny(CLIENTS) && !why.last().target().owner().equals("java/net/URL");
    return Evidence.shownIf(
        remote || why.conditions() < 2,
        "it lies behind conditions in several methods, and may be rare or switched off");
  }

  /** A listener is given its future once that is done. */
  private static boolean isNotified(Body listener, Effect effect) {
    if (effect.what() != Block.FUTURE || effect.subject() == null) {
      return false;
    } else if (effect.subject() instanceof Value.Parameter given) {
      return given.body().isLambda() || given.body().equals(listener);
    }
    for (Step use : listener.usesOfLambda()) {
      if (use instanceof Call registration && registration.receiver().equals(effect.subject())) {
        return true;
      }
    }
    return false;
  }

  /** Whether all that a call runs is a handler of the module, which has the finding. */
  private static boolean answersForItself(Program program, Call call) {
    List<Body> callees = Callees.of(program).deciding(call);
    for (Body callee : callees) {
      if (!program.inModule(callee.method().owner().name())
          || LoopThreads.of(program).starting(callee) == null) {
        return false;
      }
    }
    return !callees.isEmpty();
  }
}
