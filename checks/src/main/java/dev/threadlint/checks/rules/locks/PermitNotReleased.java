package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.HandOver;
import dev.threadlint.checks.analysis.locks.Intent;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.Refusals;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;

/** Reports a permit that a method releases on some of its ways out, but not on all. */
public final class PermitNotReleased implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (TracedLock permit : Locks.permits(unit.program()).tracedIn(body)) {
        if (!isSignal(unit.program(), permit)) {
          check(unit, permit);
        }
      }
    }
  }

  private static void check(Unit unit, TracedLock permit) {
    permit
        .trace()
        .leaksByAcquisition()
        .forEach(
            (acquisition, leaks) -> {
              Leak leak =
                  isReleasedLater(permit, acquisition)
                          && !isTallied(Values.of(unit.program()), permit, acquisition)
                      ? new Intent(permit, acquisition).faultOfPermit(leaks)
                      : null;
              if (leak != null) {
                report(unit, permit, acquisition, leak.describe())
                    .related(leak.cause())
                    .repairedBy(Repairs.ofAcquisition(unit.program(), acquisition))
                    .restsOn(leak.evidence());
              } else {
                checkRefusal(unit, permit, acquisition);
              }
            });
    for (HandOver handOver : permit.handOvers()) {
      Call acquisition = permit.trace().heldAt().get(handOver.call());
      String failure = handOver.failure(unit.program());
      if (acquisition != null && failure != null) {
        report(unit, permit, acquisition, failure).related(handOver.call());
      }
    }
  }

  private static void checkRefusal(Unit unit, TracedLock permit, Call acquisition) {
    Step refusal = Refusals.after(permit, acquisition);
    if (refusal != null) {
      report(unit, permit, acquisition, "the request is refused on line " + refusal.line())
          .related(refusal);
    }
  }

  /** A semaphore that starts empty carries news from one thread to another. */
  private static boolean isSignal(Program program, TracedLock permit) {
    Values values = Values.of(program);
    return values.alwaysFrom(
        permit.use().lock(),
        made -> made.isNew() && Long.valueOf(0).equals(values.number(made.argument(0))));
  }

  private static boolean isReleasedLater(TracedLock permit, Call acquisition) {
    return permit.body().flow().after(acquisition).stream()
        .anyMatch(step -> step instanceof Call call && permit.on(call) == Resource.Action.RELEASE);
  }

  /** Permits that are given back by another count than they were taken by are an account. */
  private static boolean isTallied(Values values, TracedLock permit, Call acquisition) {
    Value taken = countOf(acquisition);
    return !(taken instanceof Value.Constant)
        && permit.releases().stream()
            .map(PermitNotReleased::countOf)
            .anyMatch(part -> !(part instanceof Value.Constant) && !values.same(part, taken));
  }

  private static Value countOf(Call call) {
    int position = call.target().parameterTypes().indexOf("I");
    return position < 0 ? new Value.Constant(1) : call.argument(position);
  }

  private static Fault report(Unit unit, TracedLock permit, Call acquisition, String when) {
    String name = ReceiverNames.nameOf(permit);
    return unit.report(
        acquisition,
        name,
        "A permit of '" + name + "' is lost when " + when,
        "Once all are lost, every caller waits or is refused. Release it in a finally, or in"
            + " whenComplete, that every way out passes.");
  }
}
