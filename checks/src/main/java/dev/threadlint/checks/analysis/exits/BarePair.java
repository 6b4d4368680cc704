package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An acquisition and its release in one body, with no {@code finally}: {@code lock(); count++;
 * unlock();}. What stands between them does not matter.
 *
 * @param onEveryReturn whether the body cannot return without a release
 * @param leak a way past the release that the code shows, if there is one
 */
public record BarePair(Call acquisition, Call release, boolean onEveryReturn, @Nullable Leak leak) {
  /**
   * The pair that a call starts; null if a {@code finally} releases, or only a failure does.
   *
   * @param releases the body's calls that undo the acquisition
   */
  public static @Nullable BarePair of(Program program, Call acquisition, List<Call> releases) {
    Flow flow = acquisition.body().flow();
    List<Flow.Node> start = new ArrayList<>();
    for (Flow.Node node : nodesOf(acquisition)) {
      start.addAll(node.next);
    }
    Set<Flow.Node> held = reach(start, acquisition, releases, /* exceptions= */ true);
    Set<Flow.Node> normal = reach(start, acquisition, releases, /* exceptions= */ false);
    Call bare = null;
    for (Call release : releases) {
      if (isAmong(release, held) && release.site().finallies() > acquisition.site().finallies()) {
        return null;
      } else if (bare == null
          && release.index() > acquisition.index()
          && isAmong(release, normal)
          && canReturn(release) == canReturn(acquisition)) {
        bare = release;
      }
    }
    if (bare == null) {
      return null;
    }
    boolean returns = normal.contains(flow.exit());
    Leak leak = firstLeak(program, acquisition, releases, normal);
    return new BarePair(acquisition, bare, !returns, leak);
  }

  /** ", so it stays locked when …" for the state "locked"; empty if no way is shown. */
  public String consequence(String state) {
    return leak == null ? "" : ", so it stays " + state + " when " + leak.describe();
  }

  /** The {@code return}, {@code throw} or call that {@link #consequence} names. */
  public @Nullable Step cause() {
    return leak == null ? null : leak.cause();
  }

  /** Whether a helper has a {@code finally} of its own, which may do the releasing. */
  public static boolean hasFinally(Program program, Call helper) {
    return Callees.of(program).of(helper).stream()
        .flatMap(callee -> callee.calls().stream())
        .anyMatch(inner -> inner.site().inFinally());
  }

  private static boolean canReturn(Call call) {
    return call.body().flow().canReturnAfter(call, step -> false);
  }

  private static @Nullable Leak firstLeak(
      Program program, Call acquisition, List<Call> releases, Set<Flow.Node> held) {
    Flow flow = acquisition.body().flow();
    for (Step step : acquisition.body().steps()) {
      for (Flow.Node node : step.equals(acquisition) ? List.<Flow.Node>of() : nodesOf(step)) {
        if (!held.contains(node) || releases.contains(step)) {
          continue;
        }
        if (step.kind() == Step.Kind.RETURN) {
          return new Leak(acquisition, Leak.Exit.RETURN, step, Evidence.SHOWN);
        } else if (isShownToThrow(program, step)
            && reach(node.onException, acquisition, releases, false).contains(flow.failure())) {
          return new Leak(
              acquisition,
              step instanceof Call ? Leak.Exit.EXCEPTION : Leak.Exit.THROW,
              step,
              Evidence.SHOWN);
        }
      }
    }
    return null;
  }

  private static boolean isShownToThrow(Program program, Step step) {
    return step instanceof Call call
        ? Throwing.of(program).canThrow(call) && Throwing.of(program).evidence(call).isShown()
        : step.kind() == Step.Kind.THROW;
  }

  /** The nodes up to the next releases. Where a {@code tryLock} has failed, nothing is held. */
  private static Set<Flow.Node> reach(
      Collection<Flow.Node> start, Call acquisition, List<Call> releases, boolean exceptions) {
    Set<Flow.Node> reached = new HashSet<>();
    List<Flow.Node> open = new ArrayList<>(start);
    while (!open.isEmpty()) {
      Flow.Node node = open.remove(open.size() - 1);
      if (!reached.add(node)) {
        continue;
      }
      if (node.step != null && releases.contains(node.step)) {
        open.addAll(exceptions ? node.onException : List.of());
        continue;
      }
      if (node.test && node.truth != null && node.truth.value().equals(acquisition.result())) {
        open.add(node.next.get(node.truth.negated() ? 1 : 0));
      } else {
        open.addAll(node.next);
      }
      if (exceptions || (node.step != null && node.step.kind() == Step.Kind.THROW)) {
        open.addAll(node.onException);
      }
    }
    return reached;
  }

  private static boolean isAmong(Step step, Set<Flow.Node> nodes) {
    return nodesOf(step).stream().anyMatch(nodes::contains);
  }

  private static List<Flow.Node> nodesOf(Step step) {
    return step.body().flow().nodes().stream().filter(node -> step.equals(node.step)).toList();
  }
}
