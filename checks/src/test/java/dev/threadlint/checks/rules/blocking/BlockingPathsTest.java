package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which paths to a blocking call count, and which one is shown. */
class BlockingPathsTest {
  /** Statements around a call, by the weight of their conditions. */
  private static final String SHAPES =
      """
      0 if (on) throw new IllegalStateException(); CALL
      0 if (on) n++; else n--; CALL
      0 do { CALL } while (on);
      0 try { rows.size(); } finally { CALL }
      0 try (StringReader in = new StringReader(name)) { CALL }
      1 for (String row : rows) { CALL }
      1 for (int each : grid) { CALL }
      1 for (int i = 0; i < n; i++) { CALL }
      1 while (on) { CALL }
      1 if (name != null) { CALL }
      1 if (rows.isEmpty()) return; CALL
      1 if (n > 0) { CALL }
      1 if (on || name != null) { CALL }
      2 for (String row : rows) for (int each : grid) { CALL }
      3 if (on) { CALL }
      3 if (on) return; CALL
      3 if (name == null) { CALL }
      3 if (n == 7) { CALL }
      3 if (any instanceof String) { CALL }
      3 boolean both = on && n == 7; if (both) { CALL }
      3 switch (n) { case 1: return; case 2: n++; break; case 3: CALL break; default: }
      3 switch (size) { case S -> n++; case M -> n--; default -> { CALL } }
      3 switch (name) { case "a" -> n++; case "b" -> { CALL } default -> {} }
      4 for (String row : rows) { if (on) continue; CALL }
      6 if (on && n == 7) { CALL }
      6 try { rows.size(); } catch (RuntimeException e) { CALL }
      6 if (on) { CALL throw new IllegalStateException(); }
      6 if (failure != null) { CALL }
      """;

