package dev.threadlint.benchmarks.command;

import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** A command that measures the checkout that {@code benchmarks/run} names. */
abstract class Benchmark implements Callable<Integer> {
  final Workspace workspace = new Workspace(Path.of(System.getProperty("threadlint.checkout", "")));

  /** Prints the results, and tells whether all went as it should. */
  abstract boolean run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    return run() ? 0 : 1;
  }
}
