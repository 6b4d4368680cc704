package dev.threadlint.checks.rules.spring;

import static dev.threadlint.checks.catalog.RuleId.ASYNC_BEFORE_COMMIT;
import static dev.threadlint.checks.catalog.RuleId.REMOTE_CALL_IN_TRANSACTION;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class TransactionRulesTest {
  @Test
  void givesTheChainToTheHandOver() {
    spring(
            """
        @Service class Orders {
          @Autowired Mailer mailer;
          @Transactional public void place(JdbcTemplate jdbc) {
            jdbc.update("insert");
            announce(); // finding: Mailer.send
          }
          private void announce() { mailer.send(); }
        }
        """,
            "@Service class Mailer { @Async public void send() {} }")
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void aTransactionThatIsNotSeenToWriteIsANote() {
    spring(
            """
        @Service class Orders {
          @Transactional public void view(Executor pool, Runnable count) {
            pool.execute(count); // note: nothing shows that the transaction writes
          }
        }
        """)
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void workThatOnlySomeImplementationsStartIsANote() {
    spring(
            """
        @Service class Orders {
          interface Mailer { void send(); }
          static class Direct implements Mailer { public void send() { System.gc(); } }
          static class Queued implements Mailer { public void send() { new Thread().start(); } }
          @Transactional public void place(JdbcTemplate jdbc, Mailer mailer) {
            jdbc.update("insert");
            mailer.send(); // note: only some implementations of Mailer.send
          }
        }
        """)
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void aChainOfStagesIsOneHandOver() {
    spring(
            """
        @Service class Orders {
          @Transactional public void place(Executor pool, Runnable mail, JdbcTemplate jdbc) {
            jdbc.update("insert");
            CompletableFuture.runAsync(mail, pool) // finding: before the transaction commits
                .thenRunAsync(mail, pool);
          }
        }
        """)
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void oneTaskThatBranchesSubmitIsOneFault() {
    spring(
            """
        @Service class Reminders {
          @Transactional public void plan(Timer timer, TimerTask task, long period, JdbcTemplate jdbc) {
            jdbc.update("insert");
            if (period > 0) {
              timer.schedule(task, 0, period); // finding
            } else {
              timer.schedule(task, 0);
            }
          }
        }
        """)
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void leavesAloneWorkThatCannotRaceWithACommit() {
    spring(
            """
        @Service class Orders {
          @Autowired Executor pool;
          @Transactional(readOnly = true) public void view(Runnable count) { pool.execute(count); }
          @Transactional public int quote() {
            return CompletableFuture.supplyAsync(() -> 1, pool).join();
          }
          @Transactional public void place(Runnable mail) { afterCommit(mail); }
          private void afterCommit(Runnable task) {
            if (!TransactionSynchronizationManager.isSynchronizationActive()) {
              pool.execute(task);
              return;
            }
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
              @Override public void afterCommit() { pool.execute(task); }
            });
          }
        }
        """)
        .assertMarked(ASYNC_BEFORE_COMMIT);
  }

  @Test
  void aRemoteCallIsReportedInTheInnermostTransaction() {
    spring(
            """
        @Service class Payments {
          @Autowired RestTemplate bank;
          @Transactional public void charge() {
            bank.delete("/holds"); // finding: HTTP call inside a transaction
          }
          public void refund(TransactionTemplate tx) {
            tx.executeWithoutResult(status -> bank.delete("/charges")); // finding
          }
        }
        """,
            "@Service class Orders { @Transactional public void place(Payments p) { p.charge(); } }")
        .assertMarked(REMOTE_CALL_IN_TRANSACTION);
  }

  @Test
  void aChannelThatIsBoundToTheTransactionTakesPartInIt() {
    spring(
            """
        interface Channel { void ack(); }
        """,
            """
        @Service class Inbox {
          @Transactional public void enlisted(Channel channel) {
            TransactionSynchronizationManager.bindResource(this, channel);
            channel.ack();
          }
          @Transactional public void apart(Channel channel) {
            channel.ack(); // finding: Messaging call
          }
        }
        """)
        .model("[messaging]\nshop.Channel#ack")
        .assertMarked(REMOTE_CALL_IN_TRANSACTION);
  }

  @Test
  void aRemoteCallBehindManyConditionsCounts() {
    spring(
            """
        @Service class Orders {
          @Autowired RestTemplate bank;
          @Transactional public void place(int n) {
            first(n); // finding
            second(n); // finding
          }
          private void first(int n) { if (n > 1) { second(n); } }
          private void second(int n) { if (n > 2) { third(n); } }
          private void third(int n) { if (n > 3) { fourth(n); } }
          private void fourth(int n) { if (n > 4 && n < 9) { bank.delete("/holds"); } }
        }
        """)
        .assertMarked(REMOTE_CALL_IN_TRANSACTION);
  }
}
