package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides who must clear what a body binds: the body itself, its callers, or its framework. */
public final class Duties {
  private final Program program;
  private final Bindings bindings;
  private final Scopes scopes;
  private final OuterCode outer;
  private final Setters setters;

  /** A binding that nobody undoes. */
  public record Dropped(Slot slot, Why why, Leak leak) {}

  /** Why a binding stays. */
  public enum Why {
    /** An exit of the body leaves it in place. */
    EXIT,
    /** No code can clear the variable. */
    NO_CLEARER,
    /** A scope object binds it, and its {@code close} does not clear it. */
    NOT_CLOSED,
    /** The framework's closing callback does not clear it. */
    NO_CLOSER,
    /** The opening callback refuses or throws, so the closing one does not run. */
    CLOSER_SKIPPED
  }

  Duties(Program program, Bindings bindings) {
    this.program = program;
    this.bindings = bindings;
    this.scopes = new Scopes(program, bindings);
    this.outer = new OuterCode(program, scopes);
    this.setters = new Setters(program, scopes);
  }

  public static Duties of(Program program) {
    return program.analysis(Duties.class, key -> new Duties(key, Bindings.of(key)));
  }

  /** The bindings that a body is to blame for. */
  public List<Dropped> droppedBy(Body body) {
    List<Dropped> dropped = new ArrayList<>();
    for (OpenBinding open : leftOpen(body)) {
      Dropped fault = judge(open);
      if (fault != null && dropped.stream().noneMatch(earlier -> repeats(fault, earlier))) {
        dropped.add(fault);
      }
    }
    return dropped;
  }

  /** The very same call in several branches is one fault, and so is binding what is still bound. */
  private boolean repeats(Dropped later, Dropped earlier) {
    Call first = earlier.leak.acquisition();
    Call again = later.leak.acquisition();
    return later.slot.equals(earlier.slot)
        && (Values.of(program).same(again.result(), first.result())
            || (!(later.slot.isOfLog() && later.slot.key() == null)
                && isStillBound(first, again, later.slot)));
  }

  private boolean isStillBound(Call first, Call again, Slot slot) {
    return again.body().flow().isPrecededBy(again, first::equals)
        && again.body().calls().stream()
            .filter(call -> call.index() > first.index() && call.index() < again.index())
            .noneMatch(call -> Accesses.of(program).clears(call).contains(slot));
  }

  /** The bindings that a setter leaves to its callers. */
  Set<Access> passedOn(Body body) {
    Set<Access> passed = new LinkedHashSet<>();

    for (OpenBinding open : leftOpen(body, traced -> setters.mayBeSetter(body, traced))) {
      if (setters.isSetter(open)
          && hasCallers(body)
          && !scopes.isCloseableConstructor(body)
          && isClearable(open)
          && !Clearers.of(program).isConsumedFlag(open.bind(), open.slot())
          && Accesses.isVisible(open.slot())
          && !hasOwnFinding(open)) {
        passed.add(new Access(Access.Kind.BIND, open.slot()));
      }
    }
    return passed;
  }

  private boolean hasOwnFinding(OpenBinding open) {
    return program.inModule(open.body().method().owner().name())
        && (SetNeverRemoved.in(program, open.body()).stream()
                .anyMatch(each -> each.slot().equals(open.slot()))
            || SetWithoutFinally.in(program, open.body()).stream()
                .anyMatch(each -> each.slot().equals(open.slot())));
  }

  private List<OpenBinding> leftOpen(Body body) {
    return leftOpen(body, traced -> !traced.acquisitions().isEmpty());
  }

  private List<OpenBinding> leftOpen(Body body, Predicate<TracedSlot> wanted) {
    Set<Slot> slots = new LinkedHashSet<>();
    for (Call call : body.calls()) {
      slots.addAll(bindings.of(call));
    }
    List<OpenBinding> open = new ArrayList<>();
    if (slots.isEmpty() || Scopes.isClosing(body) || ThreadBodies.endsThread(program, body)) {
      return open;
    }
    for (Slot slot : slots) {
      if (!scopes.opensCloseable(body, slot)
          && !isOwnWorkings(slot)
          && !scopes.closes(body, slot)
          && !new Caches(program, body, slot).isStopwatch()) {
        TracedSlot traced = new TracedSlot(program, bindings, body, slot);
        if (wanted.test(traced)) {
          Exits.trace(program, body, traced)
              .leaksByAcquisition()
              .forEach((bind, leaks) -> open.add(new OpenBinding(body, slot, bind, leaks, traced)));
        }
      }
    }
    return open;
  }

  /** A subclass of {@code ThreadLocal} that calls its own {@code set}, or that of a delegate. */
  private boolean isOwnWorkings(Slot slot) {
    return slot.variable() instanceof Value.This
        || (slot.variable() instanceof Value.Field field
            && field.base() instanceof Value.This
            && program.isSubtype(field.owner(), "java/lang/ThreadLocal"));
  }

