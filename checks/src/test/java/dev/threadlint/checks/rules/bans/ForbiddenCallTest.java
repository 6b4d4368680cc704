package dev.threadlint.checks.rules.bans;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.FORBIDDEN_CALL;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNUSED_SUPPRESSION;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class ForbiddenCallTest {
  @Test
  void callsConstructorsAndReferencesCount() {
    Project.of(
            """
            class Jobs {
              void start(Runnable job) {
                Executors.newCachedThreadPool(); // finding: Pools come from Pools.named.
                IntFunction<Executor> pools = Executors::newFixedThreadPool; // finding
                Executors.callable(job);
                Executors.newWorkStealingPool();
                new Thread(job).start(); // finding: new Thread, which this project forbids
                ThreadFactory threads = Thread::new; // finding: Submit a task.
                new Thread("job") {}.start(); // finding: new Thread
                new Worker().start();
              }

              class Worker extends Thread {
                Worker() {
                  super("worker"); // finding
                }
              }

              @SuppressThreadlint(value = "ForbiddenCall", reason = "The factory for all pools")
              static Executor named() {
                return Executors.newCachedThreadPool();
              }
            }
            """)
        .model(
            """
            [forbidden Pools come from Pools.named.]
            java.util.concurrent.Executors#new*
            !java.util.concurrent.Executors#newWorkStealingPool
            [forbidden Submit a task.]
            java.lang.Thread#new
            """)
        .assertMarked(FORBIDDEN_CALL, UNUSED_SUPPRESSION);
  }

  @Test
  void subtypesAndAnnotatedMethodsCount() {
    Project.of(
            """
            class Jobs {
              @interface Internal {}

              @Internal
              void reset() {}

              void run(FutureTask<String> task) throws Exception {
                task.get(); // finding: lists it under [forbidden]
                task.get(1, TimeUnit.SECONDS);
                reset(); // finding
              }
            }
            """)
        .model("[forbidden]\njava.util.concurrent.Future#get()\n@shop.Jobs.Internal")
        .assertMarked(FORBIDDEN_CALL);
  }

  @Test
  void theAdviceStaysAsItIsWritten() {
    Finding finding =
        Project.of("class Jobs { void run() { Thread.yield(); } }")
            .model(
                "\uFEFF[Forbidden See ADR #12: use Backoff.of(int[]) <now>] # why\r\njava.lang.Thread#yield\r\n")
            .finding(FORBIDDEN_CALL);

    assertThat(finding.remedy()).isEqualTo("See ADR #12: use Backoff.of(int[]) <now>");
  }

  @Test
  void aBanHidesNothingFromOtherRules() {
    Project.of(
            """
            class Jobs {
              static final int SIZE = size();

              Queue<String> waiting = new LinkedBlockingQueue<>(SIZE); // finding

              static int size() {
                return Integer.MAX_VALUE;
              }
            }
            """)
        .model("[forbidden]\nshop.Jobs#size")
        .assertMarked(UNBOUNDED_QUEUE);
  }
}
