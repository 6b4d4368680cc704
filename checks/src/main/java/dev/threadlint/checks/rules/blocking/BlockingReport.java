package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Words the findings of the rules about blocking in a region. */
final class BlockingReport {
  private BlockingReport() {}

  /** Reports a blocking call; {@code where} follows the kind of blocking in the message. */
  static Fault of(Unit unit, Blocking.Blocked blocked, String where, String remedy) {
    return unit.report(
            blocked.call(),
            blocked.call().target().display(),
            blocked.kind().phrase() + " " + where,
            remedy)
        .via(blocked.chain())
        .restsOn(blocked.evidence())
        .harm(blocked.kind().harm());
  }

  /** Reports a blocking call under a monitor or lock of this name, and says who needs that. */
  static Fault underLock(
      Unit unit, Blocking.Blocked blocked, Hold hold, String name, String where) {
    Fault fault = withWaiters(unit, blocked, hold, name, where);
    if (hold.isMonitor()) {
      addPinning(unit, fault);
    }
    return blocked.kind() == Block.DATABASE ? fault.yieldsTo(RuleId.UNLOCK_BEFORE_COMMIT) : fault;
  }

  private static Fault withWaiters(
      Unit unit, Blocking.Blocked blocked, Hold hold, String name, String where) {
    Waiters waiters = new Waiters(unit.program(), hold, blocked.outermost());
    MethodInfo awaited = waiters.awaitedBy(blocked.last());
    if (awaited != null) {
      // A deadlock needs no load, so a wait that is written here is shown at shut-down too.
      return of(
              unit,
              blocked.last().equals(blocked.call()) ? blocked.shown() : blocked,
              where + ", which the awaited thread needs in " + awaited.ref().display(),
              "Each then waits for the other for ever. Wait after releasing '" + name + "'.")
          .harm(Harm.HANG);
    }
    MethodInfo other = blocked.evidence().isShown() ? waiters.any() : null;
    return of(
        unit,
        blocked,
        other == null ? where : where + ", which " + other.ref().display() + " needs too",
        "Every thread that needs '"
            + name
            + "' waits "
            + (blocked.kind().isRemote() ? "for the remote side" : "as long as this call does")
            + ". Read what you need under the lock, then call outside it.");
  }

  /** Reports what blocks in the functions that some calls run, unless a monitor is held too. */
  static void inFunctionsOf(
      Unit unit, List<Call> runners, Evidence othersWait, String where, String remedy) {
    Program program = unit.program();
    Blocking blocking = Blocking.of(program);
    for (Blocking.Blocked blocked : blocking.among(runners, blocking::holdsOthersUp)) {
      if (!Callbacks.of(program).runNow(blocked.outermost()).isEmpty()
          && !Monitors.anyAround(program, blocked.call())) {
        Fault fault = of(unit, blocked, where, remedy);
        fault.restsOn(othersWait).causedAt(new Place.AtStep(runners.get(0)));
        if (program.is(runners.get(0), Role.MAP_COMPUTE)
            || ConcurrentMaps.computesUnderLock(program, runners.get(0))) {
          addPinning(unit, fault);
        }
      }
    }
  }

  /** With {@code pinning}, says what else blocking under a monitor does. */
  static void addPinning(Unit unit, Fault fault) {
    if (unit.settings().has(Option.PINNING)) {
      fault.adding(
          "; it pins a carrier thread",
          "A virtual thread that blocks under a monitor keeps its carrier; JDK 24 ends this for"
              + " monitors, and a ReentrantLock never pins.");
    }
  }

  /** Where a lock is taken. */
  static Place placeOf(Hold hold) {
    return hold.entry() == null ? placeOf(hold.body()) : new Place.AtStep(hold.entry());
  }

  /** A method's name, or the call that is given a lambda. */
  static Place placeOf(Body body) {
    List<Step> uses = body.usesOfLambda();
    return uses.isEmpty() ? new Place.AtMethod(body.method()) : new Place.AtStep(uses.get(0));
  }
}
