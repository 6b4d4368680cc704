package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.threads.SecondThreads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reports a test of a plain field, with no lock, that skips the locked code which tests the field
 * again and sets it.
 */
public final class DoubleCheckedLocking implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      if (Holds.anyIn(unit.program(), body.method())) {
        Set<FieldInfo> fields = testedAndSet(unit.program(), body.method());
        if (!fields.isEmpty()) {
          check(unit, body, fields);
        }
      }
    }
  }

  /** The plain fields that a method reads and, itself or by a call, writes; by outlines alone. */
  private static Set<FieldInfo> testedAndSet(Program program, MethodInfo method) {
    Set<FieldInfo> fields = new HashSet<>();
    for (Outline.FieldUse use : method.outline().fields()) {
      FieldInfo field =
          use.write() || !program.isOwn(use.owner())
              ? null
              : program.field(use.owner(), use.name());
      if (field != null
          && !field.isFinal()
          && !field.isVolatile()
          && (field.type().equals("Z") || !isAlwaysWhole(field.type()))
          && !fields.contains(field)
          && (writes(method, field)
              || method.outline().calls().stream()
                  .anyMatch(call -> writes(program, call, field)))) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static boolean isAlwaysWhole(String type) {
    return Boxes.isPrimitiveOrBox(type) || type.equals("java/lang/String");
  }

  private static boolean writes(Program program, MethodRef call, FieldInfo field) {
    MethodInfo callee =
        program.inModule(call.owner()) && !call.isConstructor() ? program.resolve(call) : null;
    return callee != null && writes(callee, field);
  }

  private static boolean writes(MethodInfo method, FieldInfo field) {
    for (Outline.FieldUse use : method.outline().fields()) {
      if (use.write() && use.name().equals(field.name())) {
        return true;
      }
    }
    return false;
  }

  private static void check(Unit unit, Body body, Set<FieldInfo> fields) {
    Program program = unit.program();
    Holds holds = new Holds(program, body);
    for (Step step : body.steps()) {
      for (FieldInfo field : holds.mayHoldAt(step) ? fields : Set.<FieldInfo>of()) {
        if (sets(program, step, field)) {
          for (Hold hold : holds.at(step)) {
            if (!new FieldTests(program, body, field)
                .readsThatCanSkip(hold.entry(), step)
                .isEmpty()) {
              checkOutside(unit, hold, step, field);
            }
          }
        }
      }
    }
  }

  private static boolean sets(Program program, Step step, FieldInfo field) {
    if (step instanceof Call call) {
      MethodInfo callee =
          writes(program, call.target(), field) ? program.resolve(call.target()) : null;
      Body code = callee == null ? null : callee.body();
      return code != null
          && code.steps(Step.Kind.WRITE).stream().anyMatch(write -> sets(program, write, field));
    }
    return step.kind() == Step.Kind.WRITE
        && Values.of(program).names(step.operands().get(0), field)
        && !(step.value() instanceof Value.Constant constant && !constant.truthy());
  }

  /** Looks for the first test before the lock is taken: in the same body, or in its callers. */
  private static void checkOutside(Unit unit, Hold hold, Step store, FieldInfo field) {
    Program program = unit.program();
    Body body = hold.body();
    if (hold.entry() != null && report(unit, hold.entry(), hold.lock(), store, field)) {
      return;
    }
    for (Call call : body.isLambda() ? List.<Call>of() : unit.calls()) {
      if (call.name().equals(body.method().name())
          && body.method().equals(program.resolve(call.target()))) {
        boolean unused =
            report(unit, call, Values.of(program).bind(hold.lock(), call, body), store, field);
      }
    }
  }

  private static boolean report(Unit unit, Step entry, Value lock, Step store, FieldInfo field) {
    Program program = unit.program();
    Body body = entry.body();
    List<Step> first = new FieldTests(program, body, field).readsThatCanSkip(null, entry);
    HeldLocks locks = new HeldLocks(program, body);
    first.removeIf(
        read ->
            locks.holds(read, lock, ((Value.Field) read.value()).base(), false)
                || locks.anyOwnAt(read));
    if (first.isEmpty()) {
      return false;
    }
    List<Step> unlocked = new ArrayList<>(body.reads());
    unlocked.removeIf(locks::anyOwnAt);
    if (field.type().equals("Z")
        ? publishesOthers(program, store, unlocked)
        : !isSafeToRace(program, store, field, unlocked)) {
      unit.report(
              new Place.AtTestOf(first.get(0)),
              field.name(),
              "Double-checked locking on "
                  + field.name()
                  + ", which is not volatile, so a thread can see a half-built object",
              "Make the field volatile. For a static field, a nested holder class is simpler.")
          .namedBySource()
          .restsOn(
              field.type().equals("Z") ? Evidence.SHOWN : canBeHalfBuilt(program, store, field))
          .restsOn(new SecondThreads(program).at(first.get(0), (Value.Field) first.get(0).value()));
    }
    return true;
  }

  /** Whether a flag stands for other plain fields that are set with it, and read with no lock. */
  private static boolean publishesOthers(Program program, Step flag, List<Step> unlocked) {
    for (Step read : unlocked) {
      FieldInfo other = program.field((Value.Field) read.value());
      if (other != null && !other.isVolatile() && !sets(program, flag, other)) {
        for (Step step : flag.body().steps()) {
          if (sets(program, step, other)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Final fields are seen whole through any reference, but a second racy read may give null. */
  private static boolean isSafeToRace(
      Program program, Step store, FieldInfo field, List<Step> unlocked) {
    Call maker = store.kind() == Step.Kind.WRITE ? Values.callOf(store.value()) : null;
    if (maker == null
        || !maker.isNew()
        || unlocked.stream().filter(read -> Values.of(program).names(read.value(), field)).count()
            > 1) {
      return false;
    }
    List<FieldInfo> state = stateOf(program, maker.target().owner());
    return !state.isEmpty() && state.stream().allMatch(FieldInfo::isFinal);
  }

  /**
   * Shown if the class of what is stored is known, and final or volatile fields do not cover it.
   */
  private static Evidence canBeHalfBuilt(Program program, Step store, FieldInfo field) {
    String name = field.type();
    if (store.kind() == Step.Kind.WRITE) {
      for (Value origin : Values.of(program).origins(store.value())) {
        if (origin instanceof Value.Result made && made.call().isNew()) {
          name = made.type();
        }
      }
    }
    String whole = "the fields of " + Names.simple(name) + " are final or volatile";
    if (name.startsWith("[") || program.isJdk(name)) {
      // A compiler does not see the JDK's private fields.
      return Evidence.shownIf(
          !name.startsWith("java/util/concurrent/atomic/") && !name.startsWith("java/time/"),
          whole);
    }
    ClassInfo type = program.type(name);
    List<FieldInfo> state = stateOf(program, name);
    if (state.stream().anyMatch(part -> !part.isFinal() && !part.isVolatile())) {
      return Evidence.SHOWN;
    } else if (type == null || type.isAbstract()) {
      return Evidence.suspected("the class of the object is not known");
    }
    // The textbook's singleton has no fields yet.
    return Evidence.shownIf(state.isEmpty() && program.inModule(name), whole);
  }

  private static List<FieldInfo> stateOf(Program program, String className) {
    List<FieldInfo> state = new ArrayList<>();
    for (String name : program.supertypes(className)) {
      ClassInfo type = program.type(name);
      for (FieldInfo part : type == null ? List.<FieldInfo>of() : type.fields()) {
        if (!Modifier.isStatic(part.access()) && !part.isSynthetic()) {
          state.add(part);
        }
      }
    }
    return state;
  }
}
