package dev.threadlint.checks.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a body does. */
public sealed class Step extends Unique permits Call {
  /** What a step does, and so what its operands are. */
  public enum Kind {
    /** See {@link Call}. */
    CALL,
    /** Stores its second operand in its first: a field, or an opaque array element. */
    WRITE,
    /** Returns its operand. A {@code return} with no value is no step. */
    RETURN,
    THROW,
    /** Enters a {@code synchronized} block on its operand. */
    MONITOR,
    /** Reads its operand, a field. These are only among {@link Body#reads}. */
    READ
  }

  private final Body body;
  private final int index;
  private final Kind kind;
  private final Site site;

  private @Nullable List<Value> operands;

  public Step(Body body, int index, Kind kind, Site site) {
    this.body = body;
    this.index = index;
    this.kind = kind;
    this.site = site;
  }

  public final Body body() {
    return body;
  }

  /** The place among the body's steps, which are in the order of the code. */
  public final int index() {
    return index;
  }

  public final Kind kind() {
    return kind;
  }

  public final Site site() {
    return site;
  }

  /** The source line; 0 if unknown. */
  public final int line() {
    return body.readLine(this);
  }

  /** The values that the step uses. */
  public final List<Value> operands() {
    if (operands == null) {
      operands = body.readOperands(this);
    }
    return operands;
  }

  /**
   * The local variable or parameter that is written as an operand; null for any other expression.
   */
  public final @Nullable Variable variable(int operand) {
    return body.readVariable(this, operand);
  }

  /**
   * The static type of what is locked or called on. A cast, a type argument or a local's
   * declaration can make it narrower than the type of its value.
   */
  public final String receiverType() {
    return body.readReceiverType(this);
  }

  /** The value that is stored, returned, thrown or locked. */
  public final Value value() {
    return operands().get(operands().size() - 1);
  }
}
