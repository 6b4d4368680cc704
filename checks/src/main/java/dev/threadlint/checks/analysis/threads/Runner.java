package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * One way by which a thread comes to a step.
 *
 * @param path the step, then the call that leads to it, and so on up to where the thread starts
 * @param who names the code that the thread starts in, and says why it runs beside others
 * @param thread for {@link Kind#ONE_TASK}, what tells its thread from other such threads
 * @param cutShort whether the search gave up here, so that there may be other ways
 */
public record Runner(Kind kind, List<Step> path, String who, Object thread, boolean cutShort) {
  /** What is known of the threads, from the least to the most. */
  public enum Kind {
    /** An initialiser, {@code main}, injection or a life-cycle callback. */
    START_OR_STOP,
    /** Code whose callers cannot be seen, and that is not public. */
    UNKNOWN,
    /** A public method that nothing in the module calls. */
    CALLER,
    /** A task that never runs beside itself. */
    ONE_TASK,
    /** A public method of a singleton bean. */
    BEAN,
    /** A handler, a parallel stream or a task that is submitted again and again. */
    MANY
  }

  /** Whether several threads come this way at once. */
  public boolean isConcurrent() {
    return kind.compareTo(Kind.BEAN) >= 0;
  }

  /** Whether the code shows that this way and another can be taken at the same time. */
  public boolean runsBeside(Runner other) {
    return kind.compareTo(Kind.ONE_TASK) >= 0
        && other.kind.compareTo(Kind.ONE_TASK) >= 0
        && (isConcurrent() || other.isConcurrent() || !thread.equals(other.thread));
  }

  /** The code that the thread starts in. */
  public Body entry() {
    return path.get(path.size() - 1).body();
  }

  /** Shown unless the way rests on calls that may as well run other implementations. */
  public Evidence dispatch(Program program) {
    int choices = 0;
    for (Step step : path.subList(1, path.size())) {
      choices += Callees.of(program).of((Call) step).size() > 1 ? 1 : 0;
    }
    return Evidence.shownIf(
        choices < 2, "the chain has " + choices + " calls that may run other implementations");
  }

  /** The chain of calls, from where the thread starts. */
  public List<Hop> chain() {
    List<Hop> hops = new ArrayList<>();
    for (Step step : path) {
      Hop hop = Hops.at(step);
      // A lambda and the call that runs it are one hop, and so are a class's initialisers.
      if (hops.isEmpty() || !hops.get(0).method().equals(hop.method())) {
        hops.add(0, hop);
      }
    }
    return hops;
  }
}
