package dev.threadlint.gate.worker;

import dev.threadlint.gate.audit.AuditRequest;
import dev.threadlint.gate.audit.AuditResult;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The workers of one build. A new one starts only while all that would do are busy. */
public final class Workers {
  /** The pool's key for workers that take no more jobs. */
  private static final long DISMISSED = 0;

  private final WorkerCommand command;
  private final Deque<Closeable> idle;

  /**
   * Joins a build's pool.
   *
   * @param pool the build's idle workers by kind. All in it is used through JDK types, since the
   *     modules of a build need not share one class loader for this plugin
   */
  public Workers(WorkerCommand command, ConcurrentMap<Long, Deque<Closeable>> pool) {
    this.command = command;
    Deque<Closeable> none = new ConcurrentLinkedDeque<>();
    this.idle = Objects.requireNonNullElse(pool.putIfAbsent(command.identity(), none), none);
  }

  /** Ends the workers of a build that has no more jobs. */
  public static void endAll(Map<Long, Deque<Closeable>> pool) throws IOException {
    for (Deque<Closeable> idle : pool.values()) {
      for (Closeable worker = idle.poll(); worker != null; worker = idle.poll()) {
        worker.close();
      }
    }
  }

  /** Lets the idle workers end while the build goes on; the system takes a while to free them. */
  public static void dismissAll(Map<Long, Deque<Closeable>> pool) {
    Deque<Closeable> dismissed = new ConcurrentLinkedDeque<>();
    for (Deque<Closeable> idle : pool.values()) {
      for (Closeable worker = idle.poll(); worker != null; worker = idle.poll()) {
        ((Runnable) worker).run();
        dismissed.add(worker);
      }
    }
    pool.put(DISMISSED, dismissed);
  }

  /** Starts a worker unless one is idle, so that it can get ready while the job is prepared. */
  public void prepare() throws AnalysisException {
    idle.push(take());
  }

  /** Has a worker analyse a module. */
  public ModuleResult analyse(Request request, Keys keys) throws AnalysisException {
    Answer answer = Json.read(ask(Json.write(new Job(request, keys))), Answer.class);
    return either(answer.result(), answer.failure());
  }

  /** Has a worker audit some jars. */
  public AuditResult audit(AuditRequest request) throws AnalysisException {
    AuditAnswer answer = Json.read(ask(AuditAnswer.MARK + Json.write(request)), AuditAnswer.class);
    return either(answer.result(), answer.failure());
  }

  private String ask(String job) throws AnalysisException {
    Closeable worker = take();
    @SuppressWarnings("unchecked") // Every worker is a WorkerProcess, of some class loader.
    UnaryOperator<String> jobs = (UnaryOperator<String>) worker;
    try {
      String answer = jobs.apply(job);
      idle.push(worker);
      return answer;
    } catch (UncheckedIOException died) {
      throw new AnalysisException(String.valueOf(died.getMessage()), died);
    }
  }

  private static <T> T either(@Nullable T result, @Nullable String failure)
      throws AnalysisException {
    if (result == null) {
      throw new AnalysisException(String.valueOf(failure));
    }
    return result;
  }

  private Closeable take() throws AnalysisException {
    Closeable worker = idle.poll();
    try {
      return worker != null ? worker : new WorkerProcess(command);
    } catch (IOException e) {
      throw new AnalysisException("Cannot start the worker JVM: " + e.getMessage(), e);
    }
  }
}
