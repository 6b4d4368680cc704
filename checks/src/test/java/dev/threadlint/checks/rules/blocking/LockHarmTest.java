package dev.threadlint.checks.rules.blocking;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_UNDER_LOCK;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who is held up by blocking under a lock, and when nobody is shown to be. */
class LockHarmTest {
  private static final String LINK =
      """
      class Link {
        final OutputStream out;
        int served;
        Link(Socket socket) throws IOException { out = socket.getOutputStream(); }
        private void write(byte[] frame) throws IOException { out.write(frame); }
        synchronized void send(byte[] frame) throws IOException { write(frame); } // %s
        synchronized void close() throws IOException { out.close(); }
        %s
      }
      """;

  @Test
  void regionsThatAllComeForTheSameFileWorkHoldNobodyElseUp() {
    String store =
        """
        class Keys {
          String home;
          int served;
          private byte[] load() throws IOException { return java.nio.file.Files.readAllBytes(java.nio.file.Path.of(home)); }
          synchronized byte[] key() throws IOException { return load(); } // %1$s
          synchronized boolean isEmpty() throws IOException { return load().length == 0; } // %1$s
          %2$s
        }
        """;
    Project.of(store.formatted("note: serialise that very", ""))
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
    Project.of(
            store.formatted(
                "finding: Keys.count needs too", "synchronized void count() { served++; }"))
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void theLockOfAConnectionIsThereForIt() {
    Project.of(
            """
            abstract class Pooled implements java.sql.Connection {
              final Lock lock = new ReentrantLock();
              java.sql.Connection inner;
              int uses;
              public void commit() throws java.sql.SQLException {
                lock.lock();
                try { inner.commit(); } finally { lock.unlock(); } // note: serialise that very
              }
              public int uses() { lock.lock(); try { return uses; } finally { lock.unlock(); } }
            }
            """,
            """
            class Ledger {
              final Lock lock = new ReentrantLock();
              java.sql.Connection inner;
              int uses;
              public void commit() throws java.sql.SQLException {
                lock.lock();
                try { inner.commit(); } finally { lock.unlock(); } // finding: Ledger.uses needs too
              }
              public int uses() { lock.lock(); try { return uses; } finally { lock.unlock(); } }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }

  @Test
  void anotherClassesWaitForItsOwnStateIsANoteButItsPauseIsShown() {
    Project.of(
            """
            class Sender {
              public synchronized void send(Credit credit) throws Exception { credit.take(); } // note: a certain state
              public synchronized void retry(Pause pause) throws Exception { pause.take(); } // finding
            }
            """,
            """
            class Credit {
              int left;
              synchronized void take() throws Exception { while (left == 0) wait(); left--; }
              synchronized void give() { left++; notifyAll(); }
            }
            """,
            "class Pause { synchronized void take() throws Exception { wait(1000); } }")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aCalleesErrorHandlingIsANoteButItsBackOffIsShown() {
    check(
        """
        class Job {
          private void work(Runnable step) { try { step.run(); } catch (RuntimeException e) { new File("lock").delete(); } }
          private void retry(Runnable step) throws Exception { try { step.run(); } catch (RuntimeException e) { Thread.sleep(50); } }
          public synchronized void once(Runnable step) { work(step); } // note: after an exception
          public synchronized void again(Runnable step) throws Exception { retry(step); } // finding: Sleep
        }
        """);
  }

  @Test
  void aCalleeThatEndsItsThreadsIsShuttingDown() {
    Project.of(
            "class Server { public synchronized void halt(Listeners all) throws Exception { all.halt(); } } // note: shut down",
            """
            class Listeners {
              final List<Thread> threads = new ArrayList<>();
              void halt() throws Exception { for (Thread each : threads) { each.interrupt(); each.join(); } }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aGetterThatHasOtherCodeSetItsFieldRunsOnce() {
    check(
        """
        class Agent {
          static Object handle;
          public static void attached(Object given) { handle = given; }
          private static void attach() throws Exception { new File("agent.jar").createNewFile(); }
          public static synchronized Object handle() throws Exception {
            if (handle != null) return handle;
            attach(); // note: runs once
            return handle;
          }
        }
        """);
  }

  @Test
  void aMapThatTheMethodHasJustMadeHasNoOtherWriter() {
    Project.of(
            """
            class Sizes {
              public Object of(String name) {
                return new ConcurrentHashMap<String, Boolean>().computeIfAbsent(name, key -> new File(key).delete()); // note: no other writer
              }
            }
            """)
        .assertMarked(dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_MAP_COMPUTE);
  }

  @Test
  void aMonitorThatOnlySerialisesItsStreamIsANote() {
    check(LINK.formatted("note: serialise that very", ""));
  }

  @Test
  void aMonitorThatAlsoGuardsOtherWorkIsShown() {
    check(LINK.formatted("finding: Network IO", "synchronized int next() { return ++served; }"));
  }

  @Test
  void withPinningThePurposeExcusesNoNetworkIo() {
    Project.of(LINK.formatted("finding: Network IO", ""))
        .option(Option.PINNING)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aMonitorThatOnlySerialisesItsFileIsANote() {
    check(
        """
        class Journal {
          Path file;
          private void write(String text) throws IOException { Files.writeString(file, text); }
          synchronized void append(String text) throws IOException { write(text); } // note: serialise that very
        }
        """);
  }

  @Test
  void aConnectionIsNotThePurposeOfAMonitorThatGuardsWhatIsFetched() {
    check(
        """
        class Rates {
          static class Client {
            final InputStream in;
            Client(Socket socket) throws IOException { in = socket.getInputStream(); }
            int fetch() throws IOException { return in.read(); }
          }
          final Object wire = new Object();
          Client client;
          int rate;
          synchronized void refresh() throws IOException { rate = client.fetch(); } // finding
          int ask() throws IOException { synchronized (wire) { return client.fetch(); } } // note: serialise that very
        }
        """);
  }

  @Test
  void theMessageNamesAMethodThatOnlyNeedsTheMonitor() {
    check(
        """
        class Cart {
          int total;
          synchronized void pay() throws Exception { Thread.sleep(1); } // finding: which Cart.total needs too
          synchronized void refund() throws Exception { Thread.sleep(1); } // finding: which Cart.total needs too
          synchronized int total() { return total; }
        }
        """);
  }

  @Test
  void aWaitForAThreadThatNeedsTheMonitorHangs() {
    Finding finding =
        Project.of(
                """
                class Pump {
                  final Thread worker = new Thread(() -> step());
                  int steps;
                  synchronized void step() { steps++; }
                  synchronized void halt() throws Exception { worker.join(); }
                }
                """)
            .finding(BLOCKING_IN_SYNCHRONIZED);

    assertThat(finding.message())
        .isEqualTo("Wait while holding 'this', which the awaited thread needs in Pump.step");
    assertThat(finding.grade().harm()).isEqualTo(Harm.HANG);
  }

  @Test
  void aRegionsCallsShareOneCauseAndFileIoIsTheLesserHarm() {
    List<Finding> findings =
        Project.of(
                """
                class Cart {
                  synchronized void pay(Path receipt) throws Exception {
                    Files.writeString(receipt, "");
                    new Socket("bank", 1);
                  }
                }
                """)
            .findings(BLOCKING_IN_SYNCHRONIZED);

    assertThat(findings.stream().map(each -> each.grade().harm()))
        .containsExactly(Harm.DELAY, Harm.STALL);
    assertThat(findings.get(0).grade().cause()).isNotNull();
    assertThat(findings.get(0).grade().cause()).isEqualTo(findings.get(1).grade().cause());
  }

  @Test
  void aLockThatIsOnlyEverTriedIsANote() {
    Project.of(
            """
            class Refresher {
              private final Lock lock = new ReentrantLock();
              void refresh() throws Exception {
                if (lock.tryLock()) {
                  try { Thread.sleep(1); } finally { lock.unlock(); } // note: only ever tried
                }
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }

  private static void check(String snippet) {
    Project.of(snippet).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
