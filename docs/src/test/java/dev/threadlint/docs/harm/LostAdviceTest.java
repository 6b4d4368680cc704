package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.springframework.dao.DataIntegrityViolationException;

/** Faults that keep Spring's proxy from applying an annotation. */
class LostAdviceTest {
  private static final int FUNDS = 100;
  private static final int WAGE = 500;

  @AutoClose final Application app = new Application();

  @Nested
  class AsyncSelfInvocation {
    @AutoClose final Remote remote = new Remote();
    @AutoClose final Workers mailPool = new Workers(1);

    @Test
    void faultyStaysOnTheCallersThread() throws Exception {
      assertThat(mailingThread(FAULTY)).isEqualTo(Thread.currentThread());
    }

    @Test
    void fixedRunsOnTheMailPool() throws Exception {
      assertThat(mailingThread(FIXED)).isEqualTo(mailPool.submit(Thread::currentThread).get());
    }

    private Thread mailingThread(Variant variant) throws Exception {
      app.with("mailApi", remote.client())
          .with("mailPool", mailPool)
          .start(RuleId.ASYNC_SELF_INVOCATION, variant);
      app.call("signups", "register", "customer@example.com");
      return remote.nextCall().thread();
    }
  }

  @Nested
  class ProxySelfInvocation {
    @Test
    void faultyKeepsHalfOfAFailedTransfer() throws IOException {
      assertThat(moneyAfterPayroll(FAULTY)).isEqualTo(FUNDS + WAGE);
    }

    @Test
    void fixedRollsTheTransferBack() throws IOException {
      assertThat(moneyAfterPayroll(FIXED)).isEqualTo(FUNDS);
    }

    private int moneyAfterPayroll(Variant variant) throws IOException {
      return moneyAfterAFailedDebit(
          RuleId.PROXY_SELF_INVOCATION,
          variant,
          () -> app.call("payroll", "payAll", List.of("clerk"), WAGE));
    }
  }

  @Nested
  class UnproxyableMethod {
    @Test
    void faultyKeepsHalfOfAFailedPayment() throws IOException {
      assertThat(moneyAfterPayment(FAULTY)).isEqualTo(FUNDS + WAGE);
    }

    @Test
    void fixedRollsThePaymentBack() throws IOException {
      assertThat(moneyAfterPayment(FIXED)).isEqualTo(FUNDS);
    }

    private int moneyAfterPayment(Variant variant) throws IOException {
      return moneyAfterAFailedDebit(
          RuleId.UNPROXYABLE_METHOD, variant, () -> app.call("wages", "pay", "clerk", WAGE));
    }
  }

  /** The wage is credited, and then its debit fails because the funds do not cover it. */
  private int moneyAfterAFailedDebit(RuleId rule, Variant variant, Executable payment)
      throws IOException {
    try (Database database = new Database()) {
      database.connect(app).start(rule, variant);
      database.jdbc().update("insert into account values ('company', ?), ('clerk', 0)", FUNDS);
      assertThrows(DataIntegrityViolationException.class, payment);
      return database.jdbc().queryForObject("select sum(balance) from account", Integer.class);
    }
  }
}
