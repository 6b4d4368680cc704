package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The steps by which a body leaves a permit to the code that releases it later. That code knows
 * nothing of a permit whose way out comes before them all.
 *
 * <pre>{@code
 * slots.acquire();
 * Ticket ticket = new Ticket(slots); // only wrapped so far
 * if (late) return;                  // lost
 * pending.add(ticket);               // handed over
 * }</pre>
 */
final class HandOvers {
  private final Program program;
  private final TracedLock permit;
  private final List<Step> steps = new ArrayList<>();

  /** The other bodies that release, and the instance fields that they go by. */
  private final Set<Body> releasers;

  private final Set<String> records = new HashSet<>();

  /** Whether one of the steps surely hands over, where the others only may. */
  private boolean found;

  HandOvers(Program program, TracedLock permit, Call acquisition, OtherReleasers others) {
    this.program = program;
    this.permit = permit;
    this.releasers = others.all();
    for (Body releaser : releasers) {
      releaser.method().outline().fields().forEach(use -> records.add(use.name()));
    }
    for (Step step : permit.body().flow().after(acquisition)) {
      if (others.givesAway(step, /* guard= */ false)) {
        found = true;
        addGift(step);
      } else if (mayTell(step, new HashSet<>(Set.of(permit.body())))
          && !isAlsoMadeAfterRelease(step)) {
        steps.add(step);
      }
    }
  }

  /** Whether a {@code return} or {@code throw} is reached with none of the steps taken. */
  boolean areSkippedBy(Leak leak) {
    Step exit = leak.cause() == null ? leak.last() : leak.cause();
    if (!found || exit == null || leak.cause() instanceof Call || !leak.evidence().isShown()) {
      return false;
    }
    return steps.stream()
        .noneMatch(step -> step.equals(exit) || permit.body().flow().after(step).contains(exit));
  }

  /** {@code slots.release(); callback.failed(e);} shows that such a call does not release. */
  private boolean isAlsoMadeAfterRelease(Step step) {
    Body body = permit.body();
    return step instanceof Call call
        && call.receiver() instanceof Value.Parameter
        && body.calls().stream()
            .anyMatch(
                twin ->
                    twin.target().equals(call.target())
                        && twin.receiver().equals(call.receiver())
                        && body.flow().isPrecededBy(twin, permit.releases()::contains));
  }

  /** An object whose constructor only stores the semaphore has it to itself until it is used. */
  private void addGift(Step gift) {
    if (gift instanceof Call call && call.isNew() && onlyStores(call)) {
      for (Use use : Use.ofResult(call)) {
        steps.add(use.step().body().equals(permit.body()) ? use.step() : gift);
      }
    } else {
      steps.add(gift);
    }
  }

  private boolean onlyStores(Call creation) {
    List<Body> code = Callees.of(program).of(creation);
    return code.size() == 1
        && code.get(0).lambdas().isEmpty()
        && code.get(0).steps(Step.Kind.WRITE).stream()
            .allMatch(write -> isOwnField(write.operands().get(0)))
        && code.get(0).calls().stream()
            .allMatch(
                call ->
                    call.target().isConstructor()
                        && program.isJdk(call.target().owner())
                        && call.arguments().stream().allMatch(Value.Constant.class::isInstance));
  }

  /** Whether a step may run a releaser, or change a field that one goes by. */
  private boolean mayTell(Step step, Set<Body> seen) {
    if (!(step instanceof Call call)) {
      return step.kind() == Step.Kind.WRITE && isRecord(step.operands().get(0));
    } else if (permit.on(call) != Resource.Action.NONE) {
      return false;
    }
    boolean tells = false;
    if (call.hasReceiver() && isRecord(call.receiver())) {
      String type = call.target().owner();
      tells = Values.of(program).simplify(call.result()) instanceof Value.Result;
      found |=
          !call.arguments().isEmpty()
              && (program.isSubtype(type, "java/util/Collection")
                  || program.isSubtype(type, "java/util/Map"));
    }
    for (Body callee : Callees.of(program).of(call)) {
      tells |= releasers.contains(callee);
      if (isInSameFile(callee) && seen.add(callee)) {
        for (Call inner : callee.calls()) {
          tells |= mayTell(inner, seen);
        }
        for (Step write : callee.steps(Step.Kind.WRITE)) {
          tells |= mayTell(write, seen);
        }
      }
    }
    return tells;
  }

  private boolean isInSameFile(Body other) {
    return Names.topLevel(other.method().owner().name())
        .equals(Names.topLevel(permit.body().method().owner().name()));
  }

  private boolean isRecord(Value value) {
    return value instanceof Value.Field field
        && isOwnField(field)
        && records.contains(field.name());
  }

  private static boolean isOwnField(Value value) {
    return value instanceof Value.Field field && field.base() instanceof Value.This;
  }
}
