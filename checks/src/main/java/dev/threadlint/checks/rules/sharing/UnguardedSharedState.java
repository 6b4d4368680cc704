package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Reports state that all threads have, and that concurrent code changes with no lock. */
public final class UnguardedSharedState implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (ClassInfo type : unit.classes()) {
      for (FieldInfo field : type.fields()) {
        boolean collection = PlainCollections.fitIn(program, field.type());
        boolean variable = !field.isVolatile() && !field.isFinal();
        if ((collection || variable) && !field.isSynthetic() && Fields.isShared(program, field)) {
          if (!(collection && reportsCollection(unit, field)) && variable) {
            checkStores(unit, field);
          }
        }
      }
    }
    new LocalCollections(unit).check();
  }

  private static boolean reportsCollection(Unit unit, FieldInfo field) {
    Program program = unit.program();
    Accesses.Subject subject = PlainCollections.in(program, field);
    if (subject == null) {
      return false;
    }
    List<Access> accesses = Accesses.toObjectIn(program, field, subject);
    Protection protection = new Protection(program, field.isStatic());
    Race race =
        Race.among(
            protection,
            accesses,
            (change, way) ->
                (way.kind().compareTo(Runner.Kind.ONE_TASK) >= 0
                    || (way.kind() == Runner.Kind.CALLER
                        && Fields.isGlobal(program, field)
                        && fillsOnDemand(change, accesses))));
    race = race == null ? null : race.against(protection, accesses);
    if (race == null || (race.way().kind() == Runner.Kind.ONE_TASK && race.rival() == null)) {
      return false;
    }
    report(
        unit,
        field,
        race,
        "The plain collection in '" + field.name() + "' is changed " + race.inWords(protection),
        "Changes that overlap lose entries or corrupt it, and an iteration fails. Use a concurrent collection, or hold one lock at every access.",
        Evidence.SHOWN);
    return true;
  }

  /** A cache is changed by those who only ask, and so at any time. */
  private static boolean fillsOnDemand(Access change, List<Access> accesses) {
    Body body = change.step().body();
    if (body.method().ref().returnType().length() == 1 || !(change.step() instanceof Call put)) {
      return false;
    }
    return put.name().equals("computeIfAbsent")
        || (put.name().startsWith("put")
            && accesses.stream()
                .anyMatch(
                    look ->
                        look.kind() == Access.Kind.LOOK
                            && look.step().body().equals(body)
                            && look.step().index() < put.index()));
  }

  private static void checkStores(Unit unit, FieldInfo field) {
    Program program = unit.program();
    if (!Fields.isReassigned(program, field)) {
      return;
    }
    List<Access> stores = Accesses.storesTo(program, field);
    stores.removeIf(store -> store.fillsWhenUnset(program));
    Protection protection = new Protection(program, field.isStatic());
    List<Access> updates = new ArrayList<>(stores);
    updates.removeIf(store -> store.kind() != Access.Kind.UPDATE);
    Race race =
        Race.among(
            protection, updates, (update, way) -> way.kind().compareTo(Runner.Kind.ONE_TASK) >= 0);
    race = race == null ? null : race.against(protection, stores);
    if (race != null && race.hasSecondThread()) {
      report(
          unit,
          field,
          race,
          "'" + field.name() + "' is read and then written " + race.inWords(protection),
          "Updates that overlap are lost. Use an atomic class such as AtomicLong, or make every update under one lock.",
          Evidence.SHOWN);
      return;
    }
    RequestData data = new RequestData(program, field);
    race =
        Race.among(protection, stores, (store, way) -> way.isConcurrent() && data.isStoredOn(way));
    if (race != null) {
      report(
          unit,
          field,
          race,
          "One call's data is stored in the shared field '"
              + field.name()
              + "' "
              + race.inWords(protection),
          "A call that overlaps overwrites it, and the first goes on with the other's data. Pass it as an argument, or keep it in the request.",
          data.isReadBack(race.way()));
    }
  }

  private static void report(
      Unit unit, FieldInfo field, Race race, String message, String remedy, Evidence evidence) {
    Program program = unit.program();
    LockingLapses.Lapse lapse = LockingLapses.of(program).in(field);
    boolean taken =
        (unit.settings().runs(RuleId.INCONSISTENT_LOCKING)
                && lapse != null
                && lapse.evidence().isShown())
            || (unit.settings().runs(RuleId.SHARED_UNSAFE_OBJECT)
                && SharedUnsafeObject.unsafeTypeIn(program, field) != null);
    if (!taken) {
      race.explain(
          unit.report(new Place.AtField(field), field.name(), message, remedy)
              .restsOn(evidence)
              .restsOn(UncalledCommands.runsInService(program, race.way()))
              .restsOn(race.overlap()));
    }
  }
}
