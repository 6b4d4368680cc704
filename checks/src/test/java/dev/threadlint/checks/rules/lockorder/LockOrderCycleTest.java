package dev.threadlint.checks.rules.lockorder;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.LOCK_ORDER_CYCLE;
import static java.util.stream.Collectors.joining;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.harness.Project;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LockOrderCycleTest {
  private static final String STOCK =
      """
      class Stock {
        private final List<Runnable> listeners = new ArrayList<>();
        void onChange(Runnable listener) { listeners.add(listener); }
        synchronized void receive() { listeners.forEach(Runnable::run); }
        synchronized int units() { return 1; }
      }
      """;
  private static final String BOARD =
      """
      class Board {
        private final Lock drawing = new ReentrantLock();
        private final Stock stock;
        Board(Stock stock) { this.stock = stock; stock.onChange(this::clear); }
        void clear() {
          drawing.lock();
          drawing.unlock();
        }
        int draw() {
          drawing.lock();
          try { return stock.units(); } finally { drawing.unlock(); }
        }
      }
      """;

  @Test
  void showsBothChainsOfACycleThroughARegisteredListener() {
    Finding finding = Project.of(STOCK, BOARD).finding(LOCK_ORDER_CYCLE);

    assertThat(finding.message())
        .isEqualTo("'Board.drawing' is taken before 'Stock', and 'Stock' before 'Board.drawing'");
    assertThat(finding.chains().stream().map(Hop::describe))
        .containsExactly(
            "Board.draw (Board.java:11) -> Stock.units (Stock.java:5)",
            "Stock.receive (Stock.java:4) -> new Board (Board.java:4) -> Board.clear (Board.java:6)")
        .inOrder();
  }

  @Test
  void aChainCountsWhateverItsLengthAndItsConditions() {
    assertThat(Project.of(relay(8, "if (load > 3)")).finding(LOCK_ORDER_CYCLE).isNote()).isFalse();
  }

  /** One order is direct, and the other runs through helpers that each have a guard. */
  private static String relay(int helpers, String guard) {
    return """
        class Relay {
          private final Object in = new Object();
          private final Object out = new Object();
          int load;
          void flush() { synchronized (out) { synchronized (in) { load--; } } }
          void accept() { synchronized (in) { pass0(); } }
          %s
          private void pass%d() { synchronized (out) { load++; } }
        }
        """
        .formatted(
            IntStream.range(0, helpers)
                .mapToObj(n -> "private void pass%d() { %s pass%d(); }".formatted(n, guard, n + 1))
                .collect(joining("\n")),
            helpers);
  }

  @Test
  void subjectIsTheLocksWhateverTheOrderOfTheFiles() {
    assertThat(Project.of(BOARD, STOCK).finding(LOCK_ORDER_CYCLE).subject())
        .isEqualTo("Board.drawing, Stock");
  }

  @Test
  void followsCodeThatATemplateInAnotherModuleRunsUnderItsLock() {
    Project.of(
            """
            class Writers {
              private final Lock file;
              Writers(LockTable table) { this.file = table.obtain(); }
              void write(LockTable table) {
                new WhileLocked(table) { protected void work() { count(); } }.run(); // finding: 'LockTable.obtain()' is taken before 'Writers'
              }
              synchronized void count() {}
              synchronized void flush() { file.lock(); file.unlock(); }
            }
            """)
        .sibling(
            "public interface LockTable { Lock obtain(); }",
            """
            public abstract class WhileLocked {
              private final LockTable table;
              protected WhileLocked(LockTable table) { this.table = table; }
              protected abstract void work();
              public final void run() {
                Lock lock = table.obtain();
                lock.lock();
                try { work(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void callerCanSwapTwoObjectsOfOneClass() {
    Project.of(
            """
            public class Account {
              long id;
              public static void move(Account from, Account to) {
                synchronized (from) {
                  synchronized (to) {} // finding: in the order that the caller chooses
                }
              }
              public static void moveInOrder(Account from, Account to) {
                Account first = from.id < to.id ? from : to;
                Account second = from.id < to.id ? to : from;
                synchronized (first) { synchronized (second) {} }
              }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void lockAroundBothOrdersKeepsThemApart() {
    Project.of(
            """
            class Shop {
              final Object stock = new Object();
              final Object till = new Object();
              synchronized void sell() { synchronized (stock) { synchronized (till) {} } }
              synchronized void refund() { payOut(); }
              private void payOut() { synchronized (till) { synchronized (stock) {} } }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void tryLockDoesNotWait() {
    Project.of(
            """
            class Shop {
              final Lock till = new ReentrantLock();
              synchronized void sell() { if (till.tryLock()) { till.unlock(); } }
              void refund() { till.lock(); try { synchronized (this) {} } finally { till.unlock(); } }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void callBackIntoALockThatEveryCallerHoldsIsReentry() {
    Project.of(
            """
            class Shop {
              private final Till till = new Till();
              synchronized void sell() { till.ring(); }
              synchronized void count() {}
              private class Till { synchronized void ring() { count(); } }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void ordersThatOnlyMainRunsAreANote() {
    Project.of(
            """
            class Shop {
              static final Object STOCK = new Object();
              static final Object TILL = new Object();
              public static void main(String[] args) {
                synchronized (STOCK) { synchronized (TILL) {} } // note: main
                synchronized (TILL) { synchronized (STOCK) {} }
              }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void eachObjectOfAWrapperIsALockOfItsOwn() {
    Project.of(
            """
            class Shop {
              static final class Gate {
                private final Lock inner = new ReentrantLock();
                void in() { inner.lock(); }
                void out() { inner.unlock(); }
              }
              private final Gate stock = new Gate();
              private final Gate till = new Gate();
              void sell() {
                stock.in();
                till.in(); // finding: 'Shop.stock' is taken before 'Shop.till'
                till.out();
                stock.out();
              }
              void refund() { till.in(); stock.in(); stock.out(); till.out(); }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void longerWayOnAWorkerMeetsTheOrderOfClose() {
    Project.of(
            """
            class Link implements AutoCloseable {
              private final Object state = new Object();
              private final Object wire = new Object();
              public void close() { synchronized (state) { cut(); } } // finding
              private void cut() { synchronized (wire) {} }
              protected void finalize() { synchronized (wire) { mark(); } }
              public void lost() { synchronized (wire) { retry(); } }
              private void retry() { mark(); }
              private void mark() { synchronized (state) {} }
            }
            class Idle implements AutoCloseable {
              private final Object state = new Object();
              private final Object wire = new Object();
              public void close() { synchronized (state) { cut(); } } // note: shut-down
              private void cut() { synchronized (wire) {} }
              protected void finalize() { synchronized (wire) { mark(); } }
              private void mark() { synchronized (state) {} }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }

  @Test
  void lockFromAGetterIsThatOfTheClassWhoseMethodRuns() {
    Project.of(
            """
            class Tree {
              interface Node { Lock guard(); int size(); }
              static class Leaf implements Node {
                private final Lock guard = new ReentrantLock();
                public Lock guard() { return guard; }
                public int size() { return 1; }
              }
              static class Branch implements Node {
                private final Lock guard = new ReentrantLock();
                public Lock guard() { return guard; }
                public synchronized int size() { return 2; }
                public synchronized void grow() { guard.lock(); guard.unlock(); } // finding
              }
              static class Twig implements Node {
                private final Lock guard = new ReentrantLock();
                public Lock guard() { return guard; }
                public int size() { return 3; }
                public synchronized void grow() { guard.lock(); guard.unlock(); }
              }
              public int measure(Node node) {
                node.guard().lock();
                try { return node.size(); } finally { node.guard().unlock(); }
              }
            }
            """)
        .assertMarked(LOCK_ORDER_CYCLE);
  }
}
