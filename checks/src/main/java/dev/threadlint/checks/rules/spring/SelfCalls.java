package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a call on {@code this} loses of {@code @Transactional}, caching or retries. */
public final class SelfCalls {
  private static final List<Role> ROLES =
      List.of(Role.TRANSACTIONAL, Role.CACHEABLE, Role.RETRYABLE);

  private final Program program;
  private final Advice advice;

  /**
   * Advice that a call passes by.
   *
   * @param annotation its simple name
   * @param outcome what happens instead, to follow "so" in a message
   */
  public record Loss(Role role, String annotation, String outcome) {}

  private SelfCalls(Program program) {
    this.program = program;
    this.advice = Advice.of(program);
  }

  public static SelfCalls of(Program program) {
    return program.analysis(SelfCalls.class, SelfCalls::new);
  }

  /** Whether a compiled method could hold a call with a loss; for triggers. */
  public boolean mayLoseIn(MethodInfo method) {
    for (Role role : ROLES) {
      Body body = advice.hasSelfCall(method, role) ? method.body() : null;
      // In its class file a nested class reaches the bean through fields and accessors.
      if (body != null
          && (method.owner().name().contains("$")
              || body.withLambdas().stream()
                  .flatMap(each -> each.calls().stream())
                  .anyMatch(call -> lostBy(call, false) != null))) {
        return true;
      }
    }
    return false;
  }

  /**
   * What a call loses, or null.
   *
   * @param woven whether AspectJ applies the advice, which it can for all but retries
   */
  public @Nullable Loss lostBy(Call call, boolean woven) {
    MethodInfo target = Advice.isSelfCall(call) ? program.resolve(call.target()) : null;
    if (target == null) {
      return null;
    }
    for (Role role : ROLES) {
      Advice.Found found = woven && role != Role.RETRYABLE ? null : advice.on(call.target(), role);
      String outcome =
          found == null
                  || (found.onType() && !target.isPublic())
                  || advice.isOwnSuperCall(call)
                  || advice.isMadeByProxy(call)
              ? null
              : outcome(call, target, role, found);
      if (found != null && outcome != null) {
        return new Loss(role, Names.simple(found.annotation().type()), outcome);
      }
    }
    return null;
  }

  private @Nullable String outcome(Call call, MethodInfo target, Role role, Advice.Found found) {
    Transactions transactions = Transactions.of(program);
    if (role == Role.TRANSACTIONAL) {
      Transaction wanted = Transaction.of(found.annotation());
      // No call of a private or final method has a transaction, which is reported on the method.
      return target.isPrivate()
              || target.isFinal()
              || writesOneRow(target)
              || (found.onType() && isIncidental(call, wanted))
          ? null
          : transactions.lossIn(call.body(), wanted);
    } else if (role == Role.RETRYABLE) {
      // A failure dooms a transaction that the method has joined, so a retry there is of no use.
      Transaction declared = transactions.declaredBy(target);
      boolean joins =
          declared != null
              && declared.isActive()
              && transactions.lossIn(call.body(), declared) == null;
      return joins ? null : "it is not retried";
    }
    return found.annotation().type().endsWith("/Cacheable")
        ? "the cache is not asked"
        : "the cache keeps its old entries";
  }

  /** MyBatis-Plus gives a transaction to a method that makes a single write, which needs none. */
  private static boolean writesOneRow(MethodInfo method) {
    return method.name().equals("saveOrUpdate")
        && method.owner().name().startsWith("com/baomidou/");
  }

  /** A class's annotation also covers getters, and callbacks that a constructor keeps for later. */
  private boolean isIncidental(Call call, Transaction wanted) {
    Body body = call.body();
    if (body.isLambda()
        && body.method().isInitialiser()
        && Callbacks.of(program).runnerOf(body) == null) {
      return true;
    }
    return wanted.readOnly()
        && (body.method().isInitialiser() || !Blocking.of(program).mayBlock(call));
  }
}
