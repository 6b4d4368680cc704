package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One piece of thread-bound state that a body sets, as {@link Exits} follows it through that body.
 */
final class TracedSlot implements Resource {
  private final Program program;
  private final Accesses accesses;
  private final Slot slot;
  private final Body body;
  private final List<Call> sets;
  private final List<Call> releases = new ArrayList<>();

  TracedSlot(Program program, Slot slot, List<Call> sets) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.slot = slot;
    this.sets = sets;
    this.body = sets.get(0).body();
    for (Call call : body.calls()) {
      if (accesses.undoes(call, slot) || mayEndScope(call)) {
        releases.add(call);
      }
    }
  }

  /** Whether a call is on what the setter returned, and its code is unknown or stores a value. */
  private boolean mayEndScope(Call call) {
    return call.hasReceiver()
        && call.target().descriptor().equals("()V")
        && call.receiver().alternatives().stream()
            .map(Values::callOf)
            .anyMatch(made -> made != null && sets.contains(made))
        && (accesses.writes(call, slot)
            || ((call.site().inFinally() || call.name().equals("close"))
                && Callees.of(program).of(call).isEmpty()));
  }

  /** The calls that undo the state. */
  List<Call> releases() {
    return releases;
  }

  /** Whether a finally block has a way to its end both through a release and past it. */
  boolean isReleasedConditionally() {
    Flow flow = body.flow();
    for (Flow.Node node : flow.nodes()) {
      Set<Flow.Node> reached = new HashSet<>();
      List<Flow.Node> open = new ArrayList<>(node.onError);
      boolean released = false;
      while (!open.isEmpty()) {
        Flow.Node next = open.remove(open.size() - 1);
        Step step = next.step;
        if (step != null && releases.contains(step)) {
          released |= step.site().inFinally();
        } else if (reached.add(next)) {
          open.addAll(step != null && step.kind() == Step.Kind.THROW ? next.onError : next.next);
        }
      }
      if (released && reached.contains(flow.failure())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Action on(Call call) {
    return releases.contains(call)
        ? Action.RELEASE
        : sets.contains(call) ? Action.ACQUIRE : Action.NONE;
  }

  @Override
  public boolean counts() {
    return false;
  }

  @Override
  public boolean excuses(Call call) {
    return accesses.isPartOfSetting(call);
  }

  /**
   * As in {@code if (USER.get() != null) USER.remove()}, or a test of a resource before its close.
   */
  @Override
  public boolean isTrueWhileHeld(Value value) {
    return value instanceof Value.Result result
        && ((result.call().site().inFinally() && accesses.isRead(value, slot))
            || (sets.contains(result.call()) && accesses.isCloseable(value.type())));
  }

  /** Where there was a value before, an outer scope has set it, and will remove it. */
  @Override
  public boolean isFalseWhileHeld(Value value) {
    return value instanceof Value.Result read
        && read.call().index() < sets.get(0).index()
        && read.type().length() > 1
        && accesses.isRead(value, slot)
        && releases.stream().anyMatch(release -> release.site().inFinally());
  }
}
