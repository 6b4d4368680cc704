package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.locks.DeferredRelease;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports a permit that a method releases on some of its ways out, but not on all. */
public final class PermitNotReleased implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (TracedLock permit : Locks.permits(unit.program()).tracedIn(body)) {
        // A semaphore that starts empty carries news from one thread to another.
        if (!startsWith(unit.program(), permit, 0)) {
          check(unit, permit);
        }
      }
    }
  }

  private static void check(Unit unit, TracedLock permit) {
    Program program = unit.program();
    Set<Call> reported = new HashSet<>();
    for (DeferredRelease later : permit.deferred()) {
      Call acquisition = permit.trace().heldAt().get(later.call());
      if (acquisition != null
          && (reportOnlyPermit(unit, permit, acquisition, later)
              || LockLeaks.reportDeferred(
                  program, later, when -> report(unit, permit, acquisition, when)))) {
        reported.add(acquisition);
      }
    }
    permit
        .trace()
        .leaksByAcquisition()
        .forEach(
            (acquisition, leaks) -> {
              if (!reported.contains(acquisition)) {
                reportLeak(unit, permit, acquisition, leaks);
              }
            });
  }

  /**
   * A semaphore of one permit is a lock, so its task needs a {@code finally} even if no call is
   * shown to throw. In a task class of the file, which many may submit, the finding is on the
   * release.
   */
  private static boolean reportOnlyPermit(
      Unit unit, TracedLock permit, Call acquisition, DeferredRelease later) {
    Program program = unit.program();
    Leak failure = later.needsSuccess(program) ? null : later.failure(program);
    if (failure == null || failure.evidence().isShown() || !startsWith(program, permit, 1)) {
      return false;
    }
    Call release = later.releases().get(0);
    boolean apart =
        !Region.isWrittenAt(later.call(), release.body()) && unit.bodies().contains(release.body());
    report(
            unit,
            permit,
            apart ? release : acquisition,
            "its task throws, as that releases it in no finally block")
        .related(apart ? acquisition : later.call());
    return true;
  }

  private static void reportLeak(Unit unit, TracedLock permit, Call acquisition, List<Leak> leaks) {
    LockLeaks grading = new LockLeaks(unit.program(), permit, acquisition);
    boolean released = grading.isReleasedLater();
    // slots.acquire(all) after the tasks have been started waits for them.
    Leak leak = released || permit.deferred().isEmpty() ? grading.worst(leaks) : null;
    Leak early = leak == null || leak.evidence().isShown() ? null : grading.beforeHandOver(leaks);
    leak = early == null ? leak : early;
    if (leak != null) {
      report(unit, permit, acquisition, leak.describe())
          .related(leak.cause())
          .repairedBy(Repairs.ofAcquisition(unit.program(), acquisition))
          .restsOn(leak.evidence())
          .restsOn(
              Evidence.shownIf(
                  released || early != null,
                  "the method never releases it, so permits may be meant to run out"))
          .restsOn(
              Evidence.shownIf(
                  !isTallied(Values.of(unit.program()), permit, acquisition),
                  "it is released by another count than it is acquired by"));
    }
  }

  private static boolean startsWith(Program program, TracedLock permit, long permits) {
    Values values = Values.of(program);
    return values.alwaysFrom(
        permit.use().lock(),
        made -> made.isNew() && Long.valueOf(permits).equals(values.number(made.argument(0))));
  }

  /** Permits that are given back by another count than they were taken by are an account. */
  private static boolean isTallied(Values values, TracedLock permit, Call acquisition) {
    Value taken = countOf(acquisition);
    return !(taken instanceof Value.Constant)
        && permit.releases().stream()
            .map(PermitNotReleased::countOf)
            .anyMatch(part -> !(part instanceof Value.Constant) && !values.same(part, taken));
  }

  private static Value countOf(Call call) {
    int position = call.target().parameterTypes().indexOf("I");
    return position < 0 ? new Value.Constant(1) : call.argument(position);
  }

  private static Fault report(Unit unit, TracedLock permit, Call place, String when) {
    String name = ReceiverNames.nameOf(permit);
    return unit.report(
        place,
        name,
        "A permit of '" + name + "' is lost when " + when,
        "Once all are lost, every caller waits or is refused. Release it in a finally, or in"
            + " whenComplete, that every way out passes.");
  }
}
