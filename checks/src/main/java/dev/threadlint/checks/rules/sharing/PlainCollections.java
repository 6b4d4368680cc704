package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the collections and maps that are not thread-safe. */
final class PlainCollections {
  private PlainCollections() {}

  /** Whether a variable of this type can hold one. */
  static boolean fitIn(Program program, String type) {
    return type.length() > 1
        && !type.startsWith("java/util/concurrent/")
        && program.library().hasMethodWith(type, Set.of(Role.CHANGES_COLLECTION))
        && !program.isSubtype(type, "java/util/Iterator");
  }

  /** Whether a call makes one. A subclass with code of its own may see to its locking. */
  static boolean isMadeBy(Program program, Call call) {
    String type = call.result().type();
    boolean makes = call.isNew() || call.dispatch() == Call.Dispatch.STATIC;
    if (!makes || !program.library().roles(type).has(Role.PLAIN_COLLECTION)) {
      return false;
    }
    ClassInfo subclass = program.isOwn(type) ? program.type(type) : null;
    return subclass == null
        || subclass.methods().stream().noneMatch(method -> Holds.anyIn(program, method));
  }

  /** What kind of plain collection a field always holds; null if it may hold anything else. */
  static Accesses.@Nullable Subject in(Program program, FieldInfo field) {
    if (!fitIn(program, field.type())) {
      return null;
    }
    Accesses.Subject subject = null;
    for (Value origin : Values.of(program).origins(Accesses.valueOf(field))) {
      Call maker = Values.callOf(origin);
      if (maker != null && isMadeBy(program, maker)) {
        subject =
            ordersByAccess(Creation.of(program, maker))
                ? Accesses.Subject.ACCESS_ORDERED_MAP
                : Accesses.Subject.COLLECTION;
      } else if (maker != null && collectsPlainly(program, maker)) {
        subject = Accesses.Subject.COLLECTION;
      } else if (maker != null && !isEmptyStandIn(maker)) {
        return null;
      }
    }
    return subject == null && field.type().startsWith("java/") && isPlain(program, field.type())
        ? Accesses.Subject.COLLECTION
        : subject;
  }

  /** As {@code rates.stream().collect(toMap(Rate::code, Rate::value))} does. */
  private static boolean collectsPlainly(Program program, Call call) {
    return program.isJdk(call.target().owner())
        && Values.of(program).alwaysFrom(call.argument(0), Role.PLAIN_COLLECTION);
  }

  private static boolean isPlain(Program program, String type) {
    return program.library().roles(type).has(Role.PLAIN_COLLECTION);
  }

  private static boolean isEmptyStandIn(Call maker) {
    return maker.target().owner().startsWith("java/util/")
        && !maker.isNew()
        && maker.operands().isEmpty();
  }

  private static boolean ordersByAccess(Creation creation) {
    return creation.target().owner().equals("java/util/LinkedHashMap")
        && creation.argument("Z") instanceof Value.Constant order
        && order.truthy();
  }
}
