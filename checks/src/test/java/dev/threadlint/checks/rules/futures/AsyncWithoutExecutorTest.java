package dev.threadlint.checks.rules.futures;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.ASYNC_WITHOUT_EXECUTOR;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class AsyncWithoutExecutorTest {
  @Test
  void offersNoExecutorThatIsNoPool() {
    assertThat(
            Project.of(
                    """
            class Stages {
              static class Delayed {
                final Executor later = CompletableFuture.delayedExecutor(1, TimeUnit.HOURS);
                Object start(Runnable job) { return CompletableFuture.runAsync(job); }
              }
              static class Direct {
                final Executor now = Runnable::run;
                Object start(Runnable job) { return CompletableFuture.runAsync(job); }
              }
            }
            """)
                .findings(ASYNC_WITHOUT_EXECUTOR)
                .stream()
                .map(Finding::fix)
                .distinct()
                .toList())
        .containsExactly(List.of());
  }
}
