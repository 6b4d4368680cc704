package dev.threadlint.checks.rules.interrupts;

import static dev.threadlint.checks.catalog.RuleId.SWALLOWED_INTERRUPT;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class SwallowedInterruptTest {
  @Test
  void knowsWhenATaskEnds() {
    Project.of(
            """
            class Workers {
              volatile boolean running = true;
              BlockingQueue<Runnable> jobs;
              Executor pool;
              void start() {
                new Thread(this::drain).start();
                new Thread(() -> {
                  while (running) { try { jobs.take().run(); } catch (InterruptedException e) { running = false; } }
                }).start();
                pool.execute(() -> {
                  while (running) { try { jobs.take().run(); } catch (InterruptedException e) { e.printStackTrace(); } } // finding: neither rethrown nor restored
                });
                new Thread(() -> {
                  try { Thread.sleep(5); } catch (InterruptedException e) { e.printStackTrace(); } // finding
                  jobs.remove().run();
                }).start();
              }
              private void drain() {
                while (true) { try { jobs.take().run(); } catch (InterruptedException e) { break; } }
                jobs.clear();
              }
            }
            """)
        .option(Option.THOROUGH)
        .assertMarked(SWALLOWED_INTERRUPT);
  }

  @Test
  void seesTheFlagRestoredLaterOrByAHelper() {
    Project.of(
            """
            class Waits {
              static void restore() { Thread.currentThread().interrupt(); }
              void helper() { try { Thread.sleep(5); } catch (InterruptedException e) { restore(); } }
              void other(Thread worker) { try { worker.join(); } catch (InterruptedException e) { worker.interrupt(); } } // finding
              void deferred(CountDownLatch done) {
                boolean interrupted = false;
                try {
                  while (true) { try { done.await(); return; } catch (InterruptedException e) { interrupted = true; } }
                } finally {
                  if (interrupted) { restore(); }
                }
              }
            }
            """)
        .assertMarked(SWALLOWED_INTERRUPT);
  }

  private static final String LOOPS =
      """
      class Loops {
        volatile boolean stopped;
        final AtomicBoolean running = new AtomicBoolean();
        Runnable byField() {
          return () -> {
            while (!stopped) {
              try { Thread.sleep(5); } catch (InterruptedException e) { } %1$s
            }
          };
        }
        Runnable byAtomic() {
          return () -> {
            while (running.get()) {
              try { Thread.sleep(5); } catch (InterruptedException e) { } %1$s
            }
          };
        }
        Runnable byInterrupt() {
          return () -> {
            while (!Thread.currentThread().isInterrupted()) {
              try { Thread.sleep(5); } catch (InterruptedException e) { } // finding
            }
          };
        }
        public void onCallersThread() {
          while (!stopped) {
            try { Thread.sleep(5); } catch (InterruptedException e) { } // finding
          }
        }
      }
      """;

  @Test
  void byDefaultATaskMayStopByItsOwnFlag() {
    Project.of(LOOPS.formatted("")).assertMarked(SWALLOWED_INTERRUPT);
  }

  @Test
  void aThoroughCheckAlsoReportsALoopWithAFlag() {
    Project.of(LOOPS.formatted("// finding"))
        .option(Option.THOROUGH)
        .assertMarked(SWALLOWED_INTERRUPT);
  }

  @Test
  void anInterruptThatIsHandedOnAsTheOutcomeMakesANote() {
    Project.of(
            """
            public class Relay {
              Exception failure;
              public void toFuture(CountDownLatch done, CompletableFuture<String> answer) {
                try { done.await(); } catch (InterruptedException e) { answer.completeExceptionally(e); } // note: handed on
              }
              public void toField(CountDownLatch done) {
                try { done.await(); } catch (InterruptedException e) { failure = new IOException(e); } // note: handed on
              }
              public void onlyItsText(CountDownLatch done, CompletableFuture<String> answer) {
                try { done.await(); } catch (InterruptedException e) { answer.complete(e.getMessage()); } // finding
              }
              public void andWaitsAgain(CountDownLatch done) {
                while (done.getCount() > 0) {
                  try { done.await(); } catch (InterruptedException e) { failure = e; } // finding
                }
              }
            }
            """)
        .assertMarked(SWALLOWED_INTERRUPT);
  }

  @Test
  void onlyStartUpCodeMakesANote() {
    Project.of(
            """
            class Boot {
              Boot() { try { Thread.sleep(5); } catch (InterruptedException e) { } } // note: start-up
              static void abort() { throw new IllegalStateException(); }
              void thrown() { try { Thread.sleep(5); } catch (InterruptedException e) { abort(); } }
            }
            """)
        .assertMarked(SWALLOWED_INTERRUPT);
  }

  @Test
  void itNeedsALoopOrAFurtherWait() {
    Project.of(
            """
            class Jobs {
              BlockingQueue<String> queue;
              private void once() { try { Thread.sleep(5); } catch (InterruptedException e) { } } // note: no loop
              private void often() { try { Thread.sleep(5); } catch (InterruptedException e) { } } // finding
              private void first() { try { Thread.sleep(5); } catch (InterruptedException e) { } } // finding
              private void send(String text) { try { queue.put(text); } catch (InterruptedException e) { } } // finding
              private void retry() {
                for (int i = 0; i < 3; i++) {
                  try { queue.remove(); } catch (RuntimeException busy) {
                    try { Thread.sleep(5); } catch (InterruptedException e) { } // finding
                  }
                }
              }
              public void end(ExecutorService pool) {
                try { pool.awaitTermination(1, TimeUnit.DAYS); } catch (InterruptedException e) { pool.shutdownNow(); } // note: shutting
              }
              void start(ExecutorService pool) {
                pool.execute(() -> { once(); retry(); send("a"); queue.remove(); });
                pool.execute(() -> { while (queue.isEmpty()) often(); });
                pool.submit(() -> { first(); return queue.take(); });
              }
            }
            """)
        .assertMarked(SWALLOWED_INTERRUPT);
  }
}
