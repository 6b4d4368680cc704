package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;

/** Two objects of one class that a method locks in the order that its caller names them in. */
final class Peers {
  private Peers() {}

  /** Whether another thread can run a nesting of like locks with the two objects swapped. */
  static boolean canSwap(Program program, Nesting nesting) {
    Body body = nesting.outer().body();
    if (nesting.calls().size() > 1 || body.isLambda() || !body.method().isPublic()) {
      return false;
    }
    Value inner = nesting.inner().lock();
    if (!nesting.calls().isEmpty()) {
      inner = Values.of(program).bind(inner, nesting.calls().get(0), nesting.inner().body());
    }
    Value first = Values.root(nesting.outer().lock());
    Value second = Values.root(inner);
    return isGiven(first, body)
        && isGiven(second, body)
        && !first.equals(second)
        && first.type().equals(second.type())
        && !choosesOrder(program, body);
  }

  private static boolean isGiven(Value value, Body body) {
    return value instanceof Value.This self
        ? !self.outer()
        : value instanceof Value.Parameter parameter && parameter.body().equals(body);
  }

  /** A method that locks the two in more than one place has a branch for each order. */
  private static boolean choosesOrder(Program program, Body body) {
    return new Holds(program, body).all().size() > 2;
  }
}
