package dev.threadlint.checks.rules.fixes;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.ASYNC_WITHOUT_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.SWALLOWED_INTERRUPT;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fix is offered only where it is surely right. Each result is compiled and checked again. */
class FixesTest {
  @Test
  void movesAnUnlockIntoFinally() {
    assertFix(
        UNLOCK_OUTSIDE_FINALLY,
        """
        class Stock {
          final Lock lock = new ReentrantLock();
          void take(Runnable work) {
            lock.lock();
            // Keep this comment.
            work.run(); // And this.

            work.run();
            lock.unlock();
          }
        }
        """,
        """
        class Stock {
          final Lock lock = new ReentrantLock();
          void take(Runnable work) {
            lock.lock();
            // Keep this comment.
            try {
              work.run(); // And this.

              work.run();
            } finally {
              lock.unlock();
            }
          }
        }
        """);
  }

  @Test
  void takesTheReturnOfALocalAlongAndKeepsTabs() {
    assertFix(
        UNLOCK_OUTSIDE_FINALLY,
        """
        class Stock {
        \tString take(Lock lock, Supplier<String> work) {
        \t\tlock.lock();
        \t\tString item = work.get();
        \t\tlock.unlock();
        \t\treturn item;
        \t}
        }
        """,
        """
        class Stock {
        \tString take(Lock lock, Supplier<String> work) {
        \t\tlock.lock();
        \t\ttry {
        \t\t\tString item = work.get();
        \t\t\treturn item;
        \t\t} finally {
        \t\t\tlock.unlock();
        \t\t}
        \t}
        }
        """);
  }

  @Test
  void wrapsTheBlockThatTryLockGuards() {
    assertThat(
            method("if (lock.tryLock()) {\n      work.run();\n      lock.unlock();\n    }")
                .fixed(UNLOCK_OUTSIDE_FINALLY))
        .contains("} finally {\n        lock.unlock();");
  }

  @Test
  void twoLocksAreNotRewrittenOverEachOther() {
    Project project =
        method(
            "lock.lock();\n    other.lock();\n    work.run();\n    other.unlock();\n    lock.unlock();");

    assertThat(project.fixed(UNLOCK_OUTSIDE_FINALLY)).contains("} finally {\n      lock.unlock();");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // Later code uses a local that would move into the try.
        "String text = work.toString();\n    work.run();\n    lock.unlock();\n    System.out.println(text);",
        // The finally would unlock a second time.
        "if (work.equals(this)) {\n      lock.unlock();\n      return;\n    }\n    work.run();\n    lock.unlock();",
        // The lock is named through a local that would move into the try.
        "Lock alias = lock;\n    work.run();\n    alias.unlock();",
        // There is no unlock to move.
        "work.run();"
      })
  void leavesAnUnlockThatCannotSimplyMove(String rest) {
    Project project = method("lock.lock();\n    " + rest);

    assertThat(project.findings(UNLOCK_OUTSIDE_FINALLY).get(0).fix()).isEmpty();
  }

  @Test
  void movesARemoveIntoFinally() {
    assertThat(
            method("USER.set(\"ann\");\n    work.run();\n    USER.remove();")
                .fixed(THREAD_LOCAL_WITHOUT_REMOVE))
        .contains(
            "USER.set(\"ann\");\n    try {\n      work.run();\n    } finally {\n      USER.remove();\n    }");
  }

  @Test
  void writesRemoveForSetNull() {
    assertThat(
            method("USER.set(\"ann\");\n    try { work.run(); } finally { USER.set(null); }")
                .fixed(THREAD_LOCAL_WITHOUT_REMOVE))
        .contains("finally { USER.remove(); }");
  }

  @Test
  void keepsSetNullWhereRemoveWouldBringAnInitialValueBack() {
    Project project =
        Project.of(
            """
            class Stock {
              static final ThreadLocal<String> USER = ThreadLocal.withInitial(() -> "guest");
              String take(Runnable work) {
                USER.set("ann");
                try { work.run(); } finally { USER.set(null); }
                return USER.get();
              }
            }
            """);

    assertThat(project.finding(THREAD_LOCAL_WITHOUT_REMOVE).fix()).isEmpty();
  }

  @Test
  void keepsWindowsLineEnds() {
    String fixed =
        Project.of(
                """
                class Stock {
                  void take(Lock lock, Runnable work) {
                    lock.lock();
                    work.run();

                    work.run();
                    lock.unlock();
                  }
                }
                """
                    .replace("\n", "\r\n"))
            .fixed(UNLOCK_OUTSIDE_FINALLY);

    assertThat(fixed)
        .contains("try {\r\n      work.run();\r\n\r\n      work.run();\r\n    } finally {\r\n");
  }

  @Test
  void choosesNoExecutorAndRestoresNoInterrupt() {
    List<Finding> findings =
        Project.of(
                """
                class Quotes {
                  Object price(Executor pool) { return CompletableFuture.supplyAsync(() -> 1); }
                  void nap() { try { Thread.sleep(5); } catch (InterruptedException e) {} }
                }
                """)
            .findings(ASYNC_WITHOUT_EXECUTOR, SWALLOWED_INTERRUPT);

    assertThat(findings.stream().map(each -> each.fix().size())).containsExactly(0, 0);
  }

  @Test
  void inventsNoCapacity() {
    List<Finding> findings =
        method("new LinkedBlockingQueue<>();\n    Executors.newCachedThreadPool();")
            .findings(UNBOUNDED_QUEUE, UNBOUNDED_EXECUTOR);

    assertThat(findings.stream().map(each -> each.fix().size())).containsExactly(0, 0);
  }

  private static Project method(String statements) {
    return Project.of(
        """
        class Stock {
          static final ThreadLocal<String> USER = new ThreadLocal<>();
          final Lock lock = new ReentrantLock(), other = new ReentrantLock();
          public void take(Runnable work) {
            %s
          }
        }
        """
            .formatted(statements));
  }

  private static void assertFix(RuleId rule, String before, String after) {
    assertThat(Project.of(before).fixed(rule)).isEqualTo(after);
  }
}
