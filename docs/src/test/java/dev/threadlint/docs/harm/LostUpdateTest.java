package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Faults that keep a change from being stored. */
class LostUpdateTest {
  @AutoClose final Application app = new Application();

  @Nested
  class UnlockBeforeCommit {
    @AutoClose final Database database = new Database();
    @AutoClose final Workers worker = new Workers(1);

    @Test
    void faultyLosesADeposit() throws Exception {
      assertThat(balanceAfterTwoDeposits(FAULTY)).isEqualTo(10);
    }

    @Test
    void fixedKeepsBoth() throws Exception {
      assertThat(balanceAfterTwoDeposits(FIXED)).isEqualTo(20);
    }

    /** The second comes after the first has returned, and before that one's commit. */
    private Integer balanceAfterTwoDeposits(Variant variant) throws Exception {
      database.connect(app).start(RuleId.UNLOCK_BEFORE_COMMIT, variant);
      database.jdbc().update("insert into account values ('A', 0)");
      var source = Objects.requireNonNull(database.jdbc().getDataSource());
      var manager = new DataSourceTransactionManager(source);
      var first = manager.getTransaction(new TransactionTemplate());
      app.call("accounts", "deposit", "A", 10);
      Future<?> second = worker.submit(() -> app.call("accounts", "deposit", "A", 10));
      Workers.awaitState(() -> second.isDone() || waitsForARow());
      manager.commit(first);
      second.get();
      return database.jdbc().queryForObject("select balance from account", Integer.class);
    }

    private boolean waitsForARow() {
      String blocked = "select * from information_schema.sessions where blocker_id is not null";
      return !database.jdbc().queryForList(blocked).isEmpty();
    }
  }

  @Nested
  class RecursiveMapUpdate {
    /** Seventeen keys cannot each have one of a new map's sixteen bins. */
    private static final String PATH = "a" + "/a".repeat(16);

    @Test
    void faultyThrows() throws IOException {
      app.start(RuleId.RECURSIVE_MAP_UPDATE, FAULTY);
      var failure =
          assertThrows(IllegalStateException.class, () -> app.call("folders", "depth", PATH));
      assertThat(failure).hasMessageThat().isEqualTo("Recursive update");
    }

    @Test
    void fixedAnswers() throws IOException {
      app.start(RuleId.RECURSIVE_MAP_UPDATE, FIXED);
      assertThat(app.call("folders", "depth", PATH)).isEqualTo(16);
    }
  }
}
