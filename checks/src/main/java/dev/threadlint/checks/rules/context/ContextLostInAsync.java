package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.ParallelStreams;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.context.Access.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports a read of request-bound state on a thread where nothing has set it. */
public final class ContextLostInAsync implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    Tasks tasks = Tasks.of(program);
    Accesses accesses = Accesses.of(program);
    Set<List<Object>> reported = new HashSet<>();
    for (Body body : unit.bodies()) {
      if (!accesses.holderMethods().mayRead(body.method())
          || (!tasks.isTask(body) && !ParallelStreams.runs(program, body))) {
        continue;
      }
      List<Call> calls =
          Region.of(program, body.calls()).stream().map(Region.Member::call).toList();
      List<Call> withForks = ScopedReads.within(program, body.calls());
      for (Call call : withForks) {
        for (Access read : accesses.of(call)) {
          if (read.kind() == Kind.READ
              // The finding for what a lambda reads is in the lambda.
              && (read.inner() == null || !program.is(call, Role.RUNS_NOW))
              && !isPartOfChange(accesses, read)
              && isRequestBound(program, read.slot())
              && (read.slot().isScoped()
                  ? !ScopedReads.isBound(program, read, body, withForks)
                  // A fork has thread locals of its own, and so its own finding.
                  : calls.contains(call) && !isSetFor(accesses, read, calls))) {
            reportUnlessCarried(unit, body, read, reported);
          }
        }
      }
    }
  }

  /** Whether the call reads in order to set or remove, as {@code ENTRIES.get().clear()} does. */
  private static boolean isPartOfChange(Accesses accesses, Access read) {
    return accesses.of(read.call()).stream()
        .anyMatch(other -> other.kind() != Kind.READ && other.slot().equals(read.slot()));
  }

  private static void reportUnlessCarried(
      Unit unit, Body task, Access read, Set<List<Object>> reported) {
    Program program = unit.program();
    Slot slot = read.slot();
    MethodInfo method = task.method();
    Carriers carriers = new Carriers(program, method.owner().name());
    Call submitter =
        Tasks.of(program).submittersOf(task).stream()
            .filter(call -> !Pools.runsInCaller(program, call) && !carriers.carriedBy(call, slot))
            .findFirst()
            .orElse(ParallelStreams.runs(program, task) ? Stages.userOf(task) : null);
    Advice.Found async =
        task.isLambda() || method.isPrivate() || method.isStatic()
            ? null
            : Advice.of(program).on(method, method.owner().name(), Role.ASYNC);
    if (submitter == null && (async == null || carriers.carriedTo(async.annotation(), slot))) {
      return;
    }
    Call inner = read.innermost().call();
    boolean inFile = slot.isScoped() && unit.bodies().contains(inner.body());
    // The finding is on the read itself, unless that is elsewhere or serves other callers too.
    Call place =
        inFile && Tasks.of(program).isOnlyRunBy(inner.body(), task::equals) ? inner : read.call();
    if (!reported.add(List.of(place, slot))) {
      return;
    }
    Call otherEnd = place.equals(inner) ? read.call() : inner;
    unit.report(
            place,
            slot.describe(),
            slot.quoted()
                + " is read in "
                + (submitter == null ? "an @Async method" : "a task")
                + ", on a thread where nothing has "
                + (slot.isScoped() ? "bound it" : "set it"),
            "The read throws or finds nothing. Read the value before the hand-over and pass it in"
                + (slot.isScoped()
                    ? ", or fork the task in a StructuredTaskScope."
                    : ", or carry it over with a TaskDecorator."))
        .via(place.equals(read.call()) ? read.chain() : List.of())
        .related(inFile && !otherEnd.equals(place) ? otherEnd : null)
        .related(task.isLambda() ? submitter : null)
        .restsOn(read.evidence())
        .restsOn(needsValue(program, read));
  }

  /** Suspected where code on the way to the read goes on without it, or without a value. */
  private static Evidence needsValue(Program program, Access read) {
    for (Access step = read; step != null; step = step.inner()) {
      Call call = step.call();
      Body body = call.body();
      String method = body.method().ref().display();
      if (step.inner() != null
          && step.inner().call().body().flow().canReturnWithout(step.inner().call())) {
        return Evidence.suspected(call.target().display() + " reads it only under a condition");
      } else if (body.steps(Step.Kind.THROW).isEmpty()
          && (read.slot().isScoped() ? ScopedReads.allowsForNone(program, call) : isTested(call))) {
        return Evidence.suspected(method + " allows for a missing value");
      }
    }
    return Evidence.SHOWN;
  }

  private static boolean isTested(Call read) {
    return read.body().flow().nodes().stream()
        .anyMatch(
            node -> node.test && node.truth != null && node.truth.value().equals(read.result()));
  }

  /** Whether a slot holds what a request put there, and no other thread inherits it. */
  private static boolean isRequestBound(Program program, Slot slot) {
    if (slot.isScoped()) {
      return true;
    } else if (slot.variable() == null) {
      // A log line without its trace id is no fault of the task.
      return !slot.isOfLog();
    }
    return slot.variable() instanceof Value.Field field
        && program.isOwn(field.owner())
        && Values.of(program).origins(field).stream()
            .noneMatch(made -> program.isSubtype(made.type(), InheritableContextInPool.INHERITABLE))
        && SlotUses.of(program, slot).holdsGivenData();
  }

  /** Whether the task sets the state, other than to what this very read gives. */
  private static boolean isSetFor(Accesses accesses, Access read, List<Call> task) {
    for (Call call : task) {
      if (accesses.writes(call, read.slot())
          ? !call.arguments().contains(read.call().result())
          : fillsIn(accesses, call, read.slot())) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code getContext().setAuthentication(user)}: a command to the object that is read. */
  private static boolean fillsIn(Accesses accesses, Call call, Slot slot) {
    return slot.variable() == null
        && call.hasReceiver()
        && call.arguments().size() == 1
        && call.target().returnType().equals("V")
        && accesses.isRead(call.receiver(), slot);
  }
}
