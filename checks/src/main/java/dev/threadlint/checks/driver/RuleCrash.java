package dev.threadlint.checks.driver;

import dev.threadlint.checks.catalog.RuleId;

/** A rule failed on a file, which is therefore not analysed. */
public final class RuleCrash extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final RuleId rule;
  private final String file;

  public RuleCrash(RuleId rule, String file, Throwable cause) {
    super("The rule " + rule.ruleName() + " crashed on " + file + ": " + cause, cause);
    this.rule = rule;
    this.file = file;
  }

  public RuleId rule() {
    return rule;
  }

  public String file() {
    return file;
  }
}
