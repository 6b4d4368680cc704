package dev.threadlint.checks.rules.context;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import com.sun.source.tree.Tree;
import dev.threadlint.checks.analysis.context.Accesses;
import dev.threadlint.checks.analysis.context.Binders;
import dev.threadlint.checks.analysis.context.Duties;
import dev.threadlint.checks.analysis.context.Slot;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.rules.fixes.FinallyFix;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reports thread-bound state that outlives the code that bound it. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Thread-bound state is left behind for the thread's next task",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class ThreadLocalWithoutRemove extends Rule {
  private static final String HARM = "The next task on this pooled thread sees the value. ";

  @Override
  protected void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (Duties.Dropped dropped : Duties.of(unit.program()).droppedBy(body)) {
        report(unit, body, dropped);
      }
    }
  }

  private static void report(Unit unit, Body body, Duties.Dropped dropped) {
    Accesses accesses = Accesses.of(unit.program());
    Slot slot = dropped.slot();
    Leak leak = dropped.leak();
    String name = slot.quoted();
    List<Call> clears = matching(body, slot, accesses::clears);
    List<Call> nulls = matching(body, slot, accesses::nullifies);
    String message =
        switch (dropped.why()) {
          case NO_CLEARER -> name + " is set, and no code can remove it";
          case NOT_CLOSED -> name + " is set, and close() does not remove it";
          case NO_CLOSER ->
              name + " is set, and the callback that always follows does not remove it";
          case CLOSER_SKIPPED ->
              name + " stays set when " + leak.describe() + ", as afterCompletion is then skipped";
          case EXIT ->
              !nulls.isEmpty()
                  ? name + " is set to null, not removed"
                  : clears.isEmpty() && leak.returns()
                      ? name + " is set and not removed"
                      : name + " stays set when " + leak.describe();
        };
    String remedy =
        switch (dropped.why()) {
          case NO_CLEARER ->
              "Give the holder a method that calls remove(), and call that in a finally block.";
          case NOT_CLOSED -> "Remove it in close(), or restore the earlier value there.";
          case NO_CLOSER -> "Remove it in the closing callback, such as afterCompletion.";
          case CLOSER_SKIPPED -> "Set it only once the request is accepted.";
          case EXIT -> "Start a try block right after setting it, and remove it in the finally.";
        };
    unit.report(leak.acquisition(), slot.describe(), message, HARM + remedy)
        .related(leak.cause())
        .fix(
            dropped.why() == Duties.Why.EXIT
                ? fix(unit, leak.acquisition(), clears, nulls)
                : List.of());
  }

  private static List<Call> matching(Body body, Slot slot, Function<Call, Set<Slot>> access) {
    return body.calls().stream()
        .filter(call -> access.apply(call).stream().anyMatch(slot::overlaps))
        .toList();
  }

  private static List<Edit> fix(Unit unit, Call bind, List<Call> clears, List<Call> nulls) {
    if (clears.size() + nulls.size() != 1) {
      return List.of();
    } else if (nulls.isEmpty()) {
      return FinallyFix.around(unit, bind, clears.get(0));
    }
    Call reset = nulls.get(0);
    Tree call = SourceFile.pathOf(reset).getLeaf();
    String written = unit.text().of(call);
    // With an initial value, get() after remove() would differ from get() after set(null).
    boolean plain =
        Values.of(unit.program())
            .alwaysFrom(
                reset.receiver(),
                maker -> maker.isNew() && !unit.program().isOwn(maker.target().owner()));
    if (written == null
        || !plain
        || !reset.site().inFinally()
        || !unit.program().is(reset, Role.THREAD_LOCAL_SET)) {
      return List.of();
    }
    int start = unit.text().start(call) + written.lastIndexOf("set");
    return List.of(new Edit(start, unit.text().end(call), "remove()"));
  }

  /** A binding, direct or through a holder, that no finally block plainly clears. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return Binders.of(method.program()).mayLeakIn(method.method());
    }
  }
}
