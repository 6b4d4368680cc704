package dev.threadlint.gate.verdict;

import java.util.List;
import java.util.StringJoiner;

/** Whether some outcomes let a build pass. */
public enum Verdict {
  PASSED("Passed"),
  FOUND_FAULTS("Found faults"),
  INCOMPLETE("Could not analyse everything");

  /** The heading where {@code failOn} is never, and there are findings. */
  public static final String NONE = "No verdict";

  private final String title;

  Verdict(String title) {
    this.title = title;
  }

  /** The worst that can be said of the outcomes. */
  public static Verdict on(List<Outcome> outcomes) {
    Verdict verdict = PASSED;
    for (Outcome outcome : outcomes) {
      if (outcome.failure() != null) {
        return INCOMPLETE;
      } else if (outcome.hasFaults()) {
        verdict = FOUND_FAULTS;
      }
    }
    return verdict;
  }

  /** Why the outcomes fail a build: a line for each part that does. */
  public static String reasons(List<Outcome> outcomes) {
    StringJoiner reasons = new StringJoiner("\n");
    for (Outcome outcome : outcomes) {
      outcome.problem().ifPresent(reasons::add);
      if (outcome.hasFaults()) {
        reasons.add(
            "threadlint found faults in "
                + outcome.part().name()
                + ": "
                + Tally.of(List.of(outcome)).newInWords()
                + (outcome.failOn() == FailOn.NOTE ? " (failOn is note)" : ""));
      }
    }
    return reasons.toString();
  }

  /** The verdict as a heading. Findings that nothing was asked to weigh have not passed. */
  public static String titleOf(List<Outcome> outcomes) {
    Verdict verdict = on(outcomes);
    for (Outcome outcome : outcomes) {
      if (verdict == PASSED && outcome.failOn() == FailOn.NEVER && !outcome.reported().isEmpty()) {
        return NONE;
      }
    }
    return verdict.title;
  }
}
