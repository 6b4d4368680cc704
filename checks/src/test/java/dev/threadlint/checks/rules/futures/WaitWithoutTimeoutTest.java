package dev.threadlint.checks.rules.futures;

import static dev.threadlint.checks.catalog.RuleId.WAIT_WITHOUT_TIMEOUT;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class WaitWithoutTimeoutTest {
  @Test
  void leavesAloneWaitsThatEndInTime() {
    Project.of(
            """
            class Quotes {
              interface Gateway { Future<String> ask(long timeoutMillis); }
              String plain(Future<String> quote) throws Exception { return quote.get(); } // finding: Future.get waits
              String given(Gateway gateway, long timeout) throws Exception { return gateway.ask(timeout).get(); }
              String optional(Future<String> quote, long seconds) throws Exception {
                return seconds > 0 ? quote.get(seconds, TimeUnit.SECONDS) : quote.get();
              }
              void script(Process shell, Thread reader) throws Exception {
                shell.waitFor(); // finding: Process.waitFor
                reader.join();
              }
              String next(CompletionService<String> quotes) throws Exception { return quotes.take().get(); }
              void all(ExecutorService pool, List<Callable<String>> asks) throws Exception {
                for (Future<String> quote : pool.invokeAll(asks, 1, TimeUnit.SECONDS)) { quote.get(); }
              }
            }
            """)
        .assertMarked(WAIT_WITHOUT_TIMEOUT);
  }

  @Test
  void aWaitThatOthersChooseOrThatHoldsUpNobodyIsANote() {
    Project.of(
            """
            class Service {
              interface Client { Future<String> ask(); }
              private final CountDownLatch ended = new CountDownLatch(1);
              public void linger() throws InterruptedException { ended.await(); } // note: its caller or a setting
              String ask(Client client) throws Exception { return client.ask().get(); } // note: a time limit of its own
              public static void main(String[] args) throws Exception { Thread.currentThread().join(); } // note: start-up
            }
            """)
        .assertMarked(WAIT_WITHOUT_TIMEOUT);
  }
}
