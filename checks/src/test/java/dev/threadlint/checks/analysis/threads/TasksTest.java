package dev.threadlint.checks.analysis.threads;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.harness.Snippet;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class TasksTest {
  /** The answer for the body of each {@code System.gc()}. */
  private static <T> List<T> ask(String code, BiFunction<Tasks, Body, T> question) {
    return Snippet.answers(
        code, "gc", (program, call) -> question.apply(Tasks.of(program), call.body()));
  }

  @Test
  void aFunctionIsATaskUnlessItRunsOnTheSpot() {
    String code =
        """
            class Jobs {
              void a(Executor pool) { pool.execute(() -> System.gc()); }
              void b() { CompletableFuture.supplyAsync(() -> { System.gc(); return 1; }); }
              void c() { now(() -> System.gc()); }
              void now(Runnable job) { job.run(); System.gc(); }
              @org.springframework.scheduling.annotation.Async public void d() { System.gc(); }
            }
            """;

    assertThat(ask(code, Tasks::isTask)).containsExactly(true, true, false, false, true).inOrder();
  }

  @Test
  void findsTheSubmitterOfALambdaAndOfAnObject() {
    String code =
        """
            class Jobs {
              void a(ExecutorService pool) { pool.submit(() -> System.gc()); }
              void b(Executor pool) { pool.execute(new Job()); }
              static class Job implements Runnable { public void run() { System.gc(); } }
            }
            """;

    assertThat(ask(code, (tasks, body) -> tasks.submittersOf(body).get(0).name()))
        .containsExactly("submit", "execute")
        .inOrder();
  }

  @Test
  void aHelperHasItsOwnThreadOnlyIfEveryCallerHas() {
    String code =
        """
            class Jobs {
              void start(Executor pool) {
                new Thread(() -> { own(); shared(); }).start();
                pool.execute(this::shared);
              }
              private void own() { System.gc(); }
              private void shared() { System.gc(); }
            }
            """;

    assertThat(ask(code, Tasks::hasOwnThread)).containsExactly(true, false).inOrder();
  }
}
