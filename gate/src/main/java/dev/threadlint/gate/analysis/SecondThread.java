package dev.threadlint.gate.analysis;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Does, beside the rules, what they need not wait for: reading, comparing and parsing sources. */
public final class SecondThread implements AutoCloseable {
  @SuppressThreadlint(
      value = "UnboundedExecutor",
      reason = "It gets at most one task for each source of a module.")
  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(SecondThread::newThread);

  /** Work with no result. */
  interface Task {
    void run() throws IOException;
  }

  <T> Future<T> call(Callable<T> task) {
    return executor.submit(task);
  }

  Future<?> run(Task task) {
    return call(
        () -> {
          task.run();
          return task;
        });
  }

  /** Waits for a task, and fails as it did. */
  public static <T> T await(Future<T> task) throws AnalysisException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw Failures.explain(Objects.requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AnalysisException("The analysis was interrupted.", e);
    }
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "sources", Javac.STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
