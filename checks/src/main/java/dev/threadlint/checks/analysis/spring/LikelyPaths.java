package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.calls.Effect;
import dev.threadlint.checks.analysis.calls.Goal;
import dev.threadlint.checks.analysis.calls.Reach;
import dev.threadlint.checks.analysis.handover.Handovers;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a call leads to a remote one past only a few of the project's own conditions. In a large
 * code base nearly everything reaches one by some path that hardly ever runs.
 */
final class LikelyPaths implements Goal {

  private static final Set<Role> REMOTE = EnumSet.of(Role.HTTP_CALL, Role.MESSAGING);
  private static final Set<Effect> AT_REMOTE = allowing(3);

  /** A sleep behind more conditions is a back-off or a throttle. */
  private static final Set<Effect> AT_SLEEP = allowing(1);

  private final Program program;
  private final Reach reach;

  LikelyPaths(Program program) {
    this.program = program;
    this.reach = new Reach(program, this);
  }

  /** One effect for each number of conditions that may still stand before a call. */
  private static Set<Effect> allowing(int conditions) {
    return IntStream.rangeClosed(0, conditions)
        .mapToObj(left -> new Effect(left, null))
        .collect(Collectors.toUnmodifiableSet());
  }

  boolean leadFrom(Call call) {
    return !reach.withCallbacks(call).isEmpty();
  }

  @Override
  public Set<Effect> direct(Call call) {
    Roles roles = program.roles(call);
    return roles.hasAny(REMOTE) ? AT_REMOTE : roles.has(Role.SLEEP) ? AT_SLEEP : Set.of();
  }

  @Override
  public boolean looksInside(Call call) {
    return direct(call).isEmpty()
        && !program.is(call, Role.NEVER_BLOCKS)
        && !program.is(call, Role.DATABASE_CALL)
        && !Handovers.of(program).startsWork(call);
  }

  @Override
  public boolean isCertain(Effect effect) {
    return false;
  }

  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    Body body = call.body();
    if (!program.isOwn(body.method().owner().name()) || !body.flow().canReturnWithout(call)) {
      return effect;
    }
    int left = (Integer) effect.what();
    return left == 0 ? null : new Effect(left - 1, null);
  }
}
