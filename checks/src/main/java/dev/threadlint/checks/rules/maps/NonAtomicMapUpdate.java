package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;

/** Reports an update of a concurrent map that another thread can come in the middle of. */
public final class NonAtomicMapUpdate implements Rule {
  /** How many private methods may lie between the set-up and the update. */
  private static final int MAX_HELPERS = 3;

  /** Keys that belong to one thread at a time. */
  private static final Set<String> TRANSACTIONS =
      Set.of(
          "javax/transaction/Transaction",
          "jakarta/transaction/Transaction",
          "javax/transaction/xa/Xid");

  private static final Set<String> IDENTITIES = Set.of("getId", "threadId", "getName", "hashCode");

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls()) {
      Call read = MapUpdates.readBehind(program, call);
      Step use = MapUpdates.useOfLoser(program, call);
      if ((read == null ? use == null : isTolerated(unit, read, call)) || isAlone(program, call)) {
        continue;
      }
      String map = ReceiverNames.nameOf(call);
      if (read != null) {
        unit.report(
                call,
                map,
                "Another thread can change '" + map + "' between " + read.name() + " and put",
                "One of the two updates is then lost. Use computeIfAbsent, putIfAbsent, merge or"
                    + " compute, which do both steps at once.")
            .related(read);
      } else {
        unit.report(
                call,
                map,
                "The object offered to '" + map + "' is used even if putIfAbsent kept another",
                "What is done to it is then lost. Use computeIfAbsent, or go on with the value"
                    + " that putIfAbsent returns, if any.")
            .related(use);
      }
    }
  }

  private static boolean isTolerated(Unit unit, Call read, Call put) {
    return !(unit.settings().has(Option.THOROUGH) || Losses.shows(read, put))
        || StoredValues.isMemo(unit.program(), read, put);
  }

  /** Whether no other thread can be at the entry, as in set-up, or under a lock. */
  private static boolean isAlone(Program program, Call write) {
    Body body = write.body();
    boolean local =
        write.receiver() instanceof Value.Result made
            && made.call().isNew()
            && isOnThreadOf(program, body, made.call().body());
    boolean ownEntry =
        isCurrentThread(write.argument(0))
            || write.receiver().alternatives().stream()
                .anyMatch(
                    map ->
                        map instanceof Value.Result held
                            && program.is(held.call(), Role.THREAD_LOCAL_GET));
    return local
        || ownEntry
        || TRANSACTIONS.contains(write.argument(0).type())
        || isSetUpOrGuarded(program, write, MAX_HELPERS)
        || Writers.isOnePeriodicTask(program, write.receiver());
  }

  private static boolean isCurrentThread(Value key) {
    Call maker = Values.callOf(key);
    return maker != null
        && (maker.name().equals("currentThread")
            || (IDENTITIES.contains(maker.name()) && isCurrentThread(maker.receiver())));
  }

  private static boolean isSetUpOrGuarded(Program program, Step step, int helpers) {
    MethodInfo method = step.body().method();
    boolean inMethod = !step.body().isLambda();
    if (Writers.isSetUp(program, step.body()) || !Guards.exclusiveAt(program, step).isEmpty()) {
      return true;
    }
    List<Call> callers =
        inMethod && method.isPrivate() && helpers > 0
            ? Callees.of(program).callersOf(method)
            : List.of();
    return !callers.isEmpty()
        && callers.stream().allMatch(call -> isSetUpOrGuarded(program, call, helpers - 1));
  }

  private static boolean isOnThreadOf(Program program, Body body, Body maker) {
    if (body.equals(maker)) {
      return true;
    }
    Call runner = Callbacks.of(program).runnerOf(body);
    return runner != null
        && maker.calls().stream().noneMatch(call -> program.is(call, Role.PARALLEL_STREAM))
        && isOnThreadOf(program, runner.body(), maker);
  }
}
