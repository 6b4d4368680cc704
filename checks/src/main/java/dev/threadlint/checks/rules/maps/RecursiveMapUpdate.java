package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Set;

/** Reports a {@code computeIfAbsent} or one of its relatives whose function changes that map. */
public final class RecursiveMapUpdate implements Rule {
  private static final String CONCURRENT = "java/util/concurrent/ConcurrentMap";
  private static final Set<String> COUNTING =
      Set.of("java/util/HashMap", "java/util/Hashtable", "java/util/TreeMap");

  /** How many callers in a row are asked what map they pass. */
  private static final int MAX_DEPTH = 3;

  /** What a map does if its function changes it. */
  private enum Kind {
    CONCURRENT("can throw \"Recursive update\", lose an entry or hang"),
    COUNTING("throws ConcurrentModificationException, and on Java 8 loses entries"),
    UNKNOWN("may throw or lose entries"),
    /** It looks, computes and stores in separate steps, as the default methods of Map do. */
    TOLERANT("");

    final String harm;

    Kind(String harm) {
      this.harm = harm;
    }
  }

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.RUNS_NOW)) {
      if (ConcurrentMaps.isCompute(call.target())
          && call.hasReceiver()
          && program.isSubtype(call.target().owner(), "java/util/Map")) {
        check(unit, call);
      }
    }
  }

  private static void check(Unit unit, Call compute) {
    Program program = unit.program();
    NestedChanges.Change change = new NestedChanges(program, compute).first();
    Kind kind = change == null ? Kind.TOLERANT : kindOf(program, compute, compute.receiver(), 0);
    if (change == null || kind == Kind.TOLERANT) {
      return;
    }
    String name = ReceiverNames.nameOf(compute);
    unit.report(
            compute,
            name,
            "The function of "
                + compute.name()
                + " changes '"
                + name
                + "' itself, by "
                + change.call().name(),
            "The map then "
                + kind.harm
                + ". Work the value out first and store it with putIfAbsent, or make the other"
                + " change after the call.")
        .via(change.chain())
        .restsOn(change.evidence())
        .restsOn(Evidence.shownIf(kind != Kind.UNKNOWN, "nothing shows what kind of map it is"));
  }

  /** The least tolerant kind that a map can be of. */
  private static Kind kindOf(Program program, Call compute, Value map, int depth) {
    Kind worst = Kind.TOLERANT;
    for (Value origin : Values.of(program).origins(map)) {
      Kind kind = kindOfOrigin(program, compute, origin, depth);
      worst = kind.compareTo(worst) < 0 ? kind : worst;
    }
    return worst;
  }

  private static Kind kindOfOrigin(Program program, Call compute, Value origin, int depth) {
    Call maker = Values.callOf(origin);
    Kind kind = kindOfType(program, compute, origin.type());
    if (kind != Kind.UNKNOWN || depth == MAX_DEPTH) {
      return kind;
    } else if (maker != null && maker.isNew()) {
      return Kind.TOLERANT;
    } else if (maker != null && maker.name().equals("synchronizedMap")) {
      return kindOf(program, compute, maker.argument(0), depth + 1);
    } else if (origin instanceof Value.Parameter given && !given.body().isLambda()) {
      for (Call caller : Callees.of(program).callersOf(given.body().method())) {
        Kind passed = kindOf(program, compute, caller.argument(given.index()), depth + 1);
        if (passed != Kind.UNKNOWN) {
          return passed;
        }
      }
    }
    return kindOfType(program, compute, compute.target().owner());
  }

  private static Kind kindOfType(Program program, Call compute, String type) {
    MethodRef method = new MethodRef(type, compute.name(), compute.target().descriptor());
    MethodInfo declared = program.resolve(method);
    String declaring = declared == null ? "" : declared.owner().name();
    if (COUNTING.contains(declaring)) {
      return Kind.COUNTING;
    } else if (!program.isSubtype(type, CONCURRENT)) {
      return Kind.UNKNOWN;
    }
    ClassInfo known = program.type(type);
    boolean locks =
        program.library().roles(method).has(Role.MAP_COMPUTE)
            && known != null
            && (known.isInterface() || !declaring.equals(CONCURRENT))
            && !program.isOwn(declaring);
    return locks ? Kind.CONCURRENT : Kind.TOLERANT;
  }
}
