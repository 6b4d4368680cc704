package dev.threadlint.checks.engine;

import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.threads.Paths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.program.Program;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The triggers of Error Prone's own checks. */
final class BorrowedTriggers {
  private static final Set<String> BOXES =
      Set.of("Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double");

  private BorrowedTriggers() {}

  static Trigger of(RuleId rule) {
    return switch (rule) {
      case NON_ATOMIC_VOLATILE_UPDATE -> BorrowedTriggers::updatesVolatile;
      case DOUBLE_CHECKED_LOCKING -> BorrowedTriggers::checksTwice;
      case WAIT_NOT_IN_LOOP -> BorrowedTriggers::waitsOnce;
      case SYNCHRONIZE_ON_NON_FINAL_FIELD ->
          method -> locksOn(method, lock -> isMutable(method, lock));
      case LOCK_ON_BOXED_PRIMITIVE ->
          method -> locksOn(method, BorrowedTriggers::mayBeBox) || signalsBox(method);
      case GUARDED_BY -> new GuardedMembers();
      default -> throw new IllegalArgumentException(rule.ruleName());
    };
  }

  /** An update reads the field just before it writes it, and computes the value from it. */
  private static boolean updatesVolatile(Candidate method) {
    for (Outline.FieldUse use : method.outline().fields()) {
      FieldInfo field =
          use.write() && reads(method, use.name()) > 0
              ? method.program().field(use.owner(), use.name())
              : null;
      if (field != null && field.isVolatile() && storesComputed(method, field)) {
        return true;
      }
    }
    // Before Java 11, a nested class updates a private field through an accessor.
    return method.calls(call -> call.name().startsWith("access$") && !call.name().endsWith("00"));
  }

  private static boolean waitsOnce(Candidate method) {
    Predicate<MethodRef> waits = ref -> isWait(method.program(), ref);
    return method.calls(waits)
        && method.anyCall(call -> waits.test(call.target()) && !Paths.repeats(call));
  }

  /** The check goes by names, so a condition's further overloads count too. */
  private static boolean isWait(Program program, MethodRef ref) {
    return ref.name().equals("wait")
        || (ref.name().startsWith("await")
            && program.isSubtype(ref.owner(), "java/util/concurrent/locks/Condition"));
  }

  /** Only arithmetic and concatenation make an update, and a monitor makes it atomic. */
  private static boolean storesComputed(Candidate method, FieldInfo field) {
    for (Body body : method.bodies()) {
      for (Step write : body.steps(Step.Kind.WRITE)) {
        if (!Monitors.anyAt(write)
            && Values.of(method.program()).names(write.operands().get(0), field)
            && (write.value() instanceof Value.Result result
                ? result.call().target().owner().startsWith("java/lang/")
                : write.value() instanceof Value.Opaque)) {
          return true;
        }
      }
    }
    return false;
  }

  /** What was tested on the way to a monitor, with either outcome, is tested again. */
  private static boolean checksTwice(Candidate method) {
    if (method.outline().entersMonitor()) {
      for (Body body : method.bodies()) {
        for (Step monitor : body.steps(Step.Kind.MONITOR)) {
          Flow flow = body.flow();
          if (flow.isGuarded(monitor, (truth, holds) -> isTestedAgain(method, flow, truth))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a field that is not volatile, or a local that can hold one, has a second test. */
  private static boolean isTestedAgain(Candidate method, Flow flow, Flow.Truth first) {
    Set<FieldInfo> fields = plainFields(method, first);
    int tests = 0;
    boolean plain = false;
    for (Flow.Node node : flow.nodes()) {
      if (node.test && node.truth != null) {
        Set<FieldInfo> tested = plainFields(method, node.truth);
        boolean sameLocal = first.local() != null && first.local().equals(node.truth.local());
        if (sameLocal || !Collections.disjoint(fields, tested)) {
          tests++;
          plain |= !tested.isEmpty();
        }
      }
    }
    return plain && tests > 1;
  }

  private static Set<FieldInfo> plainFields(Candidate method, Flow.Truth truth) {
    Set<FieldInfo> fields = new HashSet<>();
    for (Value value : truth.value().alternatives()) {
      FieldInfo field = fieldOf(method, value);
      if (field != null && !field.isVolatile() && field.type().length() > 1) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static int reads(Candidate method, String name) {
    int reads = 0;
    for (Outline.FieldUse use : method.outline().fields()) {
      reads += !use.write() && use.name().equals(name) ? 1 : 0;
    }
    return reads;
  }

  private static boolean locksOn(Candidate method, Predicate<Value> lock) {
    return method.outline().entersMonitor()
        && method.bodies().stream()
            .flatMap(body -> body.steps(Step.Kind.MONITOR).stream())
            .flatMap(monitor -> monitor.value().alternatives().stream())
            .anyMatch(lock);
  }

  private static boolean isMutable(Candidate method, Value value) {
    FieldInfo field = fieldOf(method, value);
    return field != null && !field.isFinal();
  }

  private static @Nullable FieldInfo fieldOf(Candidate method, Value value) {
    Program program = method.program();
    return Values.of(program).simplify(value) instanceof Value.Field named
        ? program.field(named)
        : null;
  }

  private static boolean signalsBox(Candidate method) {
    Set<String> signals = Set.of("wait", "notify", "notifyAll");
    return method.calls(call -> signals.contains(call.name()))
        && method.anyCall(call -> signals.contains(call.name()) && mayBeBox(call.receiver()));
  }

  /** Boxing and casts are seen through, and a generic value has lost its type. */
  private static boolean mayBeBox(Value lock) {
    String type = lock.type();
    return lock instanceof Value.Either
        || type.length() <= 1
        || (type.startsWith("java/lang/") && BOXES.contains(Names.simple(type)))
        || (type.equals(Program.OBJECT) && !(lock instanceof Value.Field));
  }

  private static final class GuardedMembers implements Trigger {
    private final Map<String, Boolean> guarded = new HashMap<>();

    @Override
    public boolean needsWholeFile(String sourceText) {
      return sourceText.contains("GuardedBy");
    }

    @Override
    public boolean fires(Candidate method) {
      for (Outline.FieldUse use : method.outline().fields()) {
        if (hasGuarded(method.program(), use.owner())) {
          return true;
        }
      }
      return method.calls(call -> hasGuarded(method.program(), call.owner()));
    }

    /** Whether code in another file could use a guarded member of a type. */
    private boolean hasGuarded(Program program, String type) {
      Boolean known = guarded.get(type);
      if (known == null) {
        known = false;
        for (String name : program.supertypes(type)) {
          ClassInfo info = name.startsWith("java/") ? null : program.type(name);
          known |= info != null && declaresGuarded(info, program.isOwn(name));
        }
        guarded.put(type, known);
      }
      return known;
    }

    private static boolean declaresGuarded(ClassInfo type, boolean own) {
      if (type instanceof CompiledClass compiled && !compiled.mentions("GuardedBy;")) {
        return false;
      }
      int visible = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
      return type.fields().stream()
              .anyMatch(
                  field ->
                      !field.isPrivate()
                          && (own || (field.access() & visible) != 0)
                          && isGuarded(field.annotations()))
          || type.methods().stream()
              .anyMatch(method -> !method.isPrivate() && isGuarded(method.annotations()));
    }

    private static boolean isGuarded(List<Annotation> annotations) {
      return annotations.stream().anyMatch(annotation -> annotation.type().endsWith("/GuardedBy"));
    }
  }
}
