package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.finding.Evidence;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An access that a thread makes with no lock, and the code that can run at the same time.
 *
 * @param rival another access that a second thread makes; null if the first races with itself
 */
record Race(Access access, Runner way, @Nullable Runner rival) {
  private static final int NEAR = 2;

  /**
   * The first write that nothing protects and that the code shows a second thread at.
   *
   * @param counts whether a write that is made on such a way matters
   */
  static @Nullable Race among(
      Protection protection, List<Access> accesses, BiPredicate<Access, Runner> counts) {
    Race best = null;
    for (Access write : accesses) {
      for (Runner way : write.writes() ? protection.openWays(write) : List.<Runner>of()) {
        if (counts.test(write, way)
            && (best == null || way.kind().compareTo(best.way.kind()) > 0)) {
          best = new Race(write, way, null);
        }
      }
      if (best != null && best.way.kind() == Runner.Kind.MANY) {
        break;
      }
    }
    return best;
  }

  /** This race with the first of some accesses that another thread makes; or else as it is. */
  Race against(Protection protection, List<Access> accesses) {
    for (Access other : way.kind() == Runner.Kind.ONE_TASK ? accesses : List.<Access>of()) {
      for (Runner second : protection.ways(other)) {
        if (way.runsBeside(second)) {
          return new Race(access, way, second);
        }
      }
    }
    return this;
  }

  /** Whether the code shows two threads. */
  boolean hasSecondThread() {
    return rival != null || way.isConcurrent();
  }

  /**
   * Two single tasks are shown to meet only if the writer is near: far ones rest on many guesses.
   */
  Evidence overlap() {
    return Evidence.shownIf(
        way.kind() != Runner.Kind.ONE_TASK
            || (rival != null && rival.isConcurrent() && way.chain().size() <= 2 * NEAR)
            || way.chain().size() <= NEAR,
        "the task that writes is " + way.chain().size() + " calls away, and may never get there");
  }

  /** Says how and by whom the access is made, to follow a verb. */
  String inWords(Protection protection) {
    return protection.inWords(way)
        + " by "
        + way.who()
        + (rival == null ? "" : ", and used meanwhile by " + rival.who());
  }

  /** Adds the ways of the threads to a fault. */
  void explain(Fault fault) {
    fault.via(way.chain()).via(rival == null ? List.of() : rival.chain());
  }
}
