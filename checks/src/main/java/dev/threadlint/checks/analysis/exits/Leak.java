package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * A way out of a body that leaves a resource held.
 *
 * @param cause the {@code return}, {@code throw} or throwing call; null for a plain end. A call can
 *     also cause a return, by way of a {@code catch}
 * @param evidence a {@code return} or {@code throw} is shown; a call is as sure as that it throws
 * @param last the last step before a plain end; null if there is none, or if it is not known
 */
public record Leak(
    Call acquisition, Exit exit, @Nullable Step cause, Evidence evidence, @Nullable Step last) {
  public Leak(Call acquisition, Exit exit, @Nullable Step cause, Evidence evidence) {
    this(acquisition, exit, cause, evidence, null);
  }

  /** A kind of way out. */
  public enum Exit {
    /** A return of nothing, or of a value that is not known to be true or false. */
    RETURN,
    RETURN_TRUE,
    /** A return of false, zero or null. */
    RETURN_FALSE,
    THROW,
    EXCEPTION;

    boolean returns() {
      return this != THROW && this != EXCEPTION;
    }
  }

  /** Whether the body returns, rather than throws. */
  public boolean returns() {
    return exit.returns();
  }

  /** This leak with one more link to rest on. */
  public Leak restingOn(Evidence link) {
    return new Leak(acquisition, exit, cause, evidence.and(link), last);
  }

  /** Where in the code the way out starts. */
  int position() {
    return (cause != null ? cause : last != null ? last : acquisition).index();
  }

  /** The way out, to follow "when" in a message. */
  public String describe() {
    if (cause == null) {
      return returns()
          ? "the method returns after line " + (last == null ? acquisition : last).line()
          : "an exception is thrown";
    }
    return cause.kind() == Step.Kind.RETURN
        ? "the return on line " + cause.line() + " is taken"
        : describeFailure(cause);
  }

  /** A throwing call or a {@code throw}, to follow "when" in a message. */
  public static String describeFailure(Step cause) {
    return cause instanceof Call call
        ? call.target().display() + " throws"
        : "the throw on line " + cause.line() + " is taken";
  }
}
