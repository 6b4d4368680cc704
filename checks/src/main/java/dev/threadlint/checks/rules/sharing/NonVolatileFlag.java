package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports a loop that only a plain field can end, which another thread sets. */
public final class NonVolatileFlag implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Body body : unit.bodies()) {
      MethodInfo method = body.method();
      Set<FieldInfo> flags = method.outline().loops() ? flagsIn(program, method) : Set.of();
      for (FlagLoop loop :
          flags.isEmpty() ? List.<FlagLoop>of() : FlagLoop.in(program, body, flags::contains)) {
        check(unit, loop);
      }
    }
  }

  /**
   * The plain fields that a method reads, itself or by a getter, and that others set. A number or a
   * reference counts only in a method that waits or is a task. It reads outlines alone.
   */
  private static Set<FieldInfo> flagsIn(Program program, MethodInfo method) {
    List<Outline.FieldUse> uses = new ArrayList<>(method.outline().fields());
    boolean waits = method.outline().calls().size() < 3 || Tasks.of(program).isTaskMethod(method);
    for (MethodRef call : method.outline().calls()) {
      waits |=
          program.library().roles(call).has(Role.SLEEP)
              || call.owner().equals("java/lang/Thread")
              || call.owner().equals("java/util/concurrent/locks/LockSupport");
      MethodInfo getter =
          call.descriptor().equals("()Z") && program.inModule(call.owner())
              ? program.resolve(call)
              : null;
      if (getter != null && getter.outline().calls().isEmpty() && !Holds.anyIn(program, getter)) {
        uses.addAll(getter.outline().fields());
      }
    }
    Set<FieldInfo> flags = new HashSet<>();
    for (Outline.FieldUse use : uses) {
      FieldInfo field =
          !use.write() && program.inModule(use.owner())
              ? program.field(use.owner(), use.name())
              : null;
      if (field != null
          && !field.isVolatile()
          && !field.isFinal()
          && !flags.contains(field)
          && (waits || isSwitch(program, field.type()))
          && Fields.isReassigned(program, field)) {
        flags.add(field);
      }
    }
    return flags;
  }

  private static boolean isSwitch(Program program, String type) {
    return type.equals("Z")
        || type.equals("java/lang/Boolean")
        || (program.inModule(type) && program.isSubtype(type, "java/lang/Enum"));
  }

  private static void check(Unit unit, FlagLoop loop) {
    Program program = unit.program();
    if (!Values.isPath(loop.flag()) || isLockedGetter(program, loop.read())) {
      return;
    }
    Step setter = null;
    Evidence evidence = Evidence.suspected("nothing shows that another thread sets it");
    for (Step write : Values.of(program).writes(loop.flag())) {
      if (!loop.mayEndBy(write)) {
        continue;
      } else if (loop.rounds().contains(write)) {
        return;
      }
      FlagSetting setting = new FlagSetting(program, loop, write);
      if (setting.isByLoop()) {
        return;
      } else if (setting.isByOthers() && !isOrderedByLock(program, loop, write)) {
        Evidence found = setting.secondThread().and(isUnannounced(program, loop, write));
        if (setter == null || (found.isShown() && !evidence.isShown())) {
          setter = write;
          evidence = found;
        }
      }
    }
    if (setter != null) {
      String name = loop.flag().name();
      Fault fault =
          unit.report(
                  loop.read(),
                  name,
                  "The loop ends only by the plain field '"
                      + name
                      + "', which "
                      + setter.body().method().ref().display()
                      + " sets",
                  "The compiler may read it once and for all, so the loop never ends. Make the field volatile.")
              .restsOn(evidence);
      if (unit.classes().contains(setter.body().method().owner())) {
        fault.related(setter);
      }
    }
  }

  /** A thread that wakes from an interrupt sees what was stored before it. */
  private static Evidence isUnannounced(Program program, FlagLoop loop, Step write) {
    boolean interrupts = false;
    for (Call call : write.body().calls()) {
      interrupts |=
          call.index() > write.index()
              && (call.name().equals("interrupt")
                  ? program.isSubtype(call.target().owner(), "java/lang/Thread")
                  : call.name().equals("shutdownNow") && program.is(call, Role.SHUTS_DOWN_POOL));
    }
    boolean waits = false;
    for (Step step : interrupts ? loop.rounds() : List.<Step>of()) {
      MethodInfo called = step instanceof Call call ? program.resolve(call.target()) : null;
      waits |= called != null && called.exceptions().contains("java/lang/InterruptedException");
    }
    return Evidence.shownIf(!waits, "the setter then interrupts, which makes the store visible");
  }

  private static boolean isLockedGetter(Program program, Step read) {
    return read instanceof Call call
        && Callees.of(program).of(call).stream()
            .anyMatch(getter -> Holds.anyIn(program, getter.method()));
  }

  /** A lock that the setter takes, and the loop in each round, makes the store visible. */
  private static boolean isOrderedByLock(Program program, FlagLoop loop, Step write) {
    Set<LockName> setters = new HashSet<>(Guards.heldAt(program, write));
    addLocks(program, write.body(), setters);
    Set<LockName> loops = new HashSet<>();
    for (Step step : setters.isEmpty() ? List.<Step>of() : loop.rounds()) {
      if (step.kind() == Step.Kind.MONITOR) {
        addLocks(program, step.body(), loops);
      } else if (step instanceof Call call) {
        loops.addAll(Guards.heldAt(program, call));
        for (Body callee :
            program.inModule(call.target().owner())
                ? Callees.of(program).of(call)
                : List.<Body>of()) {
          addLocks(program, callee, loops);
        }
      }
    }
    return new Protection(program, /* isStatic= */ false).mayMeet(setters, loops);
  }

  private static void addLocks(Program program, Body body, Set<LockName> names) {
    for (Hold hold : new Holds(program, body).all()) {
      names.add(Objects.requireNonNullElse(LockName.of(program, hold), new LockName("", "")));
    }
  }
}
