package dev.threadlint.checks.rules.futures;

import static dev.threadlint.checks.catalog.RuleId.IGNORED_ASYNC_FAILURE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class IgnoredAsyncFailureTest {
  @Test
  void followsAChainThroughHelpers() {
    Project.of(
            """
            class Receipts {
              Executor pool;
              Runnable send;
              CompletableFuture<Void> bare() { return CompletableFuture.runAsync(send, pool); }
              CompletableFuture<Void> handled() { return bare().exceptionally(failure -> null); }
              void dropped() { bare(); } // finding: the future of bare is dropped
              void fine() { handled().thenRun(() -> System.out.println("sent")); }
              void late() { handled().thenRun(send); } // finding: end the chain with
              void limited(CompletableFuture<String> theirs) { theirs.orTimeout(1, TimeUnit.SECONDS); }
              void each(List<Runnable> jobs, ExecutorService workers) { jobs.forEach(workers::submit); } // finding: Use execute
              void task(FutureTask<String> job, ExecutorService workers) { workers.submit(job); }
            }
            """)
        .assertMarked(IGNORED_ASYNC_FAILURE);
  }

  @Test
  void namesTheCallThatThrowsOrIsANote() {
    Project.of(
            """
            class Receipts {
              ExecutorService pool;
              void io(Path file) { pool.submit(() -> Files.readString(file)); } // finding: Files.readString can throw
              void memory(List<String> sent) { pool.submit(() -> sent.add("a")); } // note: nothing shows that List.add throws
              void caught() { pool.submit(() -> pause()); } // note: nothing shows that Receipts.pause throws
              void pause() { try { Thread.sleep(5); } catch (InterruptedException e) { Thread.currentThread().interrupt(); } }
            }
            """)
        .assertMarked(IGNORED_ASYNC_FAILURE);
  }

  @Test
  void theFailureMustReallyEscape() {
    Project.of(
            """
            class Jobs {
              interface Sink { void take(); void end(); }
              static class Quiet implements Sink { public void take() {} public void end() {} }
              static class Relay implements Sink { Runnable next; public void take() { next.run(); } public void end() {} }
              ExecutorService pool;
              Runnable alarm;
              void fail(boolean bad) { if (bad) throw new IllegalStateException(); }
              void guarded(Runnable work) { try { work.run(); } catch (Throwable e) { alarm.run(); } }
              void bare(Runnable work) { work.run(); }
              void caught() { pool.submit(() -> guarded(() -> fail(true))); } // note: nothing shows
              void escapes() { pool.submit(() -> bare(() -> fail(true))); } // finding
              void oneOfSeveral(Sink sink) { pool.submit(() -> sink.take()); } // note: nothing shows
            }
            """)
        .assertMarked(IGNORED_ASYNC_FAILURE);
  }
}
