package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.spring.Templates;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the transaction that commits what a call has written, once that call has returned: one that
 * its method declares or ends by hand, or that of a caller.
 */
final class LaterCommits {
  /** How many calls up a transaction is shown. One that may run other code counts for all. */
  private static final int MAX_DISTANCE = 3;

  private final Program program;
  private final Value lock;
  private final PendingWrites writes;
  private final Transactions transactions;

  /**
   * When the transaction commits.
   *
   * @param owner the method that declares it, commits it or gives it to a template
   * @param call the commit, if it is made by hand
   * @param evidence what shows that the transaction is open at the write
   */
  record Commit(MethodInfo owner, @Nullable Call call, Evidence evidence) {}

  /** Makes one for the writes that are made under a lock. */
  LaterCommits(Program program, Value lock) {
    this.lock = lock;
    this.program = program;
    this.writes = PendingWrites.of(program);
    this.transactions = Transactions.of(program);
  }

  /** The nearest commit after a call; null if nothing shows a transaction around it. */
  @Nullable Commit after(Call write) {
    List<Call> open = new ArrayList<>(List.of(write));
    Set<Body> seen = new HashSet<>();
    List<Integer> distances = new ArrayList<>(List.of(0));
    for (int i = 0; i < open.size(); i++) {
      Body body = open.get(i).body();
      int distance = distances.get(i);
      Evidence near =
          Evidence.shownIf(
              distance <= MAX_DISTANCE,
              "the transaction is that of a far caller, and may be another");
      Call byHand = nextCommit(open.get(i));
      if (byHand != null && i > 0 && isLockedAt(byHand)) {
        continue;
      } else if (byHand != null) {
        return new Commit(body.method(), byHand, near);
      } else if (writes.connects(body.method()) && !body.isLambda()) {
        continue;
      }
      Transaction declared = body.isLambda() ? null : transactions.declaredBy(body.method());
      if (declared != null && declared.readOnly()) {
        continue;
      } else if (transactions.opens(body) || isRunInTransaction(body)) {
        List<Call> starts = Tasks.of(program).callersOf(body);
        if (starts.isEmpty() || !starts.stream().allMatch(this::isLockedAt)) {
          return new Commit(body.method(), null, near);
        }
        continue;
      }
      if ((declared == null || declared.joins()) && seen.add(body)) {
        for (Call caller : Tasks.of(program).callersOf(body)) {
          if (!Advice.of(program).leavesThread(caller)) {
            open.add(caller);
            int step =
                Callees.of(program).of(caller).size() > 1 && !body.isLambda() ? MAX_DISTANCE : 1;
            distances.add(distance + (body.isLambda() ? 0 : step));
          }
        }
      }
    }
    return null;
  }

  /** Whether a caller holds the same lock already, and so keeps it until after the commit. */
  private boolean isLockedAt(Call call) {
    for (Hold outer : new Holds(program, call.body()).at(call)) {
      if (outer.lock().equals(lock)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Call nextCommit(Call write) {
    Call next = null;
    for (Call call : write.body().calls()) {
      boolean nearer =
          next == null || (next.index() < write.index() && call.index() > write.index());
      if (nearer
          && !call.equals(write)
          && writes.commits(call)
          && write.body().flow().after(write).contains(call)) {
        next = call;
      }
    }
    return next;
  }

  /** As the lambda of {@code inTransaction(() -> …)}, a helper of the project's. */
  private boolean isRunInTransaction(Body body) {
    Call runner = body.isLambda() ? Callbacks.of(program).runnerOf(body) : null;
    for (Body helper : runner == null ? List.<Body>of() : Callees.of(program).of(runner)) {
      if (transactions.opens(helper) && !Advice.isSelfCall(Objects.requireNonNull(runner))) {
        return true;
      }
      for (Call call : helper.calls()) {
        if (Templates.of(program).opens(call) || writes.commits(call)) {
          return true;
        }
      }
    }
    return false;
  }
}
