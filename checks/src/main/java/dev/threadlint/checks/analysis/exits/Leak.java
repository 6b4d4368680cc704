package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * A way out of a body that leaves a resource held.
 *
 * @param cause the {@code return}, {@code throw} or throwing call; null for a plain end
 * @param evidence a {@code return} or {@code throw} is shown; a call is as sure as that it throws
 */
public record Leak(Call acquisition, Exit exit, @Nullable Step cause, Evidence evidence) {
  /** A kind of way out. */
  public enum Exit {
    /** A return of nothing, or of a value that is not known to be true or false. */
    RETURN,
    RETURN_TRUE,
    /** A return of false, zero or null. */
    RETURN_FALSE,
    THROW,
    EXCEPTION
  }

  /** Whether the body returns, rather than throws. */
  public boolean returns() {
    return exit != Exit.THROW && exit != Exit.EXCEPTION;
  }

  /** The way out, to follow "when" in a message. */
  public String describe() {
    if (cause == null) {
      return returns() ? "the method returns" : "an exception is thrown";
    }
    return returns() ? "the return on line " + cause.line() + " is taken" : describeFailure(cause);
  }

  /** A throwing call or a {@code throw}, to follow "when" in a message. */
  public static String describeFailure(Step cause) {
    return cause instanceof Call call
        ? call.target().display() + " throws"
        : "the throw on line " + cause.line() + " is taken";
  }
}