  private @Nullable Dropped judge(OpenBinding open) {
    Body body = open.body();
    Leak first = open.leaks().get(0);
    Set<String> labels = scopes.opened(body);
    if (!labels.isEmpty()) {
      return judgeOpener(open, labels);
    }
    if (isRequestContext(open)
        || scopes.endsWithObject(open.slot())
        || scopes.endsWithTransaction(open.bind(), open.slot())
        || scopes.endsWithCallback(body, open.slot())
        || scopes.labelsStartUp(body, open.slot())
        || outer.isClosedByOuterFilter(open.bind(), open.slot())
        || scopes.isClosedByAdvice(body, open.slot(), open.leaks())
        || Clearers.of(program).isConsumedFlag(open.bind(), open.slot())) {
      return null;
    }
    if (scopes.isCloseableConstructor(body)) {
      return new Dropped(open.slot(), Why.NOT_CLOSED, first);
    }
    if (setters.isSetter(open)) {
      if (hasCallers(body)) {
        return isClearable(open) ? null : new Dropped(open.slot(), Why.NO_CLEARER, first);
      }
      if (!body.isLambda()
          && (scopes.isClosedBySibling(body.method(), open.slot())
              || scopes.hasNamedCloser(body, open.slot()))) {
        return null;
      }
      if (body.isLambda() && !isSubmitted(body) && isClearable(open)) {
        // A setter that is kept or passed on: whoever runs it may well clear.
        return null;
      }
    } else if (!body.isLambda()
        && first.returns()
        && Beans.of(program).isCalledByFramework(body.method())
        && Names.hasWord(
            body.method().name(), Set.of("before", "pre", "start", "started", "begin", "enter"))
        && scopes.isClosedBySibling(body.method(), open.slot())) {
      return null;
    }
    return addsToContext(open) || outer.isClearedByCallers(body, open.slot())
        ? null
        : new Dropped(open.slot(), Why.EXIT, first);
  }

  /** Code in the middle of a request adds entries to a map that the start of the request owns. */
  private boolean addsToContext(OpenBinding open) {
    return MapHolders.holds(program, open.slot())
        && !isTask(open.body())
        && !OuterCode.isFilter(open.body().method())
        && open.body().calls().stream()
            .noneMatch(
                call ->
                    open.traced().on(call) == Resource.Action.RELEASE
                        || setters.runsCallersCode(call));
  }

  private @Nullable Dropped judgeOpener(OpenBinding open, Set<String> labels) {
    MethodInfo method = open.body().method();
    if (isRequestContext(open)) {
      return null;
    }
    if (!scopes.isClosedByPair(method, labels, open.slot())) {
      return new Dropped(open.slot(), Why.NO_CLOSER, open.leaks().get(0));
    }
    boolean canRefuse = method.ref().returnType().equals("Z");
    for (Leak leak : open.leaks()) {
      if (canRefuse && (leak.exit() == Leak.Exit.THROW || mayBeFalse(leak))) {
        return new Dropped(open.slot(), Why.CLOSER_SKIPPED, leak);
      }
    }
    return null;
  }

  private static boolean mayBeFalse(Leak leak) {
    if (leak.exit() != Leak.Exit.RETURN || leak.cause() == null) {
      return leak.exit() == Leak.Exit.RETURN_FALSE;
    }
    return leak.cause().value().alternatives().stream()
        .anyMatch(
            value ->
                value instanceof Value.Constant constant
                    ? !constant.truthy()
                    : !(value instanceof Value.Result result
                        && result.call().dispatch() == Call.Dispatch.DIRECT));
  }

  /** State that the framework clears at the end of a request, bound on the request's thread. */
  private boolean isRequestContext(OpenBinding open) {
    return program.is(open.bind(), Role.REQUEST_CONTEXT)
        && !isTask(open.body())
        && open.body().flow().after(open.bind()).stream().noneMatch(this::runsJob);
  }

  /** Whoever binds and then runs its caller's code makes a scope, on any thread. */
  private boolean runsJob(Step step) {
    return step instanceof Call call
        && call.target().owner().startsWith("java/")
        && setters.runsCallersCode(call);
  }

  private boolean isTask(Body body) {
    if (body.isLambda()) {
      return isSubmitted(body)
          || body.usesOfLambda().stream().anyMatch(use -> use.kind() == Step.Kind.RETURN);
    }
    MethodInfo method = body.method();
    return Set.of("run", "call").contains(method.name())
        || method.annotations().stream()
            .anyMatch(
                each ->
                    Names.hasWord(
                        Names.simple(each.type()), Set.of("async", "scheduled", "listener")));
  }

  private boolean isSubmitted(Body lambda) {
    return lambda.usesOfLambda().stream()
        .anyMatch(
            use ->
                use instanceof Call call && Callbacks.of(program).submitted(call).contains(lambda));
  }

  private boolean hasCallers(Body body) {
    if (body.isLambda()) {
      Call runner = Callbacks.of(program).runnerOf(body);
      return runner != null && program.is(runner, Role.RUNS_NOW);
    }
    return !program.isOwn(body.method().owner().name())
        || (!Beans.of(program).isCalledByFramework(body.method()) && scopes.opened(body).isEmpty());
  }

  private boolean isClearable(OpenBinding open) {
    return !program.is(open.bind(), Role.REQUEST_CONTEXT)
        && Clearers.of(program).canBeCleared(open.slot())
        && !(program.inModule(open.body().method().owner().name())
            && Clearers.of(program).isLeftByDependency(open.slot()));
  }
}
