package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Goal;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.spring.DatabaseWrites;
import dev.threadlint.checks.analysis.spring.Templates;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for database writes that wait for the commit of the caller's transaction. Code that commits
 * for itself, has a connection of its own or declares a new transaction leaves none.
 */
final class PendingWrites implements Goal {
  private static final Set<Effect> WRITE = Set.of(new Effect("write", null));

  /** A write behind conditions in this many methods is hardly what the lock is there for. */
  private static final int FAR = 4;

  private static final Evidence RARE =
      Evidence.suspected("the write lies behind conditions in many methods, and may be rare");

  private final Program program;
  private final Reach reach;

  /** A call of a region, and the calls from its target down to the write. */
  record Write(Region.Member member, List<Hop> chain, Evidence evidence) {}

  private PendingWrites(Program program) {
    this.program = program;
    this.reach = new Reach(program, this);
  }

  static PendingWrites of(Program program) {
    return program.analysis(PendingWrites.class, PendingWrites::new);
  }

  /** The calls of a region that leave a write pending, the shown ones first. */
  List<Write> among(List<Region.Member> region) {
    List<Write> found = new ArrayList<>(0);
    int shown = 0;
    for (Region.Member member : region) {
      List<Effect> effects = Reach.ordered(member.effects(reach));
      if (!effects.isEmpty() && !hasOwnTransaction(member.outermost())) {
        Effect effect = effects.get(0);
        Reach.Explanation why = reach.explain(member.call(), effect);
        Evidence evidence = effect.evidence().and(why.conditions() < FAR ? Evidence.SHOWN : RARE);
        int position = evidence.isShown() ? shown++ : found.size();
        found.add(position, new Write(member, why.chain(), evidence));
      }
    }
    return found;
  }

  /** Whether a call commits, itself or in a helper such as {@code finish(connection)}. */
  boolean commits(Call call) {
    if (isBoundary(call.target(), "commit")) {
      return true;
    }
    MethodInfo helper =
        program.isOwn(call.target().owner()) ? program.resolve(call.target()) : null;
    return helper != null && mentions(helper, "commit") && !mentions(helper, "connect");
  }

  /** Whether a method works on a connection or session that it opens itself. */
  boolean connects(MethodInfo method) {
    return mentions(method, "connect");
  }

  @Override
  public Set<Effect> direct(Call call) {
    return DatabaseWrites.of(program).isWrite(call) || changesLoadedEntity(call) ? WRITE : Set.of();
  }

  @Override
  public boolean looksInside(Call call) {
    return program.isOwn(call.target().owner())
        && !program.is(call, Role.DATABASE_CALL)
        && !Advice.of(program).leavesThread(call)
        && !hasOwnTransaction(call);
  }

  @Override
  public boolean isCertain(Effect effect) {
    return true;
  }

  @Override
  public @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    return Advice.isSelfCall(call) || joins(callee.method()) ? effect : null;
  }

  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    MethodInfo method = call.body().method();
    return connects(method) || mentions(method, "commit") || hasOwnTransaction(call)
        ? null
        : effect;
  }

  /** By the annotation of its method, or by a template or helper that sets a propagation. */
  private boolean hasOwnTransaction(Call call) {
    if (program.is(call, Role.TRANSACTIONAL)) {
      return !Templates.of(program).joins(call);
    }
    MethodInfo target =
        program.isOwn(call.target().owner()) ? program.resolve(call.target()) : null;
    if (target == null) {
      return false;
    }
    List<Body> callees = Callees.of(program).of(call);
    MethodInfo method = callees.size() == 1 ? callees.get(0).method() : target;
    boolean lent = !Callbacks.of(program).runNow(call).isEmpty();
    return (!Advice.isSelfCall(call) && !joins(method)) || (lent && startsOne(method));
  }

  private boolean startsOne(MethodInfo helper) {
    Body body = helper.body();
    for (Call call : body == null ? List.<Call>of() : body.calls()) {
      if (program.is(call, Role.TRANSACTIONAL) && hasOwnTransaction(call)) {
        return true;
      }
    }
    return mentions(helper, "propagation") || connects(helper);
  }

  private boolean joins(MethodInfo method) {
    Transaction declared = Transactions.of(program).declaredBy(method);
    return declared == null || declared.commitsWithCaller();
  }

  /** As in {@code stocks.findById(id).orElseThrow().take(1)}. */
  private boolean changesLoadedEntity(Call call) {
    MethodInfo method =
        call.dispatch() == Call.Dispatch.VIRTUAL && program.isOwn(call.target().owner())
            ? program.resolve(call.target())
            : null;
    if (method == null
        || !program.library().roles(method.owner().annotations()).has(Role.DATABASE_WRITE)) {
      return false;
    }
    return method.outline().fields().stream().anyMatch(Outline.FieldUse::write)
        && isLoaded(call.receiver());
  }

  private boolean isLoaded(Value entity) {
    Call source = Values.callOf(entity);
    return source != null
        && (program.is(source, Role.DATABASE_CALL)
            || (source.hasReceiver()
                && program.isJdk(source.target().owner())
                && isLoaded(source.receiver())));
  }

  private boolean mentions(MethodInfo method, String boundary) {
    for (MethodRef call : method.outline().calls()) {
      if (isBoundary(call, boundary)) {
        return true;
      }
    }
    return false;
  }

  private boolean isBoundary(MethodRef method, String label) {
    return program.library().roles(method).label(Role.TRANSACTION_BOUNDARY).equals(label);
  }
}
