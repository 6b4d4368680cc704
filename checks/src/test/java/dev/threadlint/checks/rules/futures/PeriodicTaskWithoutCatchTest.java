package dev.threadlint.checks.rules.futures;

import static dev.threadlint.checks.catalog.RuleId.PERIODIC_TASK_WITHOUT_CATCH;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class PeriodicTaskWithoutCatchTest {
  @Test
  void judgesATemplateTaskByItsOwnStep() {
    Project.of(
            """
            class Jobs {
              abstract static class Job implements Runnable {
                abstract void step();
                @Override public void run() { step(); }
              }
              void start(ScheduledExecutorService timer, Runnable work, Map<String, Long> seen) {
                timer.scheduleAtFixedRate(new Job() { void step() { work.run(); } }, 1, 1, TimeUnit.HOURS); // finding: does not catch
                timer.scheduleAtFixedRate(new Job() {
                  void step() { try { work.run(); } catch (RuntimeException e) { e.printStackTrace(); } }
                }, 1, 1, TimeUnit.HOURS);
                timer.scheduleAtFixedRate(seen::clear, 1, 1, TimeUnit.HOURS);
                timer.scheduleAtFixedRate(() -> check(seen), 1, 1, TimeUnit.HOURS);
              }
              void check(Map<String, Long> seen) {
                assert !seen.isEmpty();
              }
            }
            """)
        .assertMarked(PERIODIC_TASK_WITHOUT_CATCH);
  }

  @Test
  void knowsAGuardFromAHandlerThatThrowsOn() {
    Project.of(
            """
            class Jobs {
              static Runnable guarded(Runnable task) {
                return () -> { try { task.run(); } catch (Throwable e) { e.printStackTrace(); } };
              }
              void locked(Runnable work) {
                synchronized (this) { try { work.run(); } catch (Exception e) { e.printStackTrace(); } }
              }
              void loud(Runnable work) { try { work.run(); } catch (Exception e) { throw new IllegalStateException(e); } }
              void reading(Path file) { try (Reader in = Files.newBufferedReader(file)) { in.read(); } catch (Exception e) { e.printStackTrace(); } }
              void start(ScheduledExecutorService timer, Runnable work, Path file) {
                timer.scheduleWithFixedDelay(guarded(() -> work.run()), 1, 1, TimeUnit.HOURS);
                timer.scheduleWithFixedDelay(() -> locked(work), 1, 1, TimeUnit.HOURS);
                timer.scheduleWithFixedDelay(() -> reading(file), 1, 1, TimeUnit.HOURS);
                timer.scheduleWithFixedDelay(() -> loud(work), 1, 1, TimeUnit.HOURS); // finding
              }
            }
            """)
        .assertMarked(PERIODIC_TASK_WITHOUT_CATCH);
  }

  @Test
  void parsingOfUnknownTextCanThrow() {
    Project.of(
            """
            class Sweeper {
              long oldest;
              void start(ScheduledExecutorService timer, Map<String, String> stamps) {
                timer.scheduleAtFixedRate(() -> oldest = Long.parseLong(stamps.get("first")), 1, 1, TimeUnit.HOURS); // finding: Long.parseLong
                timer.scheduleAtFixedRate(() -> oldest = Long.parseLong("12"), 1, 1, TimeUnit.HOURS);
                timer.scheduleAtFixedRate(() -> {
                  try { oldest = Long.parseLong(stamps.get("first")); } catch (NumberFormatException e) { oldest = 0; }
                }, 1, 1, TimeUnit.HOURS);
              }
            }
            """)
        .assertMarked(PERIODIC_TASK_WITHOUT_CATCH);
  }
}
