package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Where something other than the method itself is known to undo what it binds. */
final class Scopes {
  private static final String CLOSEABLE = "java/lang/AutoCloseable";
  private static final Set<String> CLOSING_WORDS =
      Set.of("close", "restore", "detach", "reset", "pop");
  private static final String ADVICE = "advice";
  private static final String ADVICE_RETURNING = "advice-returning";
  private static final String ADVICE_THROWING = "advice-throwing";

  private final Program program;
  private final Accesses accesses;
  private final Bindings bindings;

  Scopes(Program program, Bindings bindings) {
    this.bindings = bindings;
    this.program = program;
    this.accesses = Accesses.of(program);
  }

  /** Whether a body's job is to end a scope, so that what it stores is the earlier value. */
  static boolean isClosing(Body body) {
    Body parent = body.parent();
    if (parent != null) {
      // One that goes on to run a task is a wrapper, and opens a scope.
      return body.usesOfLambda().stream().anyMatch(use -> use.kind() == Step.Kind.RETURN)
          && body.calls().size() <= 2
          && body.calls().stream().noneMatch(call -> call.receiver() instanceof Value.Parameter);
    }
    String name = body.method().name();
    return CLOSING_WORDS.stream()
        .anyMatch(word -> name.startsWith(word) && Names.hasWord(name, Set.of(word)));
  }

  /** Whether a body ends a scope of this slot: the framework says so, or the name of its opener. */
  boolean closes(Body body, Slot slot) {
    return (!body.isLambda()
            && !program.library().labels(body.method(), Role.CLOSES_SCOPE).isEmpty()
            && opened(body).isEmpty())
        || Pairs.openersOf(program, body).stream()
            .anyMatch(opener -> accesses.undoes(opener, slot, true));
  }

  /** Whether the class has a method that is named as the end of this one, and undoes the slot. */
  boolean hasNamedCloser(Body body, Slot slot) {
    return Pairs.closersOf(program, body).stream()
        .anyMatch(closer -> accesses.undoes(closer, slot, true));
  }

  /** Whether the slot is a field of an object that lasts for one job, and its close removes it. */
  boolean endsWithObject(Slot slot) {
    FieldInfo field =
        slot.variable() instanceof Value.Field named && named.base() != null
            ? program.field(named)
            : null;
    if (field == null
        || !anyUndoes(field.owner().name(), method -> method.name().equals("close"), slot)) {
      return false;
    }
    List<Call> creations = new ArrayList<>();
    for (MethodInfo constructor : field.owner().methods(MethodRef.CONSTRUCTOR)) {
      creations.addAll(Callees.of(program).callersOf(constructor));
    }
    return !creations.isEmpty() && creations.stream().allMatch(Scopes::makesLocal);
  }

  private static boolean makesLocal(Call creation) {
    return creation.isNew()
        && !creation.body().method().isInitialiser()
        && creation.body().uses(creation.result()).stream().allMatch(Call.class::isInstance);
  }

