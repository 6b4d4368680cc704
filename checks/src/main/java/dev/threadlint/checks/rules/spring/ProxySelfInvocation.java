package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.spring.DatabaseWrites;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports a call on {@code this} that loses a transaction, a cache, a retry or a guard. */
public final class ProxySelfInvocation implements Rule {
  private static final List<Role> ROLES =
      List.of(Role.TRANSACTIONAL, Role.CACHEABLE, Role.RETRYABLE, Role.GUARDS_CALLS);

  /**
   * Advice that a call passes by.
   *
   * @param outcome what happens instead, to follow "so" in a message
   */
  private record Loss(Role role, Annotation annotation, String outcome, Evidence harm) {}

  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      Loss worst = null;
      for (Role role : ROLES) {
        boolean woven = unit.settings().has(Option.ASPECTJ) && Advice.canBeWoven(role);
        Loss loss = woven ? null : lossOf(unit.program(), call, role);
        if (loss != null && (worst == null || (loss.harm.isShown() && !worst.harm.isShown()))) {
          worst = loss;
        }
      }
      if (worst != null) {
        unit.report(
                call,
                call.name(),
                "@%s method '%s' is called on this, so %s"
                    .formatted(Names.simple(worst.annotation.type()), call.name(), worst.outcome),
                "The annotation applies only to calls through the bean's proxy. Move the"
                    + " method to another bean"
                    + (worst.role == Role.TRANSACTIONAL
                            && worst.annotation.type().startsWith("org/springframework/")
                        ? ", or use a TransactionTemplate."
                        : "."))
            .restsOn(worst.harm);
      }
    }
  }

  private static @Nullable Loss lossOf(Program program, Call call, Role role) {
    Advice advice = Advice.of(program);
    Advice.Found found = advice.bypassedBy(call, role);
    MethodInfo target = found == null ? null : program.resolve(call.target());
    if (found == null
        || target == null
        || (found.onType() && !target.isPublic())
        || advice.isMadeByProxy(call)) {
      return null;
    }
    Annotation annotation = found.annotation();
    if (role == Role.TRANSACTIONAL) {
      return lostTransaction(program, call, target, annotation);
    }
    MethodInfo caller = call.body().method();
    Advice.Found around = advice.on(caller, caller.owner().name(), role);
    Evidence harm =
        Evidence.shownIf(
            around == null || !around.annotation().type().equals(annotation.type()),
            "the caller has the same annotation, which may do the work of both");
    if (role == Role.GUARDS_CALLS) {
      return new Loss(role, annotation, "the guard does not apply", harm);
    } else if (role == Role.CACHEABLE) {
      boolean reads = annotation.type().endsWith("/Cacheable");
      return new Loss(
          role,
          annotation,
          reads ? "the cache is not asked" : "the cache keeps its old entries",
          harm);
    }
    // A failure dooms a transaction that the method has joined, so a retry there is of no use.
    Transaction declared = Transactions.of(program).declaredBy(target);
    return declared != null
            && declared.isActive()
            && Transactions.of(program).lossIn(call.body(), declared) == null
        ? null
        : new Loss(role, annotation, "it is not retried", harm);
  }

  private static @Nullable Loss lostTransaction(
      Program program, Call call, MethodInfo target, Annotation annotation) {
    Transaction wanted = Transaction.of(annotation);
    // No call of a private or final method has a transaction, which is reported on the method.
    String outcome =
        target.isPrivate() || target.isFinal()
            ? null
            : Transactions.of(program).lossIn(call.body(), wanted);
    if (outcome == null) {
      return null;
    } else if (!wanted.propagation().equals("REQUIRED")) {
      return new Loss(Role.TRANSACTIONAL, annotation, outcome, Evidence.SHOWN);
    }
    for (Body callee : Callees.of(program).of(call)) {
      if (program.isOwn(callee.method().owner().name())
          && DatabaseWrites.of(program).in(callee) == DatabaseWrites.SEVERAL) {
        return new Loss(
            Role.TRANSACTIONAL,
            annotation,
            outcome + " and its writes commit one by one",
            Evidence.SHOWN);
      }
    }
    return new Loss(
        Role.TRANSACTIONAL,
        annotation,
        outcome,
        Evidence.suspected("nothing shows that '" + call.name() + "' writes more than once"));
  }
}
