package dev.threadlint.checks.rules.spring;

import static dev.threadlint.checks.catalog.RuleId.PROXY_SELF_INVOCATION;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.catalog.Option;
import org.junit.jupiter.api.Test;

class ProxySelfInvocationTest {
  @Test
  void saysWhatIsLost() {
    spring(
            """
        @Service class Orders {
          public void plain() {
            save(); // note: @Transactional method 'save' is called on this, so no transaction starts
            price(); // finding: @Cacheable method 'price' is called on this, so the cache is not asked
            forget(); // finding: @CacheEvict method 'forget' is called on this, so the cache keeps
            charge(); // finding: @Retryable method 'charge' is called on this, so it is not retried
          }
          @Transactional public void save() {
            audit(); // finding: joins the caller's transaction in spite of REQUIRES_NEW
            book(); // note: no transaction of its own manager starts
          }
          @Transactional(propagation = Propagation.REQUIRES_NEW) public void audit() {}
          @Transactional("ledger") public void book() {}
          @Cacheable("prices") public int price() { return 1; }
          @CacheEvict("prices") public void forget() {}
          @Retryable public void charge() {}
        }
        """)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void aLostTransactionIsShownWhereOnePathWritesTwice() {
    spring(
            """
        @Service class Orders {
          @Autowired JdbcTemplate jdbc;
          public void plain(List<String> rows) {
            twice(); // finding: no transaction starts and its writes commit one by one
            inLoop(rows); // finding
            inCallback(rows); // finding
            inBatch(); // finding
          }
          @Transactional public void twice() { jdbc.update("a"); write("b"); }
          @Transactional public void inLoop(List<String> rows) { for (String r : rows) write(r); }
          @Transactional public void inCallback(List<String> rows) { rows.forEach(this::write); }
          @Transactional public void inBatch() { jdbc.batchUpdate("a", "b"); }
          private void write(String row) { jdbc.update(row); }
        }
        """)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void aLostTransactionAroundOneWriteIsANote() {
    spring(
            """
        @Service class Orders {
          @Autowired JdbcTemplate jdbc;
          public void plain() {
            readAndWrite(); // note: nothing shows that 'readAndWrite' writes more than once
            either(true); // note
          }
          @Transactional public void readAndWrite() {
            jdbc.update(jdbc.queryForObject("a", String.class));
          }
          @Transactional public void either(boolean known) {
            if (known) { jdbc.update("a"); } else { jdbc.update("b"); }
          }
        }
        """)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void aCallOfAMapperWhoseAnswerIsIgnoredIsAWrite() {
    spring(
            """
        @Service class Orders {
          interface Rows { int first(); int second(); }
          @Autowired Rows rows;
          public void plain() {
            change(); // finding
            count(); // note
          }
          @Transactional public void change() { rows.first(); rows.second(); }
          @Transactional public int count() { return rows.first() + rows.second(); }
        }
        """)
        .model("[database-call]\nshop.Orders.Rows#*")
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void aCallerWithTheSameAdviceIsANote() {
    spring(
            """
        @Service class Prices {
          @Cacheable("prices") public int price() {
            return price("EUR"); // note: the caller has the same annotation
          }
          @Cacheable("prices") public int price(String currency) { return 1; }
        }
        """)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void weavingLeavesOnlyRetries() {
    spring(
            """
        @Service class Orders {
          public void plain() {
            save();
            price();
            charge(); // finding
          }
          @Transactional public void save() {}
          @Cacheable("prices") public int price() { return 1; }
          @Retryable public void charge() {}
        }
        """)
        .option(Option.ASPECTJ)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void followsTheTransactionThroughCallersAndCallbacks() {
    spring(
            """
        @Service class Stock {
          public void reserveAll() { reserve(); }
          public void inTemplate(TransactionTemplate tx) {
            tx.executeWithoutResult(status -> reserve());
            tx.execute(new TransactionCallbackWithoutResult() {
              @Override protected void doInTransactionWithoutResult(
                  org.springframework.transaction.TransactionStatus status) { reserve(); }
            });
          }
          @Transactional public void later(Executor pool) {
            pool.execute(new Runnable() {
              @Override public void run() { reserve(); } // note
            });
          }
          @Transactional public void reserve() {}
        }
        """,
            "@Service class Orders { @Transactional public void place(Stock s) { s.reserveAll(); } }")
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void leavesAloneWhatTheProxyWouldNotChange() {
    spring(
            """
        @Service @Transactional(readOnly = true) class Catalogue {
          private final String title = name();
          private final Runnable onChange = () -> reprice();
          public String name() { return "books"; }
          @Transactional public void repriceAll() { repriceWithRetry(); }
          @Transactional @Retryable public void repriceWithRetry() {}
          public void reprice() {}
        }
        """,
            """
        interface Books {
          @Transactional void purge();
          default void reset() { purge(); }
        }
        """)
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void seesThroughTheAccessorsOfJava8() {
    spring(
            """
        @Service class Prices {
          class Lookup {
            int find() { return price(); } // finding
          }
          @Cacheable("prices") private int price() { return 1; }
        }
        """)
        .release(8)
        .assertMarked(PROXY_SELF_INVOCATION);
  }
}
