package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code of a method or lambda, as steps. */
public abstract class Body extends Unique {
  private final MethodInfo method;
  private final @Nullable Body parent;
  private @Nullable List<Call> calls;
  private @Nullable Flow flow;

  protected Body(MethodInfo method, @Nullable Body parent) {
    this.method = method;
    this.parent = parent;
  }

  /** The method that this is, or that the lambda is written in. */
  public final MethodInfo method() {
    return method;
  }

  /** The body that the lambda is written in; null for a method. */
  public final @Nullable Body parent() {
    return parent;
  }

  /** The body of the method that this is, or that the lambda is written in. */
  public final Body outermost() {
    return parent == null ? this : parent.outermost();
  }

  public final boolean isLambda() {
    return parent != null;
  }

  /** The steps in the order of the code, without those of its lambdas. */
  public abstract List<Step> steps();

  /** The lambdas and method references written directly in this body. */
  public abstract List<Value.Lambda> lambdas();

  /** Whether this is a lambda that stands for a method reference. */
  public abstract boolean isMethodReference();

  /** The locals of the code around a lambda that it uses, in the order of their first use. */
  public abstract List<Variable> captures();

  /** A line of its declaration or code; 0 if unknown. */
  public abstract int line();

  /** The anonymous class that one of this body's calls makes; null for any other call. */
  public abstract @Nullable ClassInfo anonymousClass(Call creation);

  /**
   * The reads of fields in the order of the code, found on first use. They are no {@link #steps}.
   */
  public abstract List<Step> reads();

  /** A new control-flow graph that also has a node for each of the {@link #reads}. */
  public abstract Flow flowWithReads();

  protected abstract Flow readFlow();

  /** The static type of the first operand of a monitor's entry or of a call. */
  protected abstract String readReceiverType(Step step);

  /** The operands of one of the steps. In a class file they take work to find. */
  protected abstract List<Value> readOperands(Step step);

  /** The local that a step has as an operand, if the operand is just that. */
  protected abstract @Nullable Variable readVariable(Step step, int operand);

  /** The name of a parameter, by its place in the descriptor. */
  protected abstract String parameterName(int index);

  /** The line of one of the steps. */
  protected abstract int readLine(Step step);

  /** The control-flow graph, built on first use. */
  public final Flow flow() {
    if (flow == null) {
      flow = readFlow();
    }
    return flow;
  }

  /** The steps that are calls. */
  public final List<Call> calls() {
    if (calls == null) {
      calls = new ArrayList<>();
      for (Step step : steps()) {
        if (step instanceof Call call) {
          calls.add(call);
        }
      }
    }
    return calls;
  }

  /** The steps of one kind. */
  public final List<Step> steps(Step.Kind kind) {
    List<Step> found = new ArrayList<>();
    for (Step step : steps()) {
      if (step.kind() == kind) {
        found.add(step);
      }
    }
    return found;
  }

  /** This body and the lambdas in it, at any depth. */
  public final List<Body> withLambdas() {
    List<Body> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      for (Value.Lambda lambda : all.get(i).lambdas()) {
        all.add(lambda.body());
      }
    }
    return all;
  }

  /** The steps of this body and its lambdas that may have {@code value} as an operand. */
  public final List<Step> uses(Value value) {
    List<Step> uses = new ArrayList<>();
    for (Body body : withLambdas()) {
      for (Step step : body.steps()) {
        for (Value operand : step.operands()) {
          if (operand.alternatives().contains(value)) {
            uses.add(step);
            break;
          }
        }
      }
    }
    return uses;
  }

  /** The steps that take this lambda as an operand: where it is passed, stored or returned. */
  public final List<Step> usesOfLambda() {
    return parent == null ? List.of() : parent.uses(new Value.Lambda(this, ""));
  }

  @Override
  public final String toString() {
    return isLambda() ? "lambda in " + method : method.toString();
  }
}