  private static final int LIMIT = 15;

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void eachShapeHasItsWeightInTreesAndClassFiles(int release) {
    StringBuilder text =
        new StringBuilder(
            """
            class Paths {
              enum Size { S, M, L }
              boolean on; int n; String name; Object any; Size size; int[] grid; List<String> rows; Exception failure;
              void below0() throws Exception { Thread.sleep(1); }
            """);
    for (int i = 1; i <= LIMIT + 1; i++) {
      text.append(
          "  void below%d() throws Exception { if (any != null) below%d(); }\n"
              .formatted(i, i - 1));
    }
    int count = 0;
    for (String shape :
        SHAPES.lines().filter(line -> release > 8 || !line.contains("->")).toList()) {
      int left = LIMIT - (shape.charAt(0) - '0');
      for (int below : new int[] {left, left + 1}) {
        text.append(
            """
              void shape%1$d() throws Exception { %2$s }
              synchronized void enter%1$d() throws Exception { shape%1$d(); }%3$s
            """
                .formatted(
                    count++,
                    shape.substring(2).replace("CALL", "below" + below + "();"),
                    below == left ? " // finding" : ""));
      }
    }

    Project.of(text + "}").release(release).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void theChainIsTheMostPlausibleAndNotTheFirst() {
    check(
        """
        class Cart {
          boolean legacy;
          synchronized void pay(Path receipt) throws Exception {
            settle(receipt); // finding: File IO while holding 'this' via Cart.settle (Cart.java:9) -> Cart.print (Cart.java:11) -> Files.writeString
          }
          void settle(Path receipt) throws Exception {
            if (legacy) Thread.sleep(1);
            try { receipt.toString(); } catch (RuntimeException e) { new Socket("alarm", 1); }
            print(receipt);
          }
          void print(Path receipt) throws Exception { Files.writeString(receipt, "paid"); }
        }
        """);
  }

  @Test
  void conditionsInTheRegionItselfDoNotCount() {
    check(
        """
        class Cart {
          boolean a, b, c, d, e, f, g;
          synchronized void pay() throws Exception {
            if (a && b && c && d && e && f && g) Thread.sleep(1); // finding
          }
        }
        """);
  }

  @Test
  void anUnconditionalChainPassesAnyNumberOfMonitorsAndSetters() {
    StringBuilder text = new StringBuilder("class Cart {\n  Future<?> reply;\n");
    text.append("  void setStep0() throws Exception { reply.get(); }\n");
    for (int i = 1; i < 10; i++) {
      text.append(
          "  final Object lock%1$d = new Object(); void setStep%1$d() throws Exception { synchronized (lock%1$d) { setStep%2$d(); } } // finding\n"
              .formatted(i, i - 1));
    }

    check(text + "}");
  }

  @Test
  void conditionsBelowASetterCountTwice() {
    check(
        """
        class Pool {
          boolean running, evicting, last;
          void restart() throws Exception { if (running && evicting && last) Thread.sleep(1); }
          void setInterval() throws Exception { restart(); }
          void retune() throws Exception { restart(); }
          synchronized void configure() throws Exception {
            setInterval();
            retune(); // finding
          }
        }
        """);
  }

  @Test
  void aStartUpLatchReachesOtherClassesOnlyNearby() {
    check(
        """
        class Timer {
          final CountDownLatch started = new CountDownLatch(1), drained = new CountDownLatch(1);
          void start1() throws Exception { started.await(); }
          void start2() throws Exception { start1(); }
          void start3() throws Exception { start2(); }
          void drain1() throws Exception { drained.await(); }
          void drain2() throws Exception { drain1(); }
          void drain3() throws Exception { drain2(); }
        }
        class Clock {
          final Timer timer = new Timer();
          void start2() throws Exception { timer.start1(); }
          void start3() throws Exception { start2(); }
          void start4() throws Exception { timer.start3(); }
          void drain4() throws Exception { timer.drain3(); }
          synchronized void run() throws Exception {
            timer.start3(); // finding
            start3(); // finding
            start4();
            drain4(); // finding
          }
        }
        """);
  }

  @Test
  void aCalleesFindingUnderTheSameMonitorHidesNoOtherCause() {
    check(
        """
        class Cart {
          boolean remote;
          synchronized void pause() throws Exception { Thread.sleep(1); } // finding
          void pauseAndCall() throws Exception { pause(); if (remote) new Socket("bank", 1); }
          synchronized void pay() throws Exception {
            pause();
            pauseAndCall(); // finding: Network IO
          }
        }
        """);
  }

  @Test
  void aJarHasNoFindingOfItsOwnToStandIn() {
    Project.of(
            """
            class Cart extends Base {
              synchronized void pay() throws Exception { pause(); } // finding
            }
            """)
        .jar(
            "public class Base { public synchronized void pause() throws Exception { Thread.sleep(1); } }")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void implementationsBlockTogetherWhateverTheirDoubts() {
    check(
        """
        class Cart {
          interface Store { void save() throws Exception; }
          static class Disk implements Store {
            boolean dirty;
            public void save() throws Exception { if (dirty) Files.delete(Path.of("a")); }
          }
          static class Slow implements Store {
            public synchronized void save() throws Exception { Thread.sleep(1); } // finding
          }
          static class ReadOnly implements Store {
            public void save() throws Exception { throw new IOException("Read only"); }
          }
          synchronized void pay(Store store) throws Exception { store.save(); } // finding
        }
        """);
  }

  @Test
  void aRunOfCallsOnOneStreamIsReportedAtItsFirstFour() {
    check(
        """
        class Export {
          synchronized void write(OutputStream out, OutputStream copy) throws IOException {
            out.write(1); // finding
            out.write(2); // finding
            out.write(3); // finding
            out.write(4); // finding
            out.write(5);
            copy.write(6); // finding
          }
        }
        """);
  }

  @Test
  void aTransactionTemplateLeavesTheFindingToItsQuery() {
    check(
        """
        class Stock {
          org.springframework.transaction.support.TransactionTemplate transactions;
          org.springframework.jdbc.core.JdbcTemplate jdbc;
          synchronized void reserve(Runnable unknown) {
            transactions.execute(status ->
                jdbc.update("update stock")); // finding
            transactions.executeWithoutResult(status -> unknown.run()); // finding
          }
        }
        """);
  }

  @Test
  void aChannelThatMayBeMadeBlockingAgainIsReported() {
    check(
        """
        class Dialler {
          void prepare(java.nio.channels.SocketChannel channel) throws IOException { channel.configureBlocking(false); }
          synchronized void dial(java.nio.channels.SocketChannel channel, SocketAddress peer) throws IOException {
            channel.configureBlocking(true);
            channel.connect(peer); // finding
          }
        }
        """);
  }

  private static void check(String snippet) {
    Project.of(snippet).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
