package dev.threadlint.checks.rules.locks;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.order.Cycle;
import dev.threadlint.checks.analysis.order.LockOrder;
import dev.threadlint.checks.analysis.order.Nesting;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.source.SourceFile;
import java.util.Comparator;
import java.util.List;

/** Reports each cycle in the order in which the module takes its locks, once. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Locks are taken in opposite orders",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class LockOrderCycle extends Rule {
  @Override
  protected void check(Unit unit) {
    for (ClassInfo type : unit.classes()) {
      if (type.name().equals(Names.topLevel(type.name()))) {
        LockOrder.cyclesIn(unit.program(), type.name()).forEach(cycle -> report(unit, cycle));
      }
    }
  }

  private static void report(Unit unit, Cycle cycle) {
    Step start = twin(unit, cycle.nestings().get(0).start());
    Step place = cycle.place();
    List<String> names = cycle.nestings().stream().map(each -> each.from().shown()).toList();
    Fault fault =
        unit.report(
            place == null
                ? SourceFile.pathOf(start.body().method())
                : SourceFile.pathOf(twin(unit, place)),
            String.join(", ", names),
            message(names),
            "Threads that do so at once deadlock. Take the locks in one order everywhere, or"
                + " release the first before the call that takes the next.");
    String file = Names.topLevel(cycle.method().owner().name());
    for (Nesting nesting : cycle.nestings()) {
      fault.via(nesting.chain());
      if (Names.topLevel(nesting.start().body().method().owner().name()).equals(file)) {
        fault.related(nesting.start());
      }
    }
  }

  private static String message(List<String> names) {
    if (names.size() == 1) {
      return "Two locks '" + names.get(0) + "' are taken in the order that the caller chooses";
    }
    StringBuilder message = new StringBuilder("'" + names.get(0) + "' is taken before");
    for (String name : names.subList(1, names.size())) {
      message.append(" '").append(name).append("', and '").append(name).append("' before");
    }
    return message + " '" + names.get(0) + "'";
  }

  /** The step of this file that a step, which may be from a class file, was compiled from. */
  private static Step twin(Unit unit, Step step) {
    return unit.bodies().stream()
        .flatMap(body -> body.steps().stream())
        .filter(other -> other.kind() == step.kind())
        .min(
            Comparator.comparingInt((Step other) -> Math.abs(other.line() - step.line()))
                .thenComparing(
                    other -> !other.body().method().ref().equals(step.body().method().ref()))
                .thenComparing(other -> !nameOf(other).equals(nameOf(step))))
        .orElseThrow();
  }

  private static String nameOf(Step step) {
    return step instanceof Call call
        ? call.name() + Values.describe(call.receiver())
        : Values.describe(step.value());
  }

  /** The method that a cycle is reported in. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      for (Cycle cycle : LockOrder.cyclesIn(method.program(), method.method().owner().name())) {
        if (cycle.method().equals(method.method())) {
          return true;
        }
      }
      return false;
    }
  }
}
