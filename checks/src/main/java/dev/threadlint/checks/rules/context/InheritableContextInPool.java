package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports a thread local that is copied when a thread is made, not when a task is submitted. */
public final class InheritableContextInPool implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (call.isNew() && makesOne(unit.program(), call.target())) {
        String name = nameOf(call);
        unit.report(
            call,
            name,
            "'" + name + "' is inherited when a thread is made, not when a task is submitted",
            "A pooled thread keeps the value of the request that caused its creation. Use a plain"
                + " ThreadLocal, and bind it around each task.");
      }
    }
  }

  private static String nameOf(Call creation) {
    for (Step use : creation.body().uses(creation.result())) {
      if (use.kind() == Step.Kind.WRITE && use.operands().get(0) instanceof Value.Field field) {
        return field.name();
      }
    }
    return "InheritableThreadLocal";
  }

  private static boolean makesOne(Program program, MethodRef call) {
    return call.isConstructor()
        && program.isSubtype(call.owner(), "java/lang/InheritableThreadLocal")
        && !program.library().roles(call.owner()).has(Role.PROPAGATES_CONTEXT);
  }
}
