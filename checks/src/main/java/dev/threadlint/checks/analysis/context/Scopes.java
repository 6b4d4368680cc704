package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.Trace;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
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
import java.util.stream.Stream;

/** Where something other than the method itself is known to undo what it binds. */
final class Scopes {
  private static final String CLOSEABLE = "java/lang/AutoCloseable";
  private static final Set<String> CLOSING_WORDS =
      Set.of("close", "restore", "detach", "reset", "pop");
  private static final int CALLER_DEPTH = 3;

  private final Program program;
  private final Accesses accesses;

  Scopes(Program program) {
    this.program = program;
    this.accesses = Accesses.of(program);
  }

  /** Whether a body's job is to end a scope, so that what it stores is the earlier value. */
  static boolean isClosing(Body body) {
    Body parent = body.parent();
    if (parent != null) {
      return body.usesOfLambda().stream().anyMatch(use -> use.kind() == Step.Kind.RETURN)
          && body.calls().size() <= 2;
    }
    String name = body.method().name();
    return CLOSING_WORDS.stream()
        .anyMatch(word -> name.startsWith(word) && Names.hasWord(name, Set.of(word)));
  }

  /** Whether a method makes an object whose {@code close} ends what it binds. */
  boolean opensCloseable(Body body, Slot slot) {
    MethodInfo method = body.method();
    String made = method.isInitialiser() ? method.owner().name() : method.ref().returnType();
    if (!body.isLambda() && program.isSubtype(made, CLOSEABLE)) {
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
                && isCalledByFramework(method)
                && !binds(method, slot),
        slot);
  }

  private boolean binds(MethodInfo method, Slot slot) {
    Body body = method.body();
    return body != null
        && !isClosing(body)
        && body.calls().stream().anyMatch(call -> accesses.binds(call).contains(slot));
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

  /** Whether a library, not the project, calls a method: it is a callback or a handler. */
  boolean isCalledByFramework(MethodInfo method) {
    for (MethodInfo parent : program.overridden(method)) {
      if (!program.isOwn(parent.owner().name())) {
        return true;
      }
    }
    Set<String> handlers =
        Set.of("mapping", "listener", "scheduled", "async", "before", "after", "handler", "job");
    return method.annotations().stream()
        .anyMatch(each -> Names.hasWord(Names.simple(each.type()), handlers));
  }

  /** Whether the thread ends with the body, and takes its state along. */
  boolean endsThread(Body body) {
    MethodInfo method = body.method();
    if (!body.isLambda()) {
      return (method.name().equals("main") && method.isStatic())
          || (method.name().equals("run")
              && program.isSubtype(method.owner().name(), "java/lang/Thread"));
    }
    List<Step> uses = body.usesOfLambda();
    return !uses.isEmpty()
        && uses.stream()
            .allMatch(
                use ->
                    use instanceof Call call
                        && call.target().owner().startsWith("java/lang/Thread")
                        && !call.target().owner().startsWith("java/lang/ThreadLocal"));
  }

  /** Whether every caller clears the slot however the body ends. */
  boolean isClearedByCallers(Body body, Slot slot) {
    return isClearedByCallers(body, slot, CALLER_DEPTH);
  }

  private boolean isClearedByCallers(Body body, Slot slot, int depth) {
    List<Call> callers;
    if (body.isLambda()) {
      Call runner = Callbacks.of(program).runnerOf(body);
      callers = runner == null ? List.of() : List.of(runner);
    } else {
      callers =
          isCalledByFramework(body.method())
              ? List.of()
              : Callees.of(program).callersOf(body.method());
    }
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(
                call ->
                    isClearedAfter(call, slot)
                        || (depth > 1 && isClearedByCallers(call.body(), slot, depth - 1)));
  }

  private boolean isClearedAfter(Call call, Slot slot) {
    Set<String> labels = opened(call.body());
    if (!labels.isEmpty() && isClosedByPair(call.body().method(), labels, slot)) {
      return true;
    }
    Predicate<Call> clears =
        other ->
            other.site().inFinally()
                && Stream.concat(accesses.clears(other).stream(), accesses.writes(other).stream())
                    .anyMatch(slot::overlaps);
    if (call.body().calls().stream().noneMatch(clears)) {
      return false;
    }
    Resource resource =
        other ->
            other.equals(call)
                ? Resource.Action.ACQUIRE
                : clears.test(other) ? Resource.Action.RELEASE : Resource.Action.NONE;
    Trace trace = Exits.trace(program, call.body(), resource);
    return trace.leaks().isEmpty() || trace.repeated().contains(call);
  }
}
