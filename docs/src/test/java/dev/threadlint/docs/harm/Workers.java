package dev.threadlint.docs.harm;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.BooleanSupplier;
import org.springframework.core.task.TaskExecutor;

/** A bounded pool that ends with its test. */
final class Workers implements TaskExecutor, AutoCloseable {
  private final ThreadPoolExecutor pool;

  Workers(int threads) {
    pool = new ThreadPoolExecutor(threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(100));
  }

  /** Waits for a state that no latch announces, such as another thread's being blocked. */
  static void awaitState(BooleanSupplier reached) throws InterruptedException {
    while (!reached.getAsBoolean()) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      Thread.onSpinWait();
    }
  }

  @Override
  public void execute(Runnable task) {
    pool.execute(task);
  }

  <T> Future<T> submit(Callable<T> task) {
    return pool.submit(task);
  }

  /** The number of tasks that wait for a thread. */
  int queued() {
    return pool.getQueue().size();
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
