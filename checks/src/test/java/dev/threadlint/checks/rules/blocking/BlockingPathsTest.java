package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

/** Which paths to a blocking call count, and which one is shown. */
class BlockingPathsTest {
  @Test
  void conditionsInOwnCodeLeaveACallShown() {
    check(
        """
        class Cart {
          boolean a, b, c, d, e, f, g;
          void settle() throws Exception { if (a && b && c && d && e && f && g) retry(); }
          void retry() throws Exception { try { toString(); } catch (RuntimeException x) { Thread.sleep(1); } }
          synchronized void pay() throws Exception { settle(); } // finding: Sleep
        }
        """);
  }

  @Test
  void theChainLeadsToTheWorstCause() {
    check(
        """
        class Cart {
          boolean remote;
          void settle(Path receipt) throws Exception {
            Files.writeString(receipt, "paid");
            Thread.sleep(1);
            if (remote) new Socket("bank", 1);
          }
          synchronized void pay(Path receipt) throws Exception { settle(receipt); } // finding: Network IO
        }
        """);
  }

  @Test
  void whatACalleeDoesOnFirstUseIsANote() {
    check(
        """
        class Cart {
          Socket bank;
          boolean fresh = true;
          final Map<Path, String> texts = new HashMap<>();
          final Map<String, Socket> peers = new HashMap<>();
          void connect() throws Exception { if (bank == null) bank = new Socket("bank", 1); }
          void forget() { bank = null; }
          void warmUp() throws Exception { if (fresh) { fresh = false; Thread.sleep(1); } }
          void read(Path file) throws Exception { if (texts.get(file) == null) texts.put(file, Files.readString(file)); }
          void dial(String host) throws Exception { if (peers.get(host) == null) peers.put(host, new Socket(host, 1)); }
          synchronized void pay(Path file, String host) throws Exception {
            connect(); // note: first use
            warmUp(); // note: first use
            read(file); // note: first use
            dial(host); // finding: Network IO
          }
        }
        """);
  }

  @Test
  void aLibrarysSidePathIsANote() {
    Project.of(
            """
            class Cart {
              synchronized void pay(org.lib.Cache cache) throws Exception {
                cache.put(); // note: side path
                cache.repair(); // note: side path
                cache.drain(); // finding: Sleep
                cache.fetch(); // finding: Network IO
              }
            }
            """)
        .jar(
            """
            package org.lib;
            public class Cache {
              boolean full;
              public void put() throws Exception { if (full) Thread.sleep(1); }
              public void repair() throws Exception { try { toString(); } catch (RuntimeException e) { new Socket("a", 1); } }
              public void drain() throws Exception { Thread.sleep(1); }
              public void fetch() throws Exception { if (full) new Socket("a", 1); }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aWaitWithNothingShownToWaitForIsANote() {
    check(
        """
        class Cart {
          static class Timer extends Thread {}
          static class Worker extends Thread {}
          static class Reply { Future<?> done; void await() throws Exception { done.get(); } }
          void begin(Worker worker) { worker.start(); }
          synchronized void pay(Timer timer, Worker worker, Reply reply) throws Exception {
            timer.join(); // note: nothing is seen to start
            worker.join(); // finding
            reply.await(); // note: may be done
          }
        }
        """);
  }

  @Test
  void whatOnlyAConstructorReachesIsANote() {
    check(
        """
        class Cart {
          Cart() throws Exception { load(); }
          private synchronized void load() throws Exception { Thread.sleep(1); } // note: start-up
        }
        """);
  }

  @Test
  void anUnconditionalChainPassesAnyNumberOfMonitors() {
    StringBuilder text = new StringBuilder("class Cart {\n  Future<?> reply;\n");
    text.append("  void step0() throws Exception { reply.get(); }\n");
    for (int i = 1; i < 10; i++) {
      text.append(
          "  final Object lock%1$d = new Object(); void step%1$d() throws Exception { synchronized (lock%1$d) { step%2$d(); } } // finding\n"
              .formatted(i, i - 1));
    }

    check(text + "}");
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
  void implementationsBlockTogetherWhateverTheirKinds() {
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
