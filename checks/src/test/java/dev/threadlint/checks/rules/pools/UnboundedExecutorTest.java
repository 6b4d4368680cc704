package dev.threadlint.checks.rules.pools;

import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_EXECUTOR;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class UnboundedExecutorTest {
  @Test
  void reportsASubclassWhereItsMaximumIsDecided() {
    Project.of(
            """
            class Pools {
              static class Sized extends ThreadPoolExecutor {
                Sized(int max) { super(0, max, 1, TimeUnit.MINUTES, new SynchronousQueue<>()); }
              }
              static class Endless extends Sized {
                Endless() { super(Integer.MAX_VALUE); } // finding: starts threads without limit
              }
              Executor small() { return new Sized(8); }
              Executor large() { return new Sized(Integer.MAX_VALUE); } // finding: new Sized
              Executor endless() { return new Endless(); }
            }
            """)
        .assertMarked(UNBOUNDED_EXECUTOR);
  }

  @Test
  void readsTheSetUpOfSpringSubclasses() {
    Project.of(
            """
            import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
            class Pools {
              static class Traced extends ThreadPoolTaskExecutor {}
              static class Sized extends ThreadPoolTaskExecutor {
                Sized(int capacity) { setMaxPoolSize(4); setQueueCapacity(capacity); }
              }
              static class Late extends ThreadPoolTaskExecutor {
                @Override public void afterPropertiesSet() { setMaxPoolSize(4); setQueueCapacity(9); super.afterPropertiesSet(); }
              }
              @org.springframework.stereotype.Component
              static class Bean extends ThreadPoolTaskExecutor {} // finding: queues tasks without limit
              Executor traced() { return new Traced(); } // finding: new Traced queues
              Executor bounded() { Traced pool = new Traced(); pool.setQueueCapacity(9); pool.setMaxPoolSize(4); return pool; }
              Executor sized() { return new Sized(9); }
              Executor direct() { return new Sized(Integer.MAX_VALUE); } // finding: queues tasks
              Executor late() { return new Late(); }
              Executor anonymous() { return new ThreadPoolTaskExecutor() {{ setMaxPoolSize(4); setQueueCapacity(9); }}; }
            }
            """)
        .assertMarked(UNBOUNDED_EXECUTOR);
  }

  @Test
  void followsTheSetUpThroughFieldsHelpersAndFactories() {
    Project.of(
            """
            import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
            class Pools {
              private final ThreadPoolTaskExecutor kept = new ThreadPoolTaskExecutor();
              private final ThreadPoolTaskExecutor shown = new ThreadPoolTaskExecutor();
              private final ThreadPoolTaskExecutor forgotten = new ThreadPoolTaskExecutor(); // finding
              ThreadPoolTaskExecutor shown() { return shown; }
              void start() { bound(kept); shown().setQueueCapacity(9); shown().setMaxPoolSize(4); named(forgotten); }
              static void bound(ThreadPoolTaskExecutor pool) { pool.setQueueCapacity(9); pool.setMaxPoolSize(4); }
              static ThreadPoolTaskExecutor named(ThreadPoolTaskExecutor pool) { pool.setBeanName("a"); return pool; }
              void relayed() { var pool = named(new ThreadPoolTaskExecutor()); pool.setQueueCapacity(9); pool.setMaxPoolSize(4); }
              static ThreadPoolTaskExecutor base() { return new ThreadPoolTaskExecutor(); } // finding
              void careful() { var pool = base(); pool.setQueueCapacity(9); pool.setMaxPoolSize(4); }
              void careless() { base().initialize(); }
            }
            """)
        .assertMarked(UNBOUNDED_EXECUTOR);
  }

  @Test
  void endsOnSetUpThatGoesRoundInCircles() {
    Project.of(
            """
            import cn.hutool.core.thread.ExecutorBuilder;
            class Pools {
              private ExecutorBuilder one = ExecutorBuilder.create(); // finding: starts threads
              private ExecutorBuilder other;
              void swap() { other = one.setCorePoolSize(1); one = other.setCorePoolSize(2); }
              Executor build() { return one.build(); }
              static ExecutorBuilder again(ExecutorBuilder it, int n) { return n == 0 ? it : again(it, n - 1); }
              Executor bounded() { return again(ExecutorBuilder.create(), 3).setMaxPoolSize(4).build(); }
            }
            """)
        .assertMarked(UNBOUNDED_EXECUTOR);
  }

  @Test
  void trustsOnlyTheLimitsThatBootsBuildersAreGiven() {
    Project.of(
            """
            import org.springframework.boot.task.ThreadPoolTaskExecutorBuilder;
            class Pools {
              Executor bare() { return new ThreadPoolTaskExecutorBuilder().maxPoolSize(4).build(); } // finding
              Executor sized() { return new ThreadPoolTaskExecutorBuilder().queueCapacity(9).maxPoolSize(4).build(); }
              Executor injected(ThreadPoolTaskExecutorBuilder builder) { return builder.build(); }
              ThreadPoolTaskExecutorBuilder unfinished() { return new ThreadPoolTaskExecutorBuilder(); }
            }
            """)
        .jar(
            """
            package org.springframework.boot.task;
            public class ThreadPoolTaskExecutorBuilder {
              public ThreadPoolTaskExecutorBuilder queueCapacity(int size) { return null; }
              public ThreadPoolTaskExecutorBuilder maxPoolSize(int size) { return null; }
              public Executor build() { return null; }
            }
            """)
        .assertMarked(UNBOUNDED_EXECUTOR);
  }
}
