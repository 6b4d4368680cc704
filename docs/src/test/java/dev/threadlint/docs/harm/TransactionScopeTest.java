package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.springframework.core.task.TaskExecutor;

/** Faults that put work inside a transaction which belongs outside it. */
class TransactionScopeTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Database database = new Database();
  @AutoClose final Workers worker = new Workers(1);

  @Nested
  class AsyncBeforeCommit {
    @Test
    void faultyMissesTheUncommittedOrder() throws IOException {
      assertThat(stateWhenTheTaskWinsTheRace(FAULTY)).isEqualTo("NEW");
    }

    @Test
    void fixedFindsIt() throws IOException {
      assertThat(stateWhenTheTaskWinsTheRace(FIXED)).isEqualTo("PACKING");
    }

    private String stateWhenTheTaskWinsTheRace(Variant variant) throws IOException {
      TaskExecutor finishesFirst = task -> CompletableFuture.runAsync(task, worker).join();
      database
          .connect(app)
          .with("packingPool", finishesFirst)
          .start(RuleId.ASYNC_BEFORE_COMMIT, variant);

      app.call("orders", "place", "A-1");

      assertThat(app.asyncFailures()).isEmpty();
      return database.jdbc().queryForObject("select state from orders", String.class);
    }
  }

  @Nested
  class RemoteCallInTransaction {
    @AutoClose final Remote remote = new Remote();

    @Test
    void faultyKeepsTheRowLockedDuringTheCall() throws Exception {
      assertThat(lockableOrdersDuringTheCall(FAULTY)).isEmpty();
    }

    @Test
    void fixedHoldsNoLockMeanwhile() throws Exception {
      assertThat(lockableOrdersDuringTheCall(FIXED)).containsExactly("A-1");
    }

    private List<String> lockableOrdersDuringTheCall(Variant variant) throws Exception {
      database
          .connect(app)
          .with("payments", remote.client())
          .start(RuleId.REMOTE_CALL_IN_TRANSACTION, variant);
      database.jdbc().update("insert into orders values ('A-1', 'NEW')");
      remote.stall();
      Future<?> payment = worker.submit(() -> app.call("checkout", "pay", "A-1"));
      remote.nextCall();

      List<String> lockable =
          database
              .jdbc()
              .queryForList("select id from orders for update skip locked", String.class);

      remote.resume();
      payment.get();
      return lockable;
    }
  }
}
