package dev.threadlint.checks.rules.pools;

import static dev.threadlint.checks.catalog.RuleId.UNNAMED_THREADS;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class UnnamedThreadsTest {
  @Test
  void knowsWhoNamesTheThreads() {
    Project.of(
            """
            import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
            class Pools {
              @org.springframework.context.annotation.Bean
              Executor mail() { return new ThreadPoolTaskExecutor(); }
              Executor plain() { return new ThreadPoolTaskExecutor(); } // finding: does not name its threads
              Executor standard() { return Executors.newCachedThreadPool(Executors.defaultThreadFactory()); } // finding
              Executor later(ThreadFactory names) {
                ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1);
                pool.setThreadFactory(names);
                return pool;
              }
            }
            """)
        .assertMarked(UNNAMED_THREADS);
  }
}
