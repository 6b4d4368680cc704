package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, for a field that its class changes under a lock, an access that does without it. */
final class LockingLapses {
  /**
   * The access to report.
   *
   * @param locked a change under the lock
   */
  record Lapse(Step step, Step locked, String message, List<Hop> chain, Evidence evidence) {}

  private final Program program;
  private final Memo<FieldInfo, Optional<Lapse>> lapses;
  private final Memo<String, Set<String>> lockedNames;

  private LockingLapses(Program program) {
    this.program = program;
    this.lapses = new Memo<>(field -> Optional.ofNullable(find(field)));
    this.lockedNames = new Memo<>(this::namesNearLocks);
  }

  static LockingLapses of(Program program) {
    return program.analysis(LockingLapses.class, LockingLapses::new);
  }

  /** The fields of some classes and of their superclasses that code near a lock mentions. */
  Set<FieldInfo> candidatesIn(List<ClassInfo> classes) {
    Set<ClassInfo> family = new LinkedHashSet<>();
    Set<String> names = new HashSet<>();
    for (ClassInfo type : classes) {
      for (String name = type.name(); name != null && program.inModule(name); ) {
        ClassInfo each = Objects.requireNonNull(program.type(name));
        family.add(each);
        names.addAll(lockedNames.get(name));
        name = each.superName();
      }
    }
    Set<FieldInfo> fields = new LinkedHashSet<>();
    for (ClassInfo type : names.isEmpty() ? Set.<ClassInfo>of() : family) {
      for (FieldInfo field : type.fields()) {
        if (names.contains(field.name()) && !field.isSynthetic()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  /** The fields that a class's locking methods mention, and its helpers that those call. */
  private Set<String> namesNearLocks(String name) {
    ClassInfo type = Objects.requireNonNull(program.type(name));
    List<MethodInfo> near = new ArrayList<>(0);
    for (MethodInfo method : type.methods()) {
      if (Holds.anyIn(program, method) || lendsLock(method)) {
        near.add(method);
      }
    }
    Set<String> names = new HashSet<>();
    for (int i = 0; i < near.size(); i++) {
      near.get(i).outline().fields().forEach(use -> names.add(use.name()));
      for (MethodRef call : near.get(i).outline().calls()) {
        MethodInfo helper = call.owner().equals(name) ? program.resolve(call) : null;
        if (helper != null && !near.contains(helper)) {
          near.add(helper);
        }
      }
    }
    return names;
  }

  private boolean lendsLock(MethodInfo method) {
    for (MethodRef call :
        method.outline().writesCode() ? method.outline().calls() : List.<MethodRef>of()) {
      if (call.owner().equals(method.owner().name()) && Holds.helperOf(program, call) != null) {
        return true;
      }
    }
    return false;
  }

  /** The lapse to report for a field, if there is one. */
  @Nullable Lapse in(FieldInfo field) {
    return lapses.get(field).orElse(null);
  }

  private @Nullable Lapse find(FieldInfo field) {
    if (Fields.hasDeclaredGuard(program, field)
        || SharedUnsafeObject.unsafeTypeIn(program, field) != null) {
      return null;
    }
    Accesses.Subject collection = PlainCollections.in(program, field);
    Lapse lapse =
        collection == null ? null : find(field, Accesses.toObjectIn(program, field, collection));
    return lapse == null && !field.isVolatile() && Fields.isReassigned(program, field)
        ? find(field, Accesses.storesTo(program, field))
        : lapse;
  }

  private @Nullable Lapse find(FieldInfo field, List<Access> accesses) {
    Protection protection = new Protection(program, /* isStatic= */ false);
    accesses.removeIf(access -> !Fields.isAtHome(program, access.named(), field));
    Access locked = lockedChange(protection, field, accesses);
    if (locked == null) {
      return null;
    }
    Lapse best = null;
    List<Access> writesFirst = new ArrayList<>(accesses);
    writesFirst.sort(Comparator.comparing(access -> !access.writes()));
    for (Access other : writesFirst) {
      Lapse lapse =
          other.kind() == Access.Kind.LOOK ? null : lapseOf(protection, field, locked, other);
      if (lapse != null && lapse.evidence.isShown()) {
        return lapse;
      }
      best = best == null ? lapse : best;
    }
    accesses.removeIf(access -> !isLockedAtHome(protection, field, access));
    LockConflict conflict = LockConflict.among(protection, accesses);
    return conflict == null
        ? best
        : new Lapse(
            conflict.odd().step(),
            conflict.usual().step(),
            "'" + field.name() + "' is " + verbOf(conflict.odd()) + " " + conflict.inWords(),
            List.of(),
            harmOf(conflict.usual(), conflict.odd()));
  }

  /** The change that best shows the class's intent: an update rather than a plain store. */
  private @Nullable Access lockedChange(Protection protection, FieldInfo field, List<Access> all) {
    Access found = null;
    for (Access access : all) {
      if (access.writes()
          && (found == null || (found.kind() == Access.Kind.STORE && access.kind() != found.kind()))
          && isLockedAtHome(protection, field, access)
          && !protection.ways(access).isEmpty()) {
        found = access;
      }
    }
    return found;
  }

  /** A lock that some far caller happens to hold says nothing about this field. */
  private boolean isLockedAtHome(Protection protection, FieldInfo field, Access access) {
    List<Step> open = new ArrayList<>(access.steps());
    for (int i = 0; i < open.size(); i++) {
      Step step = open.get(i);
      if (!Fields.isAtHome(program, step, field)) {
        continue;
      } else if (!protection.holdsAt(step).isEmpty()) {
        return !protection.locksAt(access).isEmpty();
      } else if (step.body().isLambda() || !step.body().method().isPublic()) {
        List<Call> callers = new ArrayList<>(Tasks.of(program).callersOf(step.body()));
        callers.removeAll(open);
        open.addAll(callers);
      }
    }
    return false;
  }

  private @Nullable Lapse lapseOf(
      Protection protection, FieldInfo field, Access locked, Access other) {
    List<Runner> ways = new ArrayList<>(protection.openWays(other));
    ways.removeIf(way -> way.kind() == Runner.Kind.START_OR_STOP || describesOnly(way));
    if (ways.isEmpty()) {
      return null;
    }
    Runner way = ways.get(0);
    boolean atHome = Fields.isAtHome(program, other.step(), field);
    LockName lock = protection.locksAt(locked).iterator().next();
    String message =
        "'%s' is %s %s%s, though %s changes it under %s"
            .formatted(
                field.name(),
                verbOf(other),
                protection.inWords(way),
                atHome ? "" : " by " + other.place(),
                locked.place(),
                lock.shown().isEmpty() ? "a lock" : lock.shown());
    Evidence evidence =
        Evidence.shownIf(
                way.kind() != Runner.Kind.UNKNOWN,
                "the callers of " + way.who() + " cannot be seen")
            .and(secondThread(protection.ways(locked), way))
            .and(harmOf(locked, other));
    return new Lapse(
        atHome ? other.step() : other.named(),
        locked.step(),
        message,
        way.chain().size() > 1 || !atHome ? way.chain() : List.of(),
        evidence);
  }

  private static Evidence secondThread(List<Runner> lockedWays, Runner open) {
    for (Runner locked : lockedWays) {
      if (locked.kind() != Runner.Kind.START_OR_STOP
          && (locked.kind() != Runner.Kind.ONE_TASK || !locked.thread().equals(open.thread()))) {
        return Evidence.SHOWN;
      }
    }
    return Evidence.suspected(
        "the locked change is made only at the start or end, or by the same thread");
  }

  /** Two plain stores lose nothing: one of them is the last, with the lock or without. */
  private static Evidence harmOf(Access locked, Access other) {
    return Evidence.shownIf(
        locked.kind() != Access.Kind.STORE || other.kind() != Access.Kind.STORE,
        "both only store a value, so no update is shown to be lost");
  }

  private static boolean describesOnly(Runner way) {
    for (Step step : way.path()) {
      MethodRef method = step.body().method().ref();
      if (method.name().equals("toString") && method.descriptor().startsWith("()")) {
        return true;
      }
    }
    return false;
  }

  private static String verbOf(Access access) {
    return access.writes() ? "changed" : "iterated";
  }
}
