package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;

/**
 * How sure it is that an exception comes from a step, and gets out of the body; the surest last.
 */
enum Thrower {
  /** Nothing shows that the call throws. */
  POSSIBLE,
  /** It throws, but a {@code catch} around it takes what it is known to throw. */
  CAUGHT,
  SHOWN;

  static Thrower of(Program program, Step step) {
    if (!(step instanceof Call call)) {
      return SHOWN;
    } else if (!Throwing.of(program).evidence(call).isShown()) {
      return POSSIBLE;
    }
    return Throwing.of(program).isCaught(call) ? CAUGHT : SHOWN;
  }

  /**
   * The evidence that a step's exception ends the body.
   *
   * @param swallowed whether it does so by a {@code catch} that returns
   */
  static Evidence evidence(Program program, Step step, boolean swallowed) {
    if (!(step instanceof Call call)) {
      return Evidence.SHOWN;
    }
    return !swallowed && of(program, call) == CAUGHT
        ? Evidence.suspected("what " + call.target().display() + " is known to throw is caught")
        : Throwing.of(program).evidence(call);
  }
}
