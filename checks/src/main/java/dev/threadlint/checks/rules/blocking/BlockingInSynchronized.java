package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.IoInMonitor;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports each call that blocks, at any depth, while a monitor is held. */
public final class BlockingInSynchronized implements Rule {
  @Override
  public void check(Unit unit) {
    boolean pinning = unit.settings().has(Option.PINNING);
    for (Body body : unit.bodies()) {
      List<Call> guarded = new ArrayList<>(0);
      for (Call call : body.calls()) {
        if (Monitors.anyAt(call) && !isLazyValue(call)) {
          guarded.add(call);
        }
      }
      if (!guarded.isEmpty()) {
        check(unit, guarded, new LockGrading(unit.program(), pinning));
      }
    }
    for (LentCode lent : LentCode.in(unit)) {
      if (lent.hold().isMonitor()) {
        lent.report(unit, pinning);
      }
    }
  }

  private static void check(Unit unit, List<Call> guarded, LockGrading grading) {
    Program program = unit.program();
    Map<Call, Blocking.Blocked> textbook = new LinkedHashMap<>();
    for (Blocking.Blocked io : new IoInMonitor(program).among(guarded)) {
      textbook.put(io.call(), io);
    }
    Blocking.Grader grader =
        (member, effect) -> {
          List<Hold> holds = monitorsAt(member.outermost());
          holds.addAll(
              member.call().equals(member.outermost()) ? List.of() : monitorsAt(member.call()));
          if (areAll(program, holds, effect.reportedUnder())
              || (effect.what() == Block.MONITOR_WAIT
                  && areAll(program, holds, effect.subject()))) {
            return null;
          }
          return textbook.containsKey(member.call()) && !(effect.subject() instanceof Value.Field)
              ? Evidence.SHOWN
              : grading.harmOf(member, effect, holds);
        };
    Map<Call, Blocking.Blocked> found = new LinkedHashMap<>();
    Set<List<Step>> failing = new HashSet<>();
    for (Blocking.Blocked blocked : Blocking.of(program).among(guarded, grader)) {
      found.put(blocked.call(), blocked);
      if (blocked.evidence().isShown()) {
        failing.add(blocked.outermost().site().monitors());
      }
    }
    // A region with IO written in it fails, whatever the grade of its calls.
    for (Blocking.Blocked io : textbook.values()) {
      if (failing.add(io.outermost().site().monitors())) {
        found.put(io.call(), io);
      }
    }
    for (Blocking.Blocked blocked : found.values()) {
      List<Hold> holds = monitorsAt(blocked.outermost());
      Hold hold = holds.get(blocked.kind() == Block.MONITOR_WAIT ? 0 : holds.size() - 1);
      String name = Values.describe(hold.lock());
      BlockingReport.underLock(unit, blocked, hold, name, "while holding '" + name + "'")
          .causedAt(BlockingReport.placeOf(hold));
    }
  }

  private static List<Hold> monitorsAt(Call call) {
    List<Hold> holds = new ArrayList<>();
    for (Monitors.Held held : Monitors.at(call)) {
      holds.add(new Hold(held.object(), call.body(), held.entry(), false, true));
    }
    return holds;
  }

  private static boolean areAll(Program program, List<Hold> holds, @Nullable Value monitor) {
    return monitor != null
        && holds.stream().allMatch(hold -> Values.of(program).same(hold.lock(), monitor));
  }

  /** Lombok's lazy getter fills an {@code AtomicReference} under a monitor that nobody wrote. */
  private static boolean isLazyValue(Call call) {
    for (Step entry : call.site().monitors()) {
      if (entry.value().type().equals("java/util/concurrent/atomic/AtomicReference")
          && call.body().calls().stream()
              .anyMatch(set -> set.name().equals("set") && set.line() == entry.line())) {
        return true;
      }
    }
    return false;
  }
}
