package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Reports an upload, request or response that is handed to work that outlives the request. */
public final class RequestObjectInAsync implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.REQUEST_OBJECT)) {
      return;
    }
    BackgroundWork background = BackgroundWork.of(program);
    for (Call call : unit.calls()) {
      String name = handsOver(program, call) ? new RequestObjects(program, call).first() : null;
      if (name != null
          && !background.isAwaited(call)
          && !background.isReturned(call)
          && !keepsRequestOpen(program, call.body().method())) {
        unit.report(
            call,
            name,
            "'" + name + "' is handed to a task that outlives the request",
            "When the request ends, the container deletes its uploads and reuses its objects. Copy"
                + " what the task needs, and pass that.");
      }
    }
  }

  private static boolean keepsRequestOpen(Program program, MethodInfo method) {
    Library library = program.library();
    List<String> types = new ArrayList<>(method.ref().parameterTypes());
    types.add(method.ref().returnType());
    return types.stream().anyMatch(type -> library.roles(type).has(Role.KEEPS_REQUEST))
        || method.outline().calls().stream()
            .anyMatch(call -> library.roles(call).has(Role.KEEPS_REQUEST));
  }

  private static boolean handsOver(Program program, Call call) {
    return BackgroundWork.of(program).startsWork(call)
        || !Callbacks.of(program).submitted(call).isEmpty();
  }
}
