package dev.threadlint.checks.rules.spring;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.handover.Handovers;
import dev.threadlint.checks.analysis.spring.Advice;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reports an upload, request or response that is handed to work that outlives the request. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An upload, request or response is handed to a task that outlives the request",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class RequestObjectInAsync extends Rule {
  @Override
  protected void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.REQUEST_OBJECT)) {
      return;
    }
    Handovers handovers = Handovers.of(program);
    for (Call call : unit.calls()) {
      String name =
          When.handsOver(program, call) ? new RequestObjects(program, call).first() : null;
      if (name != null
          && !handovers.isAwaited(call)
          && !handovers.isReturned(call)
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

  /** A hand-over in a method that has such an object, or a collection that could hold one. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    static boolean handsOver(Program program, Call call) {
      return Handovers.of(program).startsWork(call)
          || !Callbacks.of(program).submitted(call).isEmpty();
    }

    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      if (!program.library().isPresent(Role.REQUEST_OBJECT)) {
        return false;
      }
      boolean plain =
          method.calls(Role.SUBMITS_TASK)
              || method.calls(call -> Advice.of(program).on(call, Role.ASYNC) != null);
      return (plain || mentionsOne(method)) && method.anyCall(call -> handsOver(program, call));
    }

    private static boolean mentionsOne(Candidate method) {
      Predicate<MethodRef> names =
          ref ->
              ref.descriptor().contains("/servlet/")
                  || ref.descriptor().contains("/web/")
                  || method.program().library().roles(ref.owner()).has(Role.REQUEST_OBJECT);
      return names.test(method.method().ref()) || method.calls(names);
    }
  }
}
