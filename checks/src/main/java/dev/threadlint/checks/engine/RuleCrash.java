package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.classfile.UnreadableClassException;
import java.util.function.Supplier;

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

  /** Runs one rule's work on one file. Unreadable input is no fault of the rule, and passes on. */
  static <T> T guard(RuleId rule, String file, Supplier<T> work) {
    try {
      return work.get();
    } catch (UnreadableClassException | RuleCrash e) {
      throw e;
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      throw new RuleCrash(rule, file, e);
    }
  }

  public RuleId rule() {
    return rule;
  }

  public String file() {
    return file;
  }
}
