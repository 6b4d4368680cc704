package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.driver.RuleCrash;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void aCrashNamesItsRuleFileAndCause() {
    RuleCrash crash =
        new RuleCrash(
            RuleId.UNBOUNDED_QUEUE, "/shop/100% Inbox.java", new ArithmeticException("oh"));

    String message = Failures.explain(crash).getMessage();

    assertThat(message).startsWith("The rule UnboundedQueue crashed on /shop/100% Inbox.java.");
    assertThat(message).contains("java.lang.ArithmeticException: oh");
  }
}
