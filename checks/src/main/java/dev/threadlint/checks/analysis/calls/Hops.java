package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Hop;

/** Spells places in code as hops of a chain. */
public final class Hops {
  private Hops() {}

  /** The method that holds a step, at the step's line. */
  public static Hop at(Step step) {
    return in(step.body().method(), step.line());
  }

  /** A body, at its first step. */
  public static Hop into(Body body) {
    return in(body.method(), body.steps().isEmpty() ? 0 : body.steps().get(0).line());
  }

  private static Hop in(MethodInfo method, int line) {
    String type = method.owner().name();
    String file = method.owner().sourceFile();
    String name = method.isInitialiser() ? "new " + Names.simple(type) : method.ref().display();
    return new Hop(name, file == null ? null : Names.packageOf(type) + file, line);
  }
}
