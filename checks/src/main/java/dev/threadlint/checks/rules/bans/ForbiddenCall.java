package dev.threadlint.checks.rules.bans;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports each call that the project's own model lists under {@code [forbidden]}. */
public final class ForbiddenCall implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.FORBIDDEN)) {
      return;
    }
    for (Call call : unit.calls()) {
      MethodRef target = writtenTarget(program, call);
      Set<String> advice = target == null ? Set.of() : adviceOn(program, target);
      if (target != null && !advice.isEmpty()) {
        String remedy = String.join(" ", advice).strip();
        unit.report(
            call,
            target.display(),
            "Call of " + target.display() + ", which this project forbids",
            remedy.isEmpty() ? "The project's model lists it under [forbidden]." : remedy);
      }
    }
  }

  /** The {@code new} of an anonymous class stands for the {@code super(…)} that nobody wrote. */
  private static @Nullable MethodRef writtenTarget(Program program, Call call) {
    if (Creation.isSuperCall(call) && Names.isAnonymous(call.body().method().owner().name())) {
      return null;
    } else if (call.isNew() && Names.isAnonymous(call.target().owner())) {
      for (Body constructor : Callees.of(program).of(call)) {
        for (Call inner : constructor.calls()) {
          if (Creation.isSuperCall(inner)) {
            return inner.target();
          }
        }
      }
    }
    return call.target();
  }

  /** The labels of the entries that name a method, or an annotation on it or on its class. */
  private static Set<String> adviceOn(Program program, MethodRef target) {
    Library library = program.library();
    Set<String> advice = library.roles(target).labels(Role.FORBIDDEN);
    MethodInfo method = program.resolve(target);
    if (method != null) {
      advice.addAll(library.roles(method.annotations()).labels(Role.FORBIDDEN));
      advice.addAll(library.roles(method.owner().annotations()).labels(Role.FORBIDDEN));
    }
    return advice;
  }
}
