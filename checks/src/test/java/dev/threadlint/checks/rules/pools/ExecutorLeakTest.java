package dev.threadlint.checks.rules.pools;

import static dev.threadlint.checks.catalog.RuleId.EXECUTOR_LEAK;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class ExecutorLeakTest {
  @Test
  void followsAPoolOutOfAFactoryAndIntoItsUsers() {
    Project.of(
            """
            class Exports {
              static final List<ExecutorService> ALL = new ArrayList<>();
              static ExecutorService fresh() { return Executors.newFixedThreadPool(2); }
              static ExecutorService listed() { ExecutorService pool = fresh(); ALL.add(pool); return pool; }
              void dropped(Runnable job) { fresh().execute(job); } // finding: the pool from Exports.fresh is never shut down
              void kept(Runnable job) { listed().execute(job); }
              void completion(Callable<String> job) { new ExecutorCompletionService<String>(fresh()).submit(job); } // finding
              void later(Runnable job) {
                ExecutorService pool = fresh();
                CompletableFuture.runAsync(job, pool).whenComplete((done, failure) -> pool.shutdown());
              }
              Executor view() { ExecutorService pool = fresh(); return pool::execute; }
              void hook() {
                ExecutorService pool = fresh();
                Runtime.getRuntime().addShutdownHook(new Thread() { public void run() { pool.shutdown(); } });
              }
            }
            """)
        .assertMarked(EXECUTOR_LEAK);
  }

  @Test
  void reportsAFieldThatCloseForgets() {
    Project.of(
            """
            class Client implements Closeable {
              private final ExecutorService forgotten = Executors.newFixedThreadPool(2); // finding: forgotten is not shut down by Client.close
              private final ExecutorService helped = Executors.newFixedThreadPool(2);
              private final ExecutorService nested = Executors.newFixedThreadPool(2);
              private final ExecutorService listed = Executors.newFixedThreadPool(2);
              private final ExecutorService idle = new ThreadPoolExecutor(0, 1, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(2));
              void send(Runnable job) { CompletableFuture.runAsync(job, forgotten); run(forgotten, job); idle.execute(job); }
              static void run(ExecutorService pool, Runnable job) { pool.execute(job); }
              static void end(ExecutorService pool) { pool.shutdownNow(); }
              @Override public void close() {
                end(helped);
                new Object() { void end() { nested.shutdown(); } }.end();
                Arrays.asList(listed).forEach(ExecutorService::shutdown);
              }
            }
            """)
        .release(8)
        .assertMarked(EXECUTOR_LEAK);
  }

  @Test
  void tellsTheEndOfAnOwnerByWhatAMethodDoes() {
    Project.of(
            """
            class Links {
              static class Ending {
                private final ExecutorService pool = Executors.newFixedThreadPool(2); // finding: by Ending.bye
                private Socket socket;
                void bye() throws IOException { socket.close(); }
              }
              static class Lasting {
                private final ExecutorService pool = Executors.newFixedThreadPool(2); // note: its owner's life ends
                void stop() { System.out.println("stop"); }
              }
              public static class Shared implements AutoCloseable {
                protected final ExecutorService pool = Executors.newFixedThreadPool(2); // note: outside the module
                @Override public void close() {}
              }
            }
            """)
        .assertMarked(EXECUTOR_LEAK);
  }

  @Test
  void aPoolThatIsMadeOnceIsANoteUnlessItKeepsMainFromEnding() {
    Project.of(
            """
            class Tool {
              static { Executors.newScheduledThreadPool(1).schedule(() -> {}, 1, TimeUnit.HOURS); } // note: made once
              public static void main(String[] args) {
                Executors.newFixedThreadPool(2).execute(() -> {}); // finding: never shut down
              }
            }
            """)
        .assertMarked(EXECUTOR_LEAK);
  }

  @Test
  void protectedFieldIsOpenOnlyThroughAPublicClass() {
    Project.of(
            """
            public class Clients {
              static class Hidden implements AutoCloseable {
                protected final ExecutorService pool = Executors.newFixedThreadPool(2); // finding: is not shut down
                public void close() {}
              }
              static class Base implements AutoCloseable {
                protected final ExecutorService pool = Executors.newFixedThreadPool(2); // note: outside the module
                public void close() {}
              }
              public static class Open extends Base {}
            }
            """)
        .assertMarked(EXECUTOR_LEAK);
  }
}
