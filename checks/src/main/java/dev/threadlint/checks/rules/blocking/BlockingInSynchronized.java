package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.IoInMonitor;
import dev.threadlint.checks.analysis.blocking.Sockets;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Reports each call that blocks, at any depth, while a monitor is held. */
public final class BlockingInSynchronized implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    boolean pinning = unit.settings().has(Option.PINNING);
    IoInMonitor written = new IoInMonitor(program, unit.bodies());
    for (Body body : unit.bodies()) {
      Set<List<Step>> regions = new HashSet<>();
      List<Call> guarded =
          body.calls().stream()
              .filter(
                  call ->
                      Monitors.anyAt(call)
                          && !isLazyValue(call)
                          && (pinning
                              || !(serialisesSocket(program, call)
                                  || locksItsStream(program, call)))
                          && !forwardsToOverload(program, call))
              .toList();
      for (Blocking.Blocked blocked :
          Blocking.of(program)
              .among(
                  guarded,
                  (member, effect) -> isHarmless(program, member, effect, pinning),
                  (member, monitor) -> holdsOnly(program, member, monitor))) {
        regions.add(blocked.outermost().site().monitors());
        report(unit, blocked);
      }
      for (Blocking.Blocked io : written.in(body)) {
        if (!isLazyValue(io.outermost()) && regions.add(io.outermost().site().monitors())) {
          report(unit, io);
        }
      }
    }
    for (LentCode lent : LentCode.in(unit)) {
      if (lent.hold().isMonitor()) {
        for (Blocking.Blocked blocked : lent.blocked(program, pinning)) {
          BlockingReport.of(unit, blocked, lent.where(), remedy(blocked, lent.lockName()))
              .related(lent.handOver());
        }
      }
    }
  }

  /**
   * Overloads that are synchronized on one monitor have one fault, in the one that does the work.
   */
  private static boolean forwardsToOverload(Program program, Call call) {
    MethodInfo caller = call.body().method();
    MethodInfo callee = call.name().equals(caller.name()) ? program.resolve(call.target()) : null;
    return callee != null
        && callee.isSynchronized()
        && caller.isSynchronized()
        && call.site().monitors().isEmpty()
        && callee.owner().name().equals(caller.owner().name())
        && callee.isStatic() == caller.isStatic()
        && (callee.isStatic() || call.receiver() instanceof Value.This);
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

  private static void report(Unit unit, Blocking.Blocked blocked) {
    List<Monitors.Held> held = Monitors.at(blocked.outermost());
    Monitors.Held monitor = held.get(blocked.kind() == Block.MONITOR_WAIT ? 0 : held.size() - 1);
    String name = Values.describe(monitor.object());

    BlockingReport.of(unit, blocked, "while holding '" + name + "'", remedy(blocked, name))
        .related(
            monitor.entry() != null
                ? new Place.AtStep(monitor.entry())
                : new Place.AtMethod(blocked.outermost().body().method()));
  }

  private static String remedy(Blocking.Blocked blocked, String monitor) {
    return BlockingReport.remedy(monitor, blocked.kind().isRemote());
  }

  private static boolean isHarmless(
      Program program, Region.Member member, Effect effect, boolean pinning) {
    Values values = Values.of(program);
    Value subject = Objects.requireNonNull(effect.subject());
    Body body = member.outermost().body();
    if (effect.what() == Block.MONITOR_WAIT) {
      return holdsOnly(program, member, subject);
    }
    if (Blocking.isOwnStream(effect, body)) {
      return !pinning
          && (Blocking.isUnknownStream(effect)
              || heldAt(member).stream()
                  .allMatch(monitor -> serialises(values, monitor.object(), subject)));
    }
    if (!pinning && ((Block) effect.what()).isStreamIo() && holdsOnly(program, member, subject)) {
      return true;
    }
    return Blocking.isUnknownStream(effect) && !Blocking.isCallersStream(effect, member);
  }

  private static boolean serialisesSocket(Program program, Call call) {
    boolean own = Sockets.isOnOwnWrapper(call);
    return Monitors.at(call).stream()
        .map(Monitors.Held::object)
        .allMatch(
            monitor ->
                own
                    ? serialises(Values.of(program), monitor, call.receiver())
                    : Sockets.sendsOn(program, call, monitor));
  }

  /**
   * Whether a call is on the very stream that is locked. One of another type may do more than IO.
   */
  private static boolean locksItsStream(Program program, Call call) {
    return program.is(call, Role.STREAM_IO)
        && program.isJdk(call.target().owner())
        && Monitors.at(call).stream()
            .allMatch(
                monitor ->
                    isSameOrLikeElement(Values.of(program), monitor.object(), call.receiver()));
  }

  /** Each read of {@code files[i]} is a value of its own, made of the same parts. */
  private static boolean isSameOrLikeElement(Values values, Value one, Value other) {
    return values.same(one, other)
        || (one instanceof Value.Opaque left
            && other instanceof Value.Opaque right
            && !left.parts().isEmpty()
            && left.parts().stream()
                .map(values::key)
                .toList()
                .equals(right.parts().stream().map(values::key).toList()));
  }

  private static boolean holdsOnly(Program program, Region.Member member, Value object) {
    return heldAt(member).stream()
        .allMatch(monitor -> Values.of(program).same(monitor.object(), object));
  }

  private static List<Monitors.Held> heldAt(Region.Member member) {
    List<Monitors.Held> held = new ArrayList<>(Monitors.at(member.outermost()));
    held.addAll(Monitors.at(member.call()));
    return held;
  }

  /**
   * The object's own monitor, a dedicated one, the stream's or its wrapper's can be there for the
   * stream.
   */
  private static boolean serialises(Values values, Value monitor, Value stream) {
    return !(monitor instanceof Value.Field field)
        || field.type().equals(Program.OBJECT)
        || field.type().startsWith("[")
        || field.name().toLowerCase(Locale.ROOT).contains("lock")
        || values.same(monitor, stream)
        || values.sources(monitor).stream().anyMatch(stored -> wraps(values, stored, stream));
  }

  private static boolean wraps(Values values, Value object, Value stream) {
    return object instanceof Value.Result made
        && made.call().arguments().stream().anyMatch(argument -> values.same(argument, stream));
  }
}
