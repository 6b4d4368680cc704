package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports a field that gives several threads an object which even its "reads" change. */
public final class SharedUnsafeObject implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (ClassInfo type : unit.classes()) {
      for (FieldInfo field : type.fields()) {
        String unsafe = unsafeTypeIn(program, field);
        if (unsafe != null && Fields.isShared(program, field)) {
          check(unit, field, unsafe);
        }
      }
    }
  }

  private static void check(Unit unit, FieldInfo field, String unsafe) {
    Program program = unit.program();
    boolean elements = !program.isSubtype(unsafe, field.type());
    List<Access> accesses =
        Accesses.toObjectIn(
            program,
            field,
            elements ? Accesses.Subject.UNSAFE_ELEMENTS : Accesses.Subject.UNSAFE_OBJECT);
    accesses.removeIf(access -> !access.writes());
    Protection protection = new Protection(program, field.isStatic());
    String subject =
        "The "
            + Names.simple(unsafe)
            + (elements ? " objects in '" : " in '")
            + field.name()
            + (elements ? "' are" : "' is");
    Race race =
        Race.among(protection, accesses, (use, way) -> way.kind() != Runner.Kind.START_OR_STOP);
    String remedy = remedyFor(program.library().roles(unsafe).label(Role.UNSAFE_TO_SHARE));
    if (race != null) {
      race = race.against(protection, accesses);
      boolean open = Fields.isGlobal(program, field) && isPublic(race.way());
      race.explain(
          unit.report(
                  new Place.AtField(field),
                  field.name(),
                  subject + " used " + race.inWords(protection),
                  remedy)
              .restsOn(
                  Evidence.shownIf(
                      open || race.hasSecondThread(), "nothing shows a second thread at it")));
      return;
    }
    LockConflict conflict = LockConflict.among(protection, accesses);
    if (conflict != null) {
      unit.report(
          new Place.AtField(field), field.name(), subject + " used " + conflict.inWords(), remedy);
    }
  }

  /** Whether any thread may take a way, or a part of it. */
  private static boolean isPublic(Runner way) {
    for (Step step : way.path()) {
      boolean isTask = way.kind() == Runner.Kind.ONE_TASK && step.body().equals(way.entry());
      if (!isTask && !step.body().isLambda() && step.body().method().isPublic()) {
        return true;
      }
    }
    return way.kind() == Runner.Kind.CALLER;
  }

  private static String remedyFor(String label) {
    return "Each call works in the object's own fields, so calls that overlap give wrong results or fail. "
        + switch (label) {
          case "date" -> "Use java.time, whose types are immutable, or make one for each use.";
          case "connection" -> "Borrow one from a pool for each use.";
          default -> "Make one for each use, or hold one lock at every use.";
        };
  }

  /** The type that must not be shared, of what a field holds or of its elements; or null. */
  static @Nullable String unsafeTypeIn(Program program, FieldInfo field) {
    Library library = program.library();
    String type = field.type();
    if (type.length() < 2 || field.isSynthetic()) {
      return null;
    } else if (library.roles(type).has(Role.UNSAFE_TO_SHARE) || type.equals("java/text/Format")) {
      return madeAs(program, field);
    } else if (type.charAt(0) != '[' && !type.startsWith("java/util/")) {
      return null;
    }
    // A cache of costly objects. What is cheap, or kept for each thread, is rather a user's own.
    List<String> parts = Signatures.classesIn(field.signature());
    String last = parts.isEmpty() ? "" : parts.get(parts.size() - 1);
    Roles roles = library.roles(last);
    boolean cache =
        roles.has(Role.UNSAFE_TO_SHARE)
            && roles.has(Role.COSTLY)
            && (type.charAt(0) == '['
                ? parts.size() == 1
                : program.isSubtype(type, "java/util/List")
                    ? parts.size() == 2
                    : program.isSubtype(type, "java/util/Map") && parts.size() == 3)
            && !parts.contains("java/lang/Thread")
            && !parts.contains("java/lang/Long");
    return cache && !isPool(program, field) ? last : null;
  }

  /** What is taken out of a pool is the taker's alone. */
  private static boolean isPool(Program program, FieldInfo field) {
    for (Use use : Use.ofElements(program, field)) {
      if (use.step().kind() == Step.Kind.WRITE && use.step().value().equals(Value.Constant.NULL)) {
        return true;
      }
    }
    return Use.ofField(program, Accesses.valueOf(field)).stream()
        .map(Use::callOnIt)
        .anyMatch(call -> call != null && call.name().equals("remove"));
  }

  /** Another library's subclass, or the project's, may be thread-safe. */
  private static @Nullable String madeAs(Program program, FieldInfo field) {
    Library library = program.library();
    String type = field.type();
    for (Value origin : Values.of(program).origins(Accesses.valueOf(field))) {
      Call maker = Values.callOf(origin);
      if (maker != null && maker.isNew()) {
        ClassInfo anonymous = maker.body().anonymousClass(maker);
        type = anonymous == null ? origin.type() : Objects.requireNonNull(anonymous.superName());
        if (!isModelled(program, type)) {
          return null;
        }
      } else if (library.roles(origin.type()).has(Role.UNSAFE_TO_SHARE)) {
        type = origin.type();
      }
    }
    return isModelled(program, type) ? type : null;
  }

  private static boolean isModelled(Program program, String type) {
    Library library = program.library();
    return library.roles(type).has(Role.UNSAFE_TO_SHARE)
        && (program.isJdk(type) || library.typesWith(Role.UNSAFE_TO_SHARE).contains(type));
  }
}
