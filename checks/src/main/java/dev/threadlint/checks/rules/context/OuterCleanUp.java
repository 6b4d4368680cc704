package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which code, other than a body itself, can remove a value that the body leaves on its thread. */
final class OuterCleanUp {
  private final Program program;
  private final Accesses accesses;
  private final Tasks tasks;
  private final Slot slot;
  private final Body body;

  /** The body, and those that lead to it on its thread, the nearest first. */
  private final List<Body> callers = new ArrayList<>();

  OuterCleanUp(Program program, Body body, Slot slot) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.tasks = Tasks.of(program);
    this.slot = slot;
    this.body = body;
  }

  /**
   * Suspected if a caller, at any depth, undoes the slot after its call, or the helper that runs a
   * lambda does.
   */
  Evidence noCaller() {
    callers.clear();
    callers.add(body);
    Set<Body> seen = new HashSet<>(callers);
    for (int i = 0; i < callers.size(); i++) {
      for (Call call : tasks.callersOf(callers.get(i))) {
        List<Call> undoing = new ArrayList<>(accesses.undoing(call.body(), slot));
        undoing.removeIf(undo -> undo.index() < call.index());
        for (Body helper :
            callers.get(i).isLambda() ? Callees.of(program).of(call) : List.<Body>of()) {
          undoing.addAll(accesses.undoing(helper, slot));
        }
        if (!undoing.isEmpty() && !call.body().equals(body)) {
          return canRemove("its caller ", undoing.get(0));
        } else if (seen.add(call.body())) {
          callers.add(call.body());
        }
      }
    }
    return Evidence.SHOWN;
  }

  /**
   * For a value that the body never removes. Suspected if a caller or a paired callback removes it,
   * or if any code can and the body is not shown to be a whole job of its thread.
   */
  Evidence nobody(boolean runsCallersCode) {
    SlotUses uses = SlotUses.of(program, slot);
    Evidence caller = noCaller();
    List<Call> others = new ArrayList<>(uses.undoingForOthers());
    others.removeIf(undo -> undo.body().equals(body));
    for (Call undo : others) {
      if (isOfSameObject(undo.body())) {
        return caller.and(canRemove("", undo));
      }
    }
    if (!others.isEmpty()) {
      caller = caller.and(noUnreadFinally());
    }
    if (runsCallersCode || callers.stream().anyMatch(this::isJob)) {
      return caller.and(others.isEmpty() ? uses.confinement() : Evidence.SHOWN);
    }
    return caller
        .and(others.isEmpty() ? uses.confinement() : canRemove("", others.get(0)))
        .and(noOuterCallback());
  }

  /** Suspected if a finally block of the body runs more code than was searched for a removal. */
  private Evidence noUnreadFinally() {
    Callees callees = Callees.of(program);
    for (Call call : body.calls()) {
      if (call.site().inFinally() && program.roles(call).isEmpty() && accesses.of(call).isEmpty()) {
        List<Body> code = callees.of(call);
        if (code.isEmpty()
            ? !program.isJdk(call.target().owner()) || callees.isFunctionCall(call.target())
            : code.stream()
                .flatMap(callee -> callee.calls().stream())
                .anyMatch(inner -> !program.isJdk(inner.target().owner()))) {
          return Evidence.suspected(
              "the finally block calls " + call.target().display() + ", which may remove it");
        }
      }
    }
    return Evidence.SHOWN;
  }

  /** Suspected if a filter or a closing callback of another class undoes the slot. */
  Evidence noOuterCallback() {
    return noCallback(method -> true);
  }

  /** Suspected if a filter of another class undoes the slot. */
  Evidence noFilter() {
    return noCallback(method -> !isClosing(method));
  }

  private Evidence noCallback(Predicate<MethodInfo> counts) {
    for (Call undo : SlotUses.of(program, slot).undoing()) {
      MethodInfo method = undo.body().method();
      if (counts.test(method)
          && !program.isSubtype(body.method().owner().name(), method.owner().name())
          && (isClosing(method)
              || (tasks.isCalledByFramework(method)
                  && !tasks.isTask(undo.body())
                  && undo.body().calls().stream()
                      .anyMatch(call -> runsCallersCode(program, call))))) {
        return canRemove("", undo);
      }
    }
    return Evidence.SHOWN;
  }

  /** Whether a call runs a function that its method was given, as {@code chain.doFilter} does. */
  static boolean runsCallersCode(Program program, Call call) {
    return call.hasReceiver()
        && call.receiver() instanceof Value.Parameter
        && !program.isSubtype(call.target().owner(), "java/lang/Iterable")
        && !program.is(call, Role.SUBMITS_TASK)
        && Callees.of(program).isFunctionCall(call.target());
  }

  private boolean isClosing(MethodInfo method) {
    return !program.library().labels(method, Role.CLOSES_SCOPE).isEmpty();
  }

  /** Whether a pool's thread runs a body with none of the module's code around it. */
  boolean isJob(Body code) {
    MethodInfo method = code.method();
    return !tasks.submittersOf(code).isEmpty()
        || (!code.isLambda()
            && ((tasks.isTask(code) && !tasks.isTaskMethod(method))
                || program.library().labels(method, Role.HANDLER).contains("job")));
  }

  /** Whether a body is a method of the same object, or of a callback that its class makes. */
  private boolean isOfSameObject(Body other) {
    MethodInfo method = body.method();
    String type = method.owner().name();
    String otherType = other.method().owner().name();
    return (slot.variable() instanceof Value.Field field
            && field.base() != null
            && field.owner().equals(type))
        || (otherType.startsWith(type + "$") && Names.isLocal(otherType))
        || (!other.method().isStatic()
            && !method.isStatic()
            && !tasks.isTask(body)
            && (program.isSubtype(type, otherType) || program.isSubtype(otherType, type)));
  }

  private static Evidence canRemove(String who, Call undo) {
    return Evidence.suspected(who + undo.body().method().ref().display() + " can remove it");
  }

  /** Whether the callbacks that the framework runs after one with these labels undo the slot. */
  boolean isClosedByPair(Set<String> labels) {
    return isClosedBy(labels)
        || (labels.contains("advice")
            && isClosedBy(Set.of("advice-returning"))
            && isClosedBy(Set.of("advice-throwing")));
  }

  /**
   * Whether the body's class, or each of its subclasses, has such a callback that undoes the slot.
   */
  private boolean isClosedBy(Set<String> labels) {
    ClassInfo type = body.method().owner();
    List<String> subclasses = new ArrayList<>(Implementations.of(program).subtypes(type.name()));
    subclasses.remove(type.name());
    return closes(type.name(), labels)
        || (!subclasses.isEmpty() && subclasses.stream().allMatch(each -> closes(each, labels)));
  }

  private boolean closes(String type, Set<String> labels) {
    for (String name : program.supertypes(type)) {
      ClassInfo parent = program.isJdk(name) ? null : program.type(name);
      for (MethodInfo method : parent == null ? List.<MethodInfo>of() : parent.methods()) {
        MethodRef here = new MethodRef(type, method.name(), method.ref().descriptor());
        Body code =
            !Collections.disjoint(labels, program.library().labels(method, Role.CLOSES_SCOPE))
                    && method.equals(program.resolve(here))
                ? method.body()
                : null;
        if (code != null && !accesses.undoing(code, slot).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }
}
