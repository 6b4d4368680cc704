package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.OutlineReachability;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Goal;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.Functions;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the reads of request-bound state in code that starts on another thread. */
public final class LostReads implements Goal {
  private final Program program;
  private final Accesses accesses;
  private final Functions functions;
  private final Holders holders;
  private final Reach reach;
  private final OutlineReachability.Search readers;

  /**
   * A read that finds nothing.
   *
   * @param call the read, or the call of the task that leads to it
   * @param submitter the hand-over; null in an {@code @Async} method
   */
  public record Lost(Call call, Slot slot, @Nullable Call submitter, List<Hop> chain) {}

  private LostReads(Program program) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.functions = Functions.of(program);
    this.holders = new Holders(program);
    this.reach = new Reach(program, this);
    this.readers = accesses.readersOf(this::readsRequestState);
  }

  public static LostReads of(Program program) {
    return program.analysis(LostReads.class, LostReads::new);
  }

  /** Whether a compiled method could hold such a read; for triggers. */
  public boolean mayBeIn(MethodInfo method) {
    if (!mayWriteTask(method) && !Functions.mayBeTask(method) && asyncOf(method) == null) {
      return false;
    }
    boolean near = false;
    for (MethodRef call : method.outline().calls()) {
      near = near || readers.reaches(call);
    }
    // In a class file, what an anonymous class captures hides where it is submitted.
    boolean anonymous = Names.isLocal(method.owner().name());
    return near
        && Objects.requireNonNull(method.body()).withLambdas().stream()
            .anyMatch(body -> (anonymous || isTask(body)) && !readsOf(body).isEmpty());
  }

  private boolean readsRequestState(MethodInfo method) {
    return Objects.requireNonNull(method.body()).withLambdas().stream()
        .flatMap(body -> body.calls().stream())
        .anyMatch(call -> !direct(call).isEmpty());
  }

  /** A helper takes its task as a function with no parameters; a future's stage has some. */
  private boolean mayWriteTask(MethodInfo method) {
    Outline outline = method.outline();
    for (String type : outline.lambdaTypes()) {
      MethodInfo function = Callees.of(program).functionOf(type);
      if (function != null && function.ref().descriptor().startsWith("()")) {
        return true;
      }
    }
    return !outline.lambdaTypes().isEmpty()
        && outline.calls().stream()
            .anyMatch(call -> program.library().roles(call).has(Role.SUBMITS_TASK));
  }

  private boolean isTask(Body body) {
    return body.isLambda()
        ? mayWriteTask(body.method()) && !functions.submittersOf(body).isEmpty()
        : Functions.mayBeTask(body.method()) || asyncOf(body.method()) != null;
  }

  /** The first lost read of each piece of state, if the body is a task or an async method. */
  public List<Lost> in(Body body) {
    List<Lost> lost = new ArrayList<>();
    List<Read> reads = isTask(body) ? readsOf(body) : List.of();
    Carriers carriers = new Carriers(program, body.method().owner().name());
    Annotation async = body.isLambda() ? null : asyncOf(body.method());
    for (Read read : reads) {
      Call bare =
          functions.submittersOf(body).stream()
              .filter(
                  submitter ->
                      !Pools.runsInCaller(program, submitter)
                          && !carriers.carriedBy(submitter, read.slot))
              .findFirst()
              .orElse(null);
      if (bare != null || (async != null && !carriers.carriedTo(async, read.slot))) {
        List<Hop> chain = reach.explain(read.call, effectOf(read.slot)).chain();
        lost.add(new Lost(read.call, read.slot, bare, chain));
      }
    }
    return lost;
  }

  private record Read(Call call, Slot slot) {}

  private List<Read> readsOf(Body task) {
    List<Read> reads = new ArrayList<>();
    List<Region.Member> members = Region.of(program, task.calls());
    List<Call> calls = members.stream().map(Region.Member::call).toList();
    for (Region.Member member : members) {
      for (Effect effect : Reach.ordered(member.effects(reach))) {
        Slot slot = (Slot) effect.what();
        if (!isSetFor(member.call(), slot, calls)) {
          reads.add(new Read(member.call(), slot));
        }
      }
    }
    return reads;
  }

  private @Nullable Annotation asyncOf(MethodInfo method) {
    Advice.Found found =
        method.isPrivate() || method.isStatic()
            ? null
            : Advice.of(program).on(method, method.owner().name(), Role.ASYNC);
    return found == null ? null : found.annotation();
  }

  /** Whether code sets the state, other than to what this very read gives. */
  private boolean isSetFor(Call read, Slot slot, List<Call> code) {
    for (Call call : code) {
      if (accesses.writes(call).stream().anyMatch(slot::overlaps)
          ? call.arguments().stream().noneMatch(value -> value.equals(read.result()))
          : fillsIn(call, slot)) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code getContext().setAuthentication(user)}. */
  private boolean fillsIn(Call call, Slot slot) {
    Call read = call.hasReceiver() ? Values.callOf(call.receiver()) : null;
    return read != null
        && (call.name().equals("setAuthentication") || call.name().startsWith("put"))
        && accesses.reads(read).contains(slot);
  }

  private static Effect effectOf(Slot slot) {
    return new Effect(slot, null);
  }

  @Override
  public Set<Effect> direct(Call call) {
    Set<Effect> effects = new LinkedHashSet<>();
    if (accesses.readsDirectly(call) && !MapHolders.changes(program, call.body().method())) {
      for (Slot slot : accesses.reads(call)) {
        if (holders.isRequestBound(slot)) {
          effects.add(effectOf(slot));
        }
      }
    }
    return effects;
  }

  @Override
  public boolean looksInside(Call call) {
    return !accesses.readsDirectly(call)
        && readers.reaches(call.target())
        && !Advice.of(program).leavesThread(call);
  }

  /** A helper that sets any context up knows what it may find there. */
  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    for (Call other : call.body().calls()) {
      if (!accesses.writes(other).isEmpty() || fillsIn(other, (Slot) effect.what())) {
        return null;
      }
    }
    return effect;
  }

  @Override
  public boolean isCertain(Effect effect) {
    return false;
  }
}
