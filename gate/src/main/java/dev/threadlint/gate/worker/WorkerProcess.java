package dev.threadlint.gate.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/**
 * One running worker, seen from Maven. It is a {@link UnaryOperator} from job to answer, and is
 * dismissed as a {@link Runnable}, because modules may load this class more than once and still
 * share a worker.
 */
final class WorkerProcess implements UnaryOperator<String>, Runnable, Closeable {
  private static final int STRAY_LINES_KEPT = 20;
  private static final long EXIT_SECONDS = 30;

  private final ClassArchive archive;
  private final Process process;
  private final Deque<String> strays = new ArrayDeque<>();

  /** Holds an answer, or nothing once the worker's output has ended. */
  private final BlockingQueue<Optional<String>> answers = new ArrayBlockingQueue<>(2);

  private boolean answered;

  WorkerProcess(WorkerCommand command) throws IOException {
    archive = new ClassArchive(command);
    process = command.start(archive);
    Thread reader = new Thread(this::read, "threadlint worker output");
    reader.setDaemon(true);
    reader.start();
  }

  /**
   * Has the worker do a job.
   *
   * @throws UncheckedIOException if it dies first; the message tells how
   */
  @Override
  public String apply(String job) {
    send(job);
    try {
      Optional<String> answer = answers.take();
      if (answer.isEmpty()) {
        awaitEnd();
        archive.distrust();
        throw new UncheckedIOException(obituary(), new EOFException());
      }
      answered = true;
      return answer.get();
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
      throw new UncheckedIOException("The analysis was interrupted.", new IOException(e));
    }
  }

  /** Starts to end an idle worker, unless it has an archive to write. It must still be closed. */
  @Override
  public void run() {
    if (!archive.isBeingWritten()) {
      process.destroyForcibly();
    }
  }

  /** Ends an idle worker and waits for that. One that has an archive to write gets the time. */
  @Override
  public void close() throws IOException {
    try {
      if (archive.isBeingWritten() && answered) {
        process.getOutputStream().close();
        if (process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0) {
          archive.publish();
        }
      }
      process.destroyForcibly();
      awaitEnd();
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for a worker that is on its way out. */
  private void awaitEnd() throws InterruptedException {
    if (!process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
    }
    archive.dropDraft();
  }

  private void send(String job) {
    try {
      OutputStream in = process.getOutputStream();
      in.write((job + "\n").getBytes(UTF_8));
      in.flush();
    } catch (IOException died) {
      // The reader learns how.
    }
  }

  private void read() {
    try (InputStream output = process.getInputStream()) {
      Frames.read(output, answer -> answers.add(Optional.of(answer)), this::keepStray);
    } catch (IOException e) {
      keepStray(e.toString());
    } finally {
      answers.add(Optional.empty());
    }
  }

  private void keepStray(String line) {
    if (strays.size() == STRAY_LINES_KEPT) {
      strays.removeFirst();
    }
    strays.addLast(line);
  }

  private String obituary() {
    String output = String.join("\n  ", strays);
    return "The worker JVM died with exit code "
        + process.exitValue()
        + " before it finished the analysis."
        + (output.contains("OutOfMemoryError")
            ? " It ran out of memory: give it more, as in -Dthreadlint.workerJvmArgs=-Xmx2g."
            : "")
        + (output.isEmpty() ? "" : " Its last output:\n  " + output);
  }
}
