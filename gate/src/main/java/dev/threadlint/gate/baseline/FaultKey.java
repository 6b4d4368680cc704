package dev.threadlint.gate.baseline;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What identifies a fault however its code is moved or formatted, and however a message is worded.
 * Committed baselines and report fingerprints hold this text, so it must never change.
 */
public final class FaultKey implements Comparable<FaultKey> {
  static final String SEPARATOR = " | ";

  private final Scope scope;
  private final String member;
  private final String rule;
  private final String subject;
  private final String text;

  FaultKey(Scope scope, String member, String rule, String subject) {
    this.scope = scope;
    this.member = field(member);
    this.rule = field(rule);
    this.subject = field(subject);
    this.text =
        String.join(
            SEPARATOR, scope.name().toLowerCase(Locale.ROOT), this.member, this.rule, this.subject);
  }

  /** The key of a finding in main or test sources. */
  public static FaultKey of(Scope scope, Finding finding) {
    return new FaultKey(scope, finding.member(), finding.rule().ruleName(), finding.subject());
  }

  /** The key of a fault of the same rule and member that is about something else. */
  FaultKey about(String otherSubject) {
    return new FaultKey(scope, member, rule, otherSubject);
  }

  /** The key that a finding had before this one's replaced it. */
  FaultKey before(Finding.Replaced replaced) {
    return new FaultKey(scope, member, replaced.rule().ruleName(), replaced.subject());
  }

  /** Fields are only ever compared, so the escape need not be reversible; it must be idempotent. */
  private static String field(String value) {
    StringBuilder field = new StringBuilder(value.length());
    boolean gap = false;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c <= ' ' || Character.isSpaceChar(c)) {
        gap = field.length() > 0;
        continue;
      }
      if (gap) {
        field.append(' ');
        gap = false;
      }
      if (c == '|') {
        field.append("%7C");
      } else {
        field.append(c);
      }
    }
    return field.length() == 0 ? "-" : field.toString();
  }

  /** The sources that the fault is in. */
  public Scope scope() {
    return scope;
  }

  /** The enclosing member, as {@code shop.Router#route(Order)}. */
  public String member() {
    return member;
  }

  /** The name of the rule, which may be one of a later release. */
  public String rule() {
    return rule;
  }

  /** What the fault is about. */
  public String subject() {
    return subject;
  }

  @Override
  public int compareTo(FaultKey other) {
    return text.compareTo(other.text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FaultKey key && text.equals(key.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** The key as a baseline file spells it. */
  @Override
  public String toString() {
    return text;
  }
}
