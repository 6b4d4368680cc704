package dev.threadlint.gate.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.UUID;

/**
 * A finding with all that the console and the reports say about it. It stands for all faults of its
 * cause, such as the blocking calls of one locked region.
 *
 * @param doubt the sentence that says why a note is only suspected; empty for other findings
 * @param advice the remedy, and which other findings the baseline cannot tell from this one
 * @param causeLine that of the lock or other cause; 0 if there is none, or it is the finding's own
 * @param others the further faults of the cause, in the order of the file
 * @param excerpt source lines by number: the finding's own, those around it and the related ones
 * @param fingerprint unique in a build, and the same after the code has moved
 * @param fix the edits by which the {@code fix} goal mends it; none for most
 */
public record JudgedFinding(
    RuleId rule,
    Severity severity,
    Harm harm,
    Standing standing,
    Place place,
    String member,
    String message,
    String doubt,
    String advice,
    List<Chain> chains,
    List<Integer> relatedLines,
    int causeLine,
    List<Other> others,
    SortedMap<Integer, String> excerpt,
    String fingerprint,
    List<Replacement> fix)
    implements Serializable {
  private static final int MOST_OTHERS = 10;
  private static final int LONGEST_CODE = 120;

  /** A further fault of the same cause. */
  public record Other(Place place, String message) implements Serializable {}

  /** The fingerprint for all that tells a finding from the others of its build. */
  public static String fingerprintOf(String identity) {
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().replace("-", "");
  }

  public boolean isNote() {
    return severity == Severity.NOTE;
  }

  public boolean fixable() {
    return !fix.isEmpty();
  }

  /** Orders by severity, then by harm. */
  public static int worstFirst(JudgedFinding left, JudgedFinding right) {
    int order = left.severity.compareTo(right.severity);
    return order != 0 ? order : left.harm.compareTo(right.harm);
  }

  /** What follows the message: the chains, the cause and its other faults, doubt and advice. */
  public List<String> details() {
    List<String> details = new ArrayList<>();
    for (Chain chain : chains) {
      details.add(chain.inOneLine());
    }
    if (causeLine > 0) {
      String code = excerpt.getOrDefault(causeLine, "").strip();
      String quote = code.isEmpty() ? "" : ": " + Ascii.truncate(code, LONGEST_CODE, " ...");
      details.add("from line " + causeLine + quote);
    }
    for (Other other : others.subList(0, Math.min(others.size(), MOST_OTHERS))) {
      details.add("also line " + other.place().line() + ": " + other.message());
    }
    if (others.size() > MOST_OTHERS) {
      details.add("and " + (others.size() - MOST_OTHERS) + " more");
    }
    for (String sentence : List.of(doubt, advice)) {
      if (!sentence.isEmpty()) {
        details.add(sentence);
      }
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
