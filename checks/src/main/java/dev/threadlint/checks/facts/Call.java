package dev.threadlint.checks.facts;

import java.util.List;

/** A call or {@code new}. Its operands are its receiver, if it has one, and its arguments. */
public final class Call extends Step {
  /** How the method is chosen. */
  public enum Dispatch {
    STATIC,
    VIRTUAL,
    /** {@code super.m()}, {@code super(…)} or {@code this(…)}. */
    DIRECT,
    NEW
  }

  private final MethodRef target;
  private final Dispatch dispatch;

  public Call(Body body, int index, Site site, MethodRef target, Dispatch dispatch) {
    super(body, index, Kind.CALL, site);
    this.target = target;
    this.dispatch = dispatch;
  }

  public MethodRef target() {
    return target;
  }

  public String name() {
    return target.name();
  }

  public Dispatch dispatch() {
    return dispatch;
  }

  public boolean isNew() {
    return dispatch == Dispatch.NEW;
  }

  public boolean hasReceiver() {
    return dispatch == Dispatch.VIRTUAL || dispatch == Dispatch.DIRECT;
  }

  /** The receiver; for {@code new} the new object, and for a static method its class. */
  public Value receiver() {
    return hasReceiver()
        ? operands().get(0)
        : isNew() ? result() : new Value.ClassLiteral(target.owner());
  }

  /** The arguments. Varargs are listed one by one. */
  public List<Value> arguments() {
    return hasReceiver() ? operands().subList(1, operands().size()) : operands();
  }

  /** One argument; {@link Value.Constant#NULL} if there are not that many. */
  public Value argument(int position) {
    return position < arguments().size() ? arguments().get(position) : Value.Constant.NULL;
  }

  public Value result() {
    return new Value.Result(this);
  }

  @Override
  public String toString() {
    return target + "@" + line();
  }
}
