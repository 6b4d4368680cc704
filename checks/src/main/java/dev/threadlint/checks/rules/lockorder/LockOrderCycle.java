package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import java.util.List;
import java.util.stream.Stream;

/** Reports each cycle in the order in which the module takes its locks, once. */
public final class LockOrderCycle implements Rule {
  @Override
  public void check(Unit unit) {
    for (ClassInfo type : unit.classes()) {
      if (type.name().equals(Names.topLevel(type.name()))) {
        LockOrder.cyclesIn(unit.program(), type.name()).forEach(cycle -> report(unit, cycle));
      }
    }
  }

  private static void report(Unit unit, Cycle cycle) {
    Step start = cycle.nestings().get(0).start();
    Step place = cycle.place();
    List<String> names = cycle.nestings().stream().map(each -> each.from().shown()).toList();
    Fault fault =
        unit.report(
            place == null ? new Place.AtMethod(start.body().method()) : new Place.AtStep(place),
            String.join(", ", names),
            message(names),
            "Threads that do so at once deadlock. Take the locks in one order everywhere, or"
                + " release the first before the call that takes the next.");
    fault.restsOn(cycle.evidence());
    String file = Names.topLevel(cycle.method().owner().name());
    for (Nesting nesting :
        Stream.concat(cycle.nestings().stream(), Stream.ofNullable(cycle.rival())).toList()) {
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
}
