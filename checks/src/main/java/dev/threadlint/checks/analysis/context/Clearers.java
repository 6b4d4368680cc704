package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Which code, if any, can clear a thread local. */
public final class Clearers {
  private final Program program;
  private final Values values;

  private Clearers(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  public static Clearers of(Program program) {
    return program.analysis(Clearers.class, Clearers::new);
  }

  /** Whether some code removes or restores the variable, or is handed it and so could. */
  public boolean canBeCleared(Slot slot) {
    FieldInfo field = fieldOf(slot);
    return field == null
        || (field.access() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
        || hasClearingUse(field)
        || MapHolders.holds(program, slot);
  }

  private boolean hasClearingUse(FieldInfo field) {
    for (Step use : usesOf(field)) {
      if (use instanceof Call call && values.names(values.simplify(call.receiver()), field)) {
        if (!Accesses.of(program).clears(call).isEmpty() || isRestore(call)) {
          return true;
        }
      } else if (use.kind() != Step.Kind.WRITE && !use.body().method().isSynthetic()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a dependency has no way to clear its variable, and the module does not touch it. */
  boolean isLeftByDependency(Slot slot) {
    FieldInfo field = fieldOf(slot);
    return field != null
        && !program.inModule(field.owner().name())
        && Mentions.of(program).usingField(field.name()).isEmpty()
        && !isEverReset(slot)
        && !hasClearingUse(field);
  }

  /** Whether some code removes the variable or sets it to null, as no cache's owner would. */
  boolean isEverReset(Slot slot) {
    FieldInfo field = fieldOf(slot);
    Accesses accesses = Accesses.of(program);
    return field != null
        && usesOf(field).stream()
            .anyMatch(
                use ->
                    use instanceof Call call
                        && program.isSubtype(call.target().owner(), field.type())
                        && !(accesses.clears(call).isEmpty()
                            && accesses.nullifies(call).isEmpty()));
  }

  /** Whether a call lowers a flag that starts unset or false, and that other code raises. */
  boolean lowersFlag(Call set, Slot slot) {
    FieldInfo field = fieldOf(slot);
    return field != null
        && stores(set, false)
        && values.alwaysFrom(set.receiver(), this::startsLowered)
        && usesOf(field).stream().anyMatch(use -> use instanceof Call other && stores(other, true));
  }

  private boolean startsLowered(Call maker) {
    if (maker.argument(0) instanceof Value.Lambda initial) {
      return initial.body().steps(Step.Kind.RETURN).stream()
          .allMatch(step -> is(step.value(), false));
    }
    return maker.isNew() && program.isJdk(maker.target().owner());
  }

  /** Whether a call sets a thread local to this constant. */
  boolean stores(Call set, boolean flag) {
    return program.is(set, Role.THREAD_LOCAL_SET) && is(set.argument(0), flag);
  }

  private static boolean is(Value value, boolean flag) {
    return value instanceof Value.Field boxed
        ? boxed.owner().equals("java/lang/Boolean") && boxed.name().equals(flag ? "TRUE" : "FALSE")
        : value.equals(new Value.Constant(flag ? 1 : 0));
  }

  /** Whether a call raises a flag for code further down, which lowers it and never raises it. */
  boolean isConsumedFlag(Call bind, Slot slot) {
    FieldInfo field = fieldOf(slot);
    int position = bind.target().parameterTypes().indexOf("Z");
    if (field == null || position < 0 || !(bind.argument(position) instanceof Value.Constant)) {
      return false;
    }
    Accesses accesses = Accesses.of(program);
    for (Step use : usesOf(field)) {
      if (use instanceof Call remove && !accesses.clears(remove).isEmpty()) {
        for (Call consumer : Callees.of(program).callersOf(remove.body().method())) {
          if (isConsumer(consumer.body().method().owner(), bind.target(), slot)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean isConsumer(ClassInfo type, MethodRef setter, Slot slot) {
    return type.methods().stream().noneMatch(method -> method.outline().calls().contains(setter))
        && type.methods().stream()
            .map(MethodInfo::body)
            .filter(Objects::nonNull)
            .flatMap(body -> body.calls().stream())
            .anyMatch(call -> Accesses.of(program).reads(call).contains(slot));
  }

  private boolean isRestore(Call call) {
    return program.is(call, Role.THREAD_LOCAL_SET)
        && !call.argument(0).equals(Value.Constant.NULL)
        && (call.site().inFinally()
            || Scopes.isClosing(call.body())
            || !Pairs.openersOf(program, call.body()).isEmpty());
  }

  private @Nullable FieldInfo fieldOf(Slot slot) {
    return slot.variable() instanceof Value.Field field ? program.field(field) : null;
  }

  private List<MethodInfo> methodsAround(FieldInfo field) {
    return program.nestOf(field.owner().name()).stream()
        .map(program::type)
        .filter(Objects::nonNull)
        .flatMap(type -> type.methods().stream())
        .toList();
  }

  /** The steps that take a field as an operand. */
  List<Step> usesOf(FieldInfo field) {
    boolean inModule = program.inModule(field.owner().name());
    List<MethodInfo> methods =
        inModule ? Mentions.of(program).usingField(field.name()) : methodsAround(field);
    Set<MethodInfo> users = new LinkedHashSet<>();
    for (MethodInfo method : methods) {
      if (method.outline().fields().stream()
          .anyMatch(
              use ->
                  use.name().equals(field.name())
                      && program.isSubtype(use.owner(), field.owner().name()))) {
        users.add(method);
        if (method.isSynthetic() && !method.isInitialiser()) {
          // Before Java 11, a nested class reads a private field through an accessor.
          for (MethodInfo caller :
              inModule ? Mentions.of(program).calling(method.name()) : methods) {
            if (caller.outline().calls().contains(method.ref())) {
              users.add(caller);
            }
          }
        }
      }
    }
    List<Step> uses = new ArrayList<>();
    for (MethodInfo user : users) {
      for (Body body : Objects.requireNonNull(user.body()).withLambdas()) {
        for (Step step : body.steps()) {
          if (step.operands().stream()
              .anyMatch(operand -> values.names(values.simplify(operand), field))) {
            uses.add(step);
          }
        }
      }
    }
    return uses;
  }
}
