package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/**
 * A finding with all that the console and the reports say about it.
 *
 * @param advice the remedy, and which other findings the baseline cannot tell from this one
 * @param excerpt source lines by number: the finding's own, those around it and the related ones
 * @param fingerprint unique in a build, and the same after the code has moved
 * @param fixable whether the {@code fix} goal can mend it
 */
public record JudgedFinding(
    RuleId rule,
    Level level,
    Standing standing,
    Place place,
    String member,
    String message,
    String advice,
    List<Chain> chains,
    List<Integer> relatedLines,
    SortedMap<Integer, String> excerpt,
    String fingerprint,
    boolean fixable)
    implements Serializable {
  /** "error" or "warning". */
  public String severity() {
    return level == Level.ERROR ? "error" : "warning";
  }

  /** What follows the message: the chains, then the advice. */
  public List<String> details() {
    List<String> details = new ArrayList<>();
    for (Chain chain : chains) {
      details.add(chain.inOneLine());
    }
    if (!advice.isEmpty()) {
      details.add(advice);
    }
    return details;
  }

  /** The message and the details, a line each. */
  public String fullText() {
    List<String> lines = details();
    lines.add(0, message);
    return String.join("\n", lines);
  }
}
