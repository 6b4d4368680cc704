package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a body that takes a permit for other code to release refuses the request instead,
 * before it has started anything that could release.
 */
public final class Refusals {
  private final TracedLock permit;
  private final Program program;
  private final Flow flow;

  private Refusals(TracedLock permit) {
    this.permit = permit;
    this.program = permit.program;
    this.flow = permit.body().flow();
  }

  /**
   * The {@code throw}, or the call that hands a new exception to a callback; null if there is none.
   */
  public static @Nullable Step after(TracedLock permit, Call acquisition) {
    return new Refusals(permit).find(acquisition);
  }

  private @Nullable Step find(Call acquisition) {
    List<Step> later = flow.after(acquisition);
    for (Step step : later) {
      if (refuses(step)
          && permit.trace().alwaysHeldAt(step)
          && later.stream()
              .noneMatch(
                  other -> !other.equals(step) && mayHandOver(other) && sharesPath(other, step))
          && isReleasedOneByOne()) {
        return step;
      }
    }
    return null;
  }

  private boolean refuses(Step step) {
    if (step.kind() == Step.Kind.THROW) {
      return isNewException(step.value()) && step.site().caught().isEmpty();
    }
    // Only a callback whose code is known is known not to release.
    return step instanceof Call call
        && call.receiver() instanceof Value.Parameter
        && call.arguments().stream().anyMatch(this::isNewException)
        && program.isOwn(call.target().owner())
        && !Callees.of(program).of(call).isEmpty()
        && Callees.of(program).of(call).stream()
            .allMatch(code -> permit.locks.releasedBy(code).isEmpty());
  }

  private boolean isNewException(Value value) {
    return value instanceof Value.Result made
        && made.call().isNew()
        && program.isSubtype(made.type(), "java/lang/Throwable");
  }

  private boolean sharesPath(Step other, Step refusal) {
    return flow.after(other).contains(refusal)
        || (refusal instanceof Call
            ? flow.after(refusal).contains(other)
            : other.site().inFinally());
  }

  /** Whether a step may release, or let other code know of the request. */
  private boolean mayHandOver(Step step) {
    if (!(step instanceof Call call)) {
      return step.kind() == Step.Kind.WRITE;
    }
    if (!permit.locks.usesOf(call).isEmpty()) {
      return true;
    }
    boolean computes =
        call.isNew()
            || program.is(call, Role.NEVER_THROWS)
            || (!call.hasReceiver() && program.isJdk(call.target().owner()));
    return !computes
        && (call.target().returnType().equals("V")
            || call.arguments().stream().anyMatch(Refusals::isRequest)
            || isMadeHere(call.receiver()));
  }

  private static boolean isRequest(Value value) {
    return value instanceof Value.Parameter || value instanceof Value.This || isMadeHere(value);
  }

  private static boolean isMadeHere(Value value) {
    return value instanceof Value.Lambda
        || (value instanceof Value.Result made && made.call().isNew());
  }

  /** The tokens of a rate limit come back in batches, and a refused request may well use one up. */
  private boolean isReleasedOneByOne() {
    if (!(permit.use().lock() instanceof Value.Field field)) {
      return false;
    }
    for (Call call : permit.body().calls()) {
      if (call.isNew() && call.arguments().stream().anyMatch(permit::isThisLock)) {
        return true;
      }
    }
    return Mentions.of(program).usingField(field.name()).stream()
        .flatMap(user -> user.outline().calls().stream())
        .anyMatch(
            call ->
                call.descriptor().equals("()V")
                    && permit.locks.actionOf(call) == Resource.Action.RELEASE);
  }
}
