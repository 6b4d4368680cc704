package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether blocking is shown to stall an event loop. A call of a database or a service does, however
 * it is reached. Far from the handler, a file, a future or a host's name is mostly cached, done or
 * switched off.
 */
record LoopGrading(Program program, Body handler) implements Blocking.Grader {
  /** Reactor's {@code block()} is among them: on such a thread it throws. */
  private static final Set<Role> CLIENTS =
      EnumSet.of(Role.HTTP_CALL, Role.DATABASE_CALL, Role.MESSAGING, Role.REACTIVE_STAGE);

  /** This many methods below a handler, one condition on the way is doubt enough. */
  private static final int FAR = 3;

  @Override
  public @Nullable Evidence harmOf(Region.Member member, Effect effect) {
    if (effect.what() == Block.UNREAD || isNotified(effect)) {
      return null;
    }
    Blocking blocking = Blocking.of(program);
    Evidence evidence = blocking.holdsOthersUp(member, effect);
    return evidence.isShown() ? ofPath(member.call(), blocking.explain(member, effect)) : evidence;
  }

  private Evidence ofPath(Call first, Reach.Explanation why) {
    Call last = why.last();
    Roles roles = program.roles(last);
    if (roles.has(Role.BLOCKS_ONCE) && last.isNew()) {
      return Evidence.suspected("the host may be a numeric address, which needs no look-up");
    } else if (why.below().isEmpty()) {
      return Evidence.SHOWN;
    } else if (isReactiveApi(first) || why.below().stream().anyMatch(this::isReactiveApi)) {
      return Evidence.suspected("it happens inside a library's method that returns a publisher");
    } else if (roles.has(Role.BLOCKS_ONCE)) {
      return Evidence.suspected("a helper asks for something that the JVM then remembers");
    } else if (roles.has(Role.FUTURE_RESULT) && awaitsEarlierWork(last)) {
      return Evidence.suspected(
          "a helper waits for futures that were made earlier, and may be done");
    }
    String owner = last.target().owner();
    boolean remote =
        roles.has(Role.NETWORK_IO)
            ? !program.isJdk(owner)
            : roles.hasAny(CLIENTS) && !owner.equals("java/net/URL");
    return Evidence.shownIf(
        remote || why.conditions() < (why.below().size() < FAR ? 2 : 1),
        "it lies behind conditions well below the handler, and may be rare or switched off");
  }

  private boolean isReactiveApi(Call call) {
    return !program.isOwn(call.target().owner())
        && Pipelines.isPublisher(program, call.target().returnType());
  }

  /** Whether a wait is for the elements of a collection, in a method that starts no work. */
  private boolean awaitsEarlierWork(Call wait) {
    boolean element =
        wait.receiver() instanceof Value.Parameter given
            ? given.body().isLambda()
            : wait.receiver() instanceof Value.Result next && next.call().name().equals("next");
    return element
        && wait.body().method().outline().calls().stream()
            .noneMatch(call -> program.isSubtype(call.returnType(), "java/util/concurrent/Future"));
  }

  /** A listener is given its future once that is done. */
  private boolean isNotified(Effect effect) {
    if (effect.what() != Block.FUTURE || effect.subject() == null) {
      return false;
    } else if (effect.subject() instanceof Value.Parameter given) {
      return given.body().isLambda() || given.body().equals(handler);
    }
    for (Step use : handler.usesOfLambda()) {
      if (use instanceof Call registration && registration.receiver().equals(effect.subject())) {
        return true;
      }
    }
    return false;
  }
}
