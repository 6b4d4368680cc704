package dev.threadlint.gate.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.analysis.Failures;
import dev.threadlint.gate.analysis.Javac;
import dev.threadlint.gate.analysis.ModuleAnalysis;
import dev.threadlint.gate.audit.AuditAnalysis;
import dev.threadlint.gate.audit.AuditRequest;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.result.AnalysisException;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** The worker: answers one job after another, and ends as soon as Maven's pipe closes. */
public final class WorkerMain {

  private final BlockingQueue<String> jobs = new ArrayBlockingQueue<>(1);

  private WorkerMain() {}

  /** Takes no arguments: all comes through standard input. */
  public static void main(String[] args) throws IOException, InterruptedException {
    WorkerMain worker = new WorkerMain();
    new Thread(null, worker::serve, "analysis", Javac.STACK_BYTES).start();
    new Thread(WorkerMain::loadModels, "models").start();
    try {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        worker.jobs.put(line);
      }
    } finally {
      // The system closes the pipe however Maven ends, even in the middle of a job.
      Runtime.getRuntime().halt(0);
    }
  }

  /** The built-in models load while the first job is read. */
  private static void loadModels() {
    var unused = Models.load(List.of());
  }

  private void serve() {
    try {
      OutputStream out = new FileOutputStream(FileDescriptor.out);
      Javac javac = new Javac();
      Json.prepare(Job.class);
      while (true) {
        String job = jobs.take();
        Object answer =
            job.startsWith(AuditAnswer.MARK)
                ? audit(job.substring(AuditAnswer.MARK.length()))
                : answer(Json.read(job, Job.class), javac);
        Frames.write(Json.write(answer), out);
      }
    } catch (Throwable fatal) {
      System.err.println(Failures.trace(fatal));
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static AuditAnswer audit(String request) {
    try {
      return new AuditAnswer(AuditAnalysis.run(Json.read(request, AuditRequest.class)), null);
    } catch (AnalysisException e) {
      return new AuditAnswer(null, e.getMessage());
    }
  }

  private static Answer answer(Job job, Javac javac) {
    try {
      return new Answer(ModuleAnalysis.run(job.request(), job.keys(), javac), null);
    } catch (AnalysisException e) {
      return new Answer(null, e.getMessage());
    }
  }
}
