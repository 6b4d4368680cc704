package dev.threadlint.checks.rules.spring;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.spring.SelfCalls;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports a call on {@code this} that loses a transaction, a cache or a retry. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A call on this passes by the proxy, so the method's annotation has no effect",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class ProxySelfInvocation extends Rule {
  @Override
  protected void check(Unit unit) {
    SelfCalls selfCalls = SelfCalls.of(unit.program());
    for (Call call : unit.calls()) {
      SelfCalls.Loss loss = selfCalls.lostBy(call, unit.settings().has(Option.ASPECTJ));
      if (loss != null) {
        unit.report(
            call,
            call.name(),
            "@%s method '%s' is called on this, so %s"
                .formatted(loss.annotation(), call.name(), loss.outcome()),
            "Spring applies the annotation only to calls through the bean's proxy. Move the method"
                + " to another bean"
                + (loss.role() == Role.TRANSACTIONAL ? ", or use a TransactionTemplate." : "."));
      }
    }
  }

  /** A call on {@code this} that loses its advice. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return SelfCalls.of(method.program()).mayLoseIn(method.method());
    }
  }
}
