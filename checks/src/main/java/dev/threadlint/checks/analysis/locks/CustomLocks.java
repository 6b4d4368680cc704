package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the locks that a project builds from a flag, by what their methods do.
 *
 * <pre>{@code
 * boolean enter() { return busy.compareAndSet(false, true); }
 * void leave() { busy.set(false); }
 *
 * synchronized void enter() { while (busy) wait(); busy = true; }
 * synchronized void leave() { busy = false; notifyAll(); }
 * }</pre>
 */
final class CustomLocks {
  private CustomLocks() {}

  /** Whether a method of the JDK is one that such a lock is taken or released with. */
  static boolean isPrimitive(MethodRef ref) {
    return switch (ref.name()) {
      case "compareAndSet", "set", "lazySet" ->
          ref.owner().startsWith("java/util/concurrent/atomic/");
      case "wait", "notify", "notifyAll" -> ref.descriptor().equals("()V");
      default -> false;
    };
  }

  /**
   * What a method does to the flag, if its class takes and releases that and does no more with it.
   */
  static @Nullable LockUse useBy(Program program, Body body) {
    LockUse use = body.isLambda() ? null : onFlag(body.method());
    if (use == null || !(use.lock() instanceof Value.Field flag)) {
      return null;
    }
    FieldInfo declared = program.field(flag);
    if (declared == null || !declared.isPrivate()) {
      return null;
    }
    boolean paired = false;
    for (MethodInfo method : declared.owner().methods()) {
      if (!method.isInitialiser()
          && method.outline().fields().stream()
              .anyMatch(field -> field.name().equals(flag.name()))) {
        if (!onlySynchronises(method)) {
          return null;
        }
        LockUse other = onFlag(method);
        paired |= other != null && other.acquires() != use.acquires();
      }
    }
    return paired ? use : null;
  }

  /**
   * Whether a method calls nothing but the JDK's means of waiting, and of saying that it failed.
   */
  static boolean onlySynchronises(MethodInfo method) {
    for (MethodRef call : method.outline().calls()) {
      if (!isPrimitive(call)
          && !call.owner().startsWith("java/util/concurrent/atomic/")
          && !call.owner().equals("java/lang/Thread")
          && !call.owner().equals("java/util/concurrent/locks/LockSupport")
          && !(call.isConstructor() && call.owner().startsWith("java/lang/"))) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable LockUse onFlag(MethodInfo method) {
    Body body = !method.isInitialiser() && onlySynchronises(method) ? method.body() : null;
    List<Call> primitives = new ArrayList<>(body == null ? List.of() : body.calls());
    primitives.removeIf(call -> !isPrimitive(call.target()));
    if (body == null || primitives.size() != 1) {
      return null;
    }
    Call call = primitives.get(0);
    boolean atomic = !call.arguments().isEmpty();
    List<Step> stores = atomic ? List.of(call) : body.steps(Step.Kind.WRITE);
    if (stores.size() != 1) {
      return null;
    }
    boolean clears = isClear(stores.get(0).value());
    boolean takes = !clears && (atomic ? isClear(call.argument(0)) : call.name().equals("wait"));
    Action action;
    if (clears && !call.name().equals("wait")) {
      action = Action.RELEASE;
    } else if (takes && method.ref().returnType().equals("Z") && atomic) {
      action = Action.TRY;
    } else if (takes && NormalPaths.repeats(call)) {
      action = Action.ACQUIRE;
    } else {
      return null;
    }
    return new LockUse(action, stores.get(0).operands().get(0), "", LockUse.Source.CUSTOM);
  }

  private static boolean isClear(Value value) {
    return value instanceof Value.Constant constant && !constant.truthy();
  }
}