  /** Whether the body goes on to make a callback for the end of the transaction, which clears. */
  boolean endsWithTransaction(Call bind, Slot slot) {
    for (Call made : bind.body().calls()) {
      if (made.isNew() && made.index() > bind.index()) {
        ClassInfo anonymous = made.body().anonymousClass(made);
        ClassInfo type = anonymous != null ? anonymous : program.type(made.target().owner());
        for (MethodInfo callback :
            type == null ? List.<MethodInfo>of() : type.methods("afterCompletion")) {
          Body code =
              program.library().labels(callback, Role.AFTER_COMMIT).isEmpty()
                  ? null
                  : callback.body();
          if (code != null && accesses.undoes(code, slot, false)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a listener keeps the slot to itself, and clears it in its callback for the end. */
  boolean endsWithCallback(Body body, Slot slot) {
    MethodInfo method = body.method();
    FieldInfo field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    String type = method.owner().name();
    return field != null
        && field.isPrivate()
        && field.owner().name().equals(type)
        && !body.isLambda()
        && (method.isPrivate() || !program.overridden(method).isEmpty())
        && anyUndoes(
            type,
            other ->
                other.name().startsWith("on")
                    && Names.hasWord(other.name(), Set.of("end"))
                    && !program.overridden(other).isEmpty()
                    && !method.outline().calls().contains(other.ref()),
            slot);
  }

  /** Whether a key of the log is set for the thread that starts the application. */
  boolean labelsStartUp(Body body, Slot slot) {
    return slot.isOfLog()
        && !body.isLambda()
        && !program.library().labels(body.method(), Role.LIFECYCLE).isEmpty();
  }

  /** Whether a body constructs an object that its users close. */
  boolean isCloseableConstructor(Body body) {
    return !body.isLambda()
        && body.method().isInitialiser()
        && !body.method().isStatic()
        && program.isSubtype(body.method().owner().name(), CLOSEABLE);
  }

  /** Whether a method makes an object whose {@code close} ends what it binds. */
  boolean opensCloseable(Body body, Slot slot) {
    MethodInfo method = body.method();
    if (isCloseableConstructor(body)) {
      return anyUndoes(method.owner().name(), other -> !other.isInitialiser(), slot);
    } else if (!body.isLambda() && program.isSubtype(method.ref().returnType(), CLOSEABLE)) {
      return true;
    }
    // Or it leaves the undoing to a lambda: one that it returns, or closes itself.
    for (Value.Lambda lambda : body.lambdas()) {
      boolean closes = program.isSubtype(lambda.type(), CLOSEABLE) || isClosing(lambda.body());
      if (closes && accesses.undoes(lambda.body(), slot, true)) {
        return true;
      }
    }
    return false;
  }

  /** The labels of the framework scopes that a method opens. */
  Set<String> opened(Body body) {
    return body.isLambda() ? Set.of() : program.library().labels(body.method(), Role.OPENS_SCOPE);
  }

  /** Whether the callback that the framework pairs with an opening one undoes the slot. */
  boolean isClosedByPair(MethodInfo opener, Set<String> labels, Slot slot) {
    return isClosedBy(opener, labels, slot)
        || (labels.contains(ADVICE)
            && isClosedBy(opener, Set.of(ADVICE_RETURNING), slot)
            && isClosedBy(opener, Set.of(ADVICE_THROWING), slot));
  }

  /** Whether an around advice leaves these exits to another advice of its aspect. */
  boolean isClosedByAdvice(Body body, Slot slot, List<Leak> leaks) {
    MethodInfo method = body.method();
    return !body.isLambda()
        && method.ref().parameterTypes().contains("org/aspectj/lang/ProceedingJoinPoint")
        && (isClosedByPair(method, Set.of(ADVICE), slot)
            || (leaks.stream().noneMatch(Leak::returns)
                && isClosedBy(method, Set.of(ADVICE_THROWING), slot)));
  }

  private boolean isClosedBy(MethodInfo opener, Set<String> labels, Slot slot) {
    Predicate<MethodInfo> closer =
        method ->
            !Collections.disjoint(labels, program.library().labels(method, Role.CLOSES_SCOPE));
    String type = opener.owner().name();
    if (anyUndoes(type, closer, slot)) {
      return true;
    }
    List<String> subclasses = new ArrayList<>(Implementations.of(program).subtypes(type));
    subclasses.remove(type);
    return opener.owner().isAbstract()
        && !subclasses.isEmpty()
        && subclasses.stream().allMatch(subclass -> anyUndoes(subclass, closer, slot));
  }

  /** Whether another callback of the same class undoes the slot. */
  boolean isClosedBySibling(MethodInfo callback, Slot slot) {
    return anyUndoes(
        callback.owner().name(),
        method ->
            !method.ref().equals(callback.ref())
                && Beans.of(program).isCalledByFramework(method)
                && !binds(method, slot),
        slot);
  }

  private boolean binds(MethodInfo method, Slot slot) {
    Body body = method.body();
    return body != null
        && !isClosing(body)
        && body.calls().stream().anyMatch(call -> bindings.of(call).contains(slot));
  }

  private boolean anyUndoes(String type, Predicate<MethodInfo> candidate, Slot slot) {
    for (String name : program.supertypes(type)) {
      ClassInfo parent = program.isJdk(name) ? null : program.type(name);
      for (MethodInfo method : parent == null ? List.<MethodInfo>of() : parent.methods()) {
        MethodRef here = new MethodRef(type, method.name(), method.ref().descriptor());
        Body body =
            candidate.test(method) && method.equals(program.resolve(here)) ? method.body() : null;
        if (body != null && accesses.undoes(body, slot, true)) {
          return true;
        }
      }
    }
    return false;
  }
}
