package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.pools.VirtualTasks;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The permits, rate limiters and locks that keep tasks from all calling a remote side at once. */
final class Throttles {
  /** How many helpers in a row are searched for a limiter. */
  private static final int MAX_DEPTH = 2;

  private final Program program;
  private final Blocking remote;

  private Throttles(Program program) {
    this.program = program;
    this.remote =
        new Blocking(
            program, EnumSet.of(Block.HTTP, Block.DATABASE, Block.MESSAGING, Block.NETWORK));
  }

  static Throttles of(Program program) {
    return program.analysis(Throttles.class, Throttles::new);
  }

  /** Whether a submission's task is decorated by a limiter, or its helper takes the permit. */
  boolean wrapsTask(Call submission) {
    return (!Advice.of(program).leavesThread(submission) && limits(submission))
        || (Tasks.of(program).argumentOf(submission) instanceof Value.Result wrapper
            && limits(wrapper.call()));
  }

  /** A remote call that a task reaches with nothing to hold it back; null if there is none. */
  Blocking.@Nullable Blocked unlimitedCallIn(Body task) {
    return search(task, new HashSet<>());
  }

  private Blocking.@Nullable Blocked search(Body body, Set<Body> seen) {
    if (!seen.add(body) || (!body.isLambda() && isLimitedByProxy(body.method()))) {
      return null;
    }
    Blocking.Blocked suspected = null;
    for (Blocking.Blocked blocked :
        remote.among(body.calls(), (member, effect) -> Evidence.SHOWN)) {
      Blocking.Blocked found = isHeldBack(blocked) ? null : below(blocked, seen);
      if (found != null && found.evidence().isShown()) {
        return found;
      }
      suspected = suspected == null ? found : suspected;
    }
    return suspected;
  }

  private boolean isHeldBack(Blocking.Blocked blocked) {
    Call call = blocked.call();
    Call runner = blocked.outermost();
    return isLimitedAt(call)
        || isLockedAt(call)
        || (!call.equals(runner) && (isLimitedAt(runner) || isLockedAt(runner) || limits(runner)))
        || program.is(call, Role.LIMITS_CALLS);
  }

  /** The project's own callees may take the permit further down. */
  private Blocking.@Nullable Blocked below(Blocking.Blocked blocked, Set<Body> seen) {
    Call call = blocked.call();
    List<Body> callees =
        program.isOwn(call.target().owner()) && !call.equals(blocked.last())
            ? Callees.of(program).deciding(call)
            : List.of();
    if (callees.isEmpty()) {
      MethodInfo declared = program.resolve(call.target());
      return (declared != null && isLimitedByProxy(declared)) || usesOpenSocket(blocked)
          ? null
          : from(call, blocked, blocked.evidence());
    }
    for (Body callee : callees) {
      Blocking.Blocked deeper = search(callee, seen);
      if (deeper != null) {
        return from(call, deeper, blocked.evidence().and(deeper.evidence()));
      }
    }
    return null;
  }

  private static Blocking.Blocked from(Call call, Blocking.Blocked rest, Evidence evidence) {
    List<Hop> chain = new ArrayList<>(rest.chain());
    if (!call.body().isLambda()) {
      chain.add(0, Hops.at(call));
    }
    return new Blocking.Blocked(call, call, rest.last(), rest.kind(), chain, evidence);
  }

  /** A server's thread that talks to its own client asks nothing more of anyone. */
  private boolean usesOpenSocket(Blocking.Blocked blocked) {
    Call last = blocked.last();
    return blocked.kind() == Block.NETWORK
        && !last.isNew()
        && !last.name().equals("connect")
        && (program.library().roles(last.target().owner()).has(Role.STREAM)
            || program.is(last, Role.ARGUMENT_IO));
  }

  private boolean isLimitedByProxy(MethodInfo method) {
    return Advice.of(program).on(method, method.owner().name(), Role.LIMITS_CALLS) != null;
  }

  /** Whether a permit has been taken on each way to a call, and not yet given back. */
  boolean isLimitedAt(Call call) {
    Flow flow = call.body().flow();
    return flow.isPrecededBy(call, step -> step instanceof Call earlier && takesPermit(earlier))
        && !flow.isPrecededBy(call, step -> step instanceof Call earlier && givesBack(earlier));
  }

  /** One lock for all tasks lets one of them through at a time. */
  private boolean isLockedAt(Call call) {
    for (Hold hold : new Holds(program, call.body()).at(call)) {
      if (!hold.shared()
          && Values.isPath(hold.lock())
          && !(hold.lock() instanceof Value.Parameter)) {
        return true;
      }
    }
    return false;
  }

  private boolean takesPermit(Call call) {
    for (LockUse use : Locks.permits(program).usesOf(call)) {
      // A semaphore that each task makes for itself holds none of them back.
      boolean unshared =
          use.lock() instanceof Value.Result made
              && made.call().isNew()
              && made.call().body().equals(call.body())
              && call.body().calls().stream().noneMatch(VirtualTasks.of(program)::startsOne);
      if (use.acquires() && !unshared) {
        return true;
      }
    }
    return calls(call, EnumSet.of(Role.LIMITS_CALLS), 0);
  }

  private boolean givesBack(Call call) {
    return program.is(call, Role.PERMIT_RELEASE);
  }

  /** Whether a call is, or its helpers make, one that takes a permit of any kind. */
  private boolean limits(Call call) {
    return calls(call, EnumSet.of(Role.LIMITS_CALLS, Role.PERMIT_ACQUIRE, Role.PERMIT_TRY), 0);
  }

  private boolean calls(Call call, Set<Role> roles, int depth) {
    if (program.roles(call).hasAny(roles)) {
      return true;
    } else if (depth == MAX_DEPTH || !program.isOwn(call.target().owner())) {
      return false;
    }
    for (Body helper : Callees.of(program).of(call)) {
      for (Body body : helper.withLambdas()) {
        for (Call inner : body.calls()) {
          if (calls(inner, roles, depth + 1)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
