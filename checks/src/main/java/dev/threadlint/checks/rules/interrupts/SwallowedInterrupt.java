package dev.threadlint.checks.rules.interrupts;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;

/** Reports handlers that forget an interrupt. */
public final class SwallowedInterrupt implements Rule {

  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (InterruptHandler handler : InterruptHandler.in(unit.program(), body)) {
        if (isFault(handler, unit.settings())) {
          unit.report(
              new Place.AtCatch(body, handler.clause()),
              "InterruptedException",
              "the interrupt is neither rethrown nor restored",
              "Callers never learn that the thread should stop, so cancelling and shutting down"
                  + " have no effect. Declare the exception, or call Thread.currentThread().interrupt() and leave.");
        }
      }
    }
  }

  private static boolean isFault(InterruptHandler handler, Settings settings) {
    return handler.swallows()
        && (settings.has(Option.THOROUGH) || !handler.isInLoopWithFlag())
        && !handler.isOnOwnThreadWithFlag();
  }
}
