package dev.threadlint.checks.rules.locks;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.PERMIT_NOT_RELEASED;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class PermitNotReleasedTest {
  @Test
  void fixReleasesInAFinally() {
    String fixed =
        Project.of(
                """
                class Exports {
                  final Semaphore slots = new Semaphore(4);

                  void run(Runnable export) throws InterruptedException {
                    slots.acquire();
                    export.run();
                    slots.release();
                  }
                }
                """)
            .fixed(PERMIT_NOT_RELEASED);

    assertThat(fixed)
        .contains("try {\n      export.run();\n    } finally {\n      slots.release();");
  }

  @Test
  void returnBeforeTheHandOverLosesThePermit() {
    Project.of(
            """
            class Exports {
              final Semaphore slots = new Semaphore(4);
              void run(Executor pool, Runnable export, boolean due) {
                if (!slots.tryAcquire()) { // finding: A permit of 'slots' is lost when
                  return;
                }
                if (!due) {
                  return;
                }
                pool.execute(new Runnable() {
                  public void run() { try { export.run(); } finally { slots.release(); } }
                });
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void callbackMustAlsoRunOnFailure() {
    Project.of(
            """
            class Exports {
              final Semaphore slots = new Semaphore(4);
              void send(Supplier<CompletableFuture<Void>> export) throws InterruptedException {
                slots.acquire(); // finding: when the future fails
                export.get().thenRun(slots::release);
              }
              void resend(Supplier<CompletableFuture<Void>> export) throws InterruptedException {
                slots.acquire();
                export.get().whenComplete((result, failure) -> slots.release());
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void poolKeepsThePermitUntilTheObjectComesBack() {
    Project.of(
            """
            class Readers {
              private final Semaphore slots = new Semaphore(4);
              Reader borrow(Callable<Reader> opener) throws Exception {
                slots.acquire();
                try {
                  return opener.call();
                } catch (Exception e) {
                  slots.release();
                  throw e;
                }
              }
              void giveBack(Reader reader) { slots.release(); }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void acquiringEveryPermitToAwaitTheTasksIsNoLeak() {
    Project.of(
            """
            class Exports {
              void runAll(Executor pool, List<Runnable> exports) throws InterruptedException {
                Semaphore slots = new Semaphore(4);
                for (Runnable export : exports) {
                  slots.acquire();
                  pool.execute(() -> { try { export.run(); } finally { slots.release(); } });
                }
                slots.acquire(4);
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void swallowedExceptionIsNamedAsTheWayOut() {
    Project.of(
            """
            class Exports {
              final Semaphore slots = new Semaphore(4);
              void run(Callable<String> export) {
                slots.acquireUninterruptibly(); // finding: is lost when Callable.call throws
                try {
                  export.call();
                  slots.release();
                } catch (Exception e) {
                  return;
                }
              }
              void retry(Callable<String> export) {
                slots.acquireUninterruptibly(); // note: is caught
                try { export.call(); } catch (Exception e) { }
                slots.release();
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void wrapperThatIsNeverUsedCannotRelease() {
    Project.of(
            """
            class Exports {
              static class Ticket {
                final Semaphore slots;
                Ticket(Semaphore slots) { this.slots = slots; }
                void giveBack() { slots.release(); }
              }
              final Semaphore slots = new Semaphore(4);
              final List<Ticket> open = new ArrayList<>();

              void late(boolean expired) throws InterruptedException {
                slots.acquire(); // finding: the throw on line
                Ticket ticket = new Ticket(slots);
                if (expired) throw new IllegalStateException();
                open.add(ticket);
              }

              void listedFirst(boolean expired) throws InterruptedException {
                slots.acquire();
                open.add(new Ticket(slots));
                if (expired) throw new IllegalStateException();
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }

  @Test
  void releaserKnowsOnlyOfWhatIsQueuedForIt() {
    Project.of(
            """
            class Outbox {
              final Semaphore slots = new Semaphore(4);
              final Queue<String> unconfirmed = new ConcurrentLinkedQueue<>();

              void send(String text, Runnable flush) throws InterruptedException {
                slots.acquire(); // finding: is lost when
                if (text.isEmpty()) return;
                try {
                  unconfirmed.add(text);
                  flush.run();
                } catch (RuntimeException e) {
                  slots.release();
                }
              }

              void checkedFirst(String text, Runnable flush) throws InterruptedException {
                if (text.isEmpty()) return;
                slots.acquire();
                try {
                  unconfirmed.add(text);
                  flush.run();
                } catch (RuntimeException e) {
                  slots.release();
                }
              }

              void confirmed() {
                if (unconfirmed.poll() != null) slots.release();
              }
            }
            """)
        .assertMarked(PERMIT_NOT_RELEASED);
  }
}
