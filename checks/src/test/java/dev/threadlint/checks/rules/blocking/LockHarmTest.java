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
