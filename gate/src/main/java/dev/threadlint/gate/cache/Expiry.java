package dev.threadlint.gate.cache;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Suppression;

/** Says whether results of an earlier day still hold, as suppressions have an end. */
public final class Expiry {
  private Expiry() {}

  /** Days are {@code yyyy-MM-dd}, which sorts as text. A clock that went back may revive one. */
  public static boolean holds(FileResult result, String analysedOn, String today) {
    if (today.compareTo(analysedOn) < 0) {
      return false;
    }
    for (Suppression suppression : result.suppressions()) {
      if (suppression.until() != null && suppression.until().compareTo(today) < 0) {
        return false;
      }
    }
    return true;
  }
}
