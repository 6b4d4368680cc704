package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  private final Protection protection;
  private final Memo<FieldInfo, Optional<Lapse>> lapses;

  private LockingLapses(Program program) {
    this.program = program;
    this.protection = new Protection(program, /* isStatic= */ false);
    this.lapses = new Memo<>(field -> Optional.ofNullable(find(field)));
  }

  static LockingLapses of(Program program) {
    return program.analysis(LockingLapses.class, LockingLapses::new);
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
    accesses.removeIf(access -> !Fields.isAtHome(program, access.named(), field));
    LockedAccesses locked = new LockedAccesses(program, field, accesses);
    Lapse best = null;
    for (Access other : locked.suspects()) {
      Lapse lapse = lapseOf(field, locked, other);
      if (lapse != null && lapse.evidence.isShown()) {
        return lapse;
      }
      best = best == null ? lapse : best;
    }
    LockConflict conflict = LockConflict.among(protection, locked.all());
    Runner way = conflict == null ? null : protection.ways(conflict.odd()).get(0);
    return conflict == null || way == null || !locked.mayCollide(conflict.usual(), conflict.odd())
        ? best
        : new Lapse(
            conflict.odd().step(),
            conflict.usual().step(),
            "'" + field.name() + "' is " + verbOf(conflict.odd()) + " " + conflict.inWords(),
            List.of(),
            locked.against(conflict.usual(), conflict.odd(), way));
  }

  private @Nullable Lapse lapseOf(FieldInfo field, LockedAccesses locked, Access other) {
    List<Runner> ways = new ArrayList<>(protection.openWays(other));
    ways.removeIf(
        way ->
            way.kind() == Runner.Kind.START_OR_STOP
                || way.path().stream().anyMatch(LockedAccesses::describes));
    Access change = ways.isEmpty() ? null : locked.change();
    if (change == null || !locked.mayCollide(change, other)) {
      return null;
    }
    Runner way = ways.get(0);
    boolean atHome = Fields.isAtHome(program, other.step(), field);
    LockName lock = locked.lockOf(change);
    String message =
        "'%s' is %s %s%s, though %s changes it under %s"
            .formatted(
                field.name(),
                verbOf(other),
                protection.inWords(way),
                atHome ? "" : " by " + other.place(),
                change.place(),
                lock.inWords());
    return new Lapse(
        atHome ? other.step() : other.named(),
        change.step(),
        message,
        way.chain().size() > 1 || !atHome ? way.chain() : List.of(),
        locked.against(change, other, way));
  }

  private static String verbOf(Access access) {
    return access.writes() ? "changed" : "iterated";
  }
}
