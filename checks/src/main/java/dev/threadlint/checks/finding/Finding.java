package dev.threadlint.checks.finding;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import java.util.List;

/**
 * One fault.
 *
 * @param member the enclosing declaration, as {@code shop.Router#route(String,int)} or {@code
 *     shop.Router#field}; code in lambdas and anonymous classes belongs to the named member around
 * @param subject what the fault is about, such as the lock or the called method. With the rule and
 *     the member it identifies the fault however the code is moved or formatted
 * @param message the fault, in one clause
 * @param remedy the harm and the way out, in a sentence or two; may be empty
 * @param chains the evidence: none, one call chain, or one for each side of a lock cycle
 * @param relatedLines other lines of the same file that make the fault, such as the lock's
 * @param fix edits of the same file that surely mend the fault; usually empty. New lines end in LF
 * @param grade how sure and how bad the fault is, and what it shares its cause with
 * @param otherSubjects those of further faults of the rule in the very same place. A baseline that
 *     names any of them accepts this finding
 * @param replaced the findings of other rules, in the same member, that this one stands for. A
 *     baseline that names any of them accepts it too
 */
public record Finding(
    RuleId rule,
    Location location,
    String member,
    String subject,
    String message,
    String remedy,
    List<List<Hop>> chains,
    List<Integer> relatedLines,
    List<Edit> fix,
    Grade grade,
    List<String> otherSubjects,
    List<Replaced> replaced) {
  /** A finding that is not reported, because another one says better what is wrong. */
  public record Replaced(RuleId rule, String subject, boolean note) {}

  /** A shown finding that has a cause of its own. */
  public Finding(
      RuleId rule,
      Location location,
      String member,
      String subject,
      String message,
      String remedy,
      List<List<Hop>> chains,
      List<Integer> relatedLines,
      List<Edit> fix) {
    this(
        rule,
        location,
        member,
        subject,
        message,
        remedy,
        chains,
        relatedLines,
        fix,
        new Grade(Evidence.SHOWN, rule.harm(), null),
        List.of(),
        List.of());
  }

  /** Whether the fault is only suspected. A note fails no build unless the user asks for that. */
  public boolean isNote() {
    return !grade.evidence().isShown();
  }

  /**
   * The level at which it is reported. In place of a shown finding it is an error, unless the user
   * has lowered that one's rule.
   */
  public Level level(Settings settings) {
    for (Replaced other : replaced) {
      if (!other.note && settings.level(other.rule).compareTo(other.rule.level()) >= 0) {
        return Level.ERROR;
      }
    }
    return settings.level(rule);
  }

  /** Orders the findings of one file. */
  public static int inFileOrder(Finding left, Finding right) {
    int order = Integer.compare(left.location.line(), right.location.line());
    order = order != 0 ? order : Integer.compare(left.location.column(), right.location.column());
    order = order != 0 ? order : left.rule.compareTo(right.rule);
    return order != 0 ? order : left.subject.compareTo(right.subject);
  }
}
