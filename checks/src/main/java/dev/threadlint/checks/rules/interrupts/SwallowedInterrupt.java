package dev.threadlint.checks.rules.interrupts;

import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;

/** Reports handlers that forget an interrupt. */
public final class SwallowedInterrupt implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (InterruptHandler handler : InterruptHandler.in(unit.program(), body)) {
        if (handler.swallows()) {
          unit.report(
                  new Place.AtCatch(body, handler.clause()),
                  "InterruptedException",
                  "the interrupt is neither rethrown nor restored",
                  "Callers never learn that the thread should stop, so cancelling and shutting down"
                      + " have no effect. Declare the exception, or call"
                      + " Thread.currentThread().interrupt() and leave.")
              .restsOn(needsInterrupt(unit, handler))
              .restsOn(new FurtherWork(unit.program()).after(handler));
        }
      }
    }
  }

  private static Evidence needsInterrupt(Unit unit, InterruptHandler handler) {
    if (handler.isOnOwnThreadWithFlag()
        || (!unit.settings().has(Option.THOROUGH) && handler.isInLoopWithFlag())) {
      return Evidence.suspected("its task's loop stops by a flag of its own");
    } else if (handler.handsOn() && !handler.leadsToGuardedCall(handler.after)) {
      return Evidence.suspected("the exception is handed on as the outcome");
    }
    Step wait = handler.guardedStep();
    return wait == null ? Evidence.SHOWN : EntryPoints.of(unit.program()).runsConcurrently(wait);
  }
}
