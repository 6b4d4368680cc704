package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports a call on {@code this} that loses a transaction, a cache or a retry. */
public final class ProxySelfInvocation implements Rule {
  @Override
  public void check(Unit unit) {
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
}
