package dev.threadlint.benchmarks.tool;

import dev.threadlint.benchmarks.project.Project;
import java.io.IOException;
import java.util.List;

/** Another analyser, run as a bare process with no cache. */
public interface Peer {
  /** The wall time of a run, and what it reported. */
  record Result(double seconds, List<Alert> alerts) {}

  /** Analyses a compiled project. */
  Result analyse(Project project) throws IOException;
}
