package dev.threadlint.checks.rules.locks;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Skips;
import dev.threadlint.checks.analysis.spring.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports a task's closing {@code countDown()} that an exception in its work skips. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An exception in a task skips its closing countDown()",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class CountDownOutsideFinally extends Rule {
  @Override
  protected void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.COUNT_DOWN)) {
      List<Call> counts = new ArrayList<>(unit.calls(Role.COUNT_DOWN));
      counts.removeIf(
          other ->
              !other.body().equals(call.body())
                  || !Values.of(program).same(other.receiver(), call.receiver()));
      if (counts.stream().anyMatch(other -> other.site().inFinally())
          || !isClosing(program, call, counts)) {
        continue;
      }
      Step cause = Skips.byException(program, call, counts);
      if (cause != null && When.isTask(program, call.body(), 0)) {
        String name = Receivers.nameOf(call);
        unit.report(
                call,
                name,
                "'" + name + "' is not counted down when " + Leak.describeFailure(cause),
                "Whoever awaits it then hangs, or times out. Count down in a finally around the"
                    + " task's work.")
            .related(cause);
      }
    }
  }

  /** A signal that comes before more work means "started", and one under a test "succeeded". */
  private static boolean isClosing(Program program, Call call, List<Call> counts) {
    Flow flow = call.body().flow();
    if (flow.isHandler(call) || isConditional(call)) {
      return false;
    }
    for (Step step : flow.after(call)) {
      if (step.index() > call.index()
          && step instanceof Call later
          && !later.site().inFinally()
          && !later.name().equals("close")
          && !counts.contains(later)
          && !feedsLog(program, later)
          && Throwing.of(program).canThrow(later)
          && !flow.isHandler(later)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isConditional(Call call) {
    Tree top = SourceFile.pathOf(call.body()).getLeaf();
    for (TreePath path = SourceFile.pathOf(call);
        !path.getLeaf().equals(top);
        path = path.getParentPath()) {
      if (path.getLeaf() instanceof IfTree || path.getLeaf() instanceof CaseTree) {
        return true;
      }
    }
    return false;
  }

  private static boolean feedsLog(Program program, Call call) {
    return call.name().startsWith("print")
        || call.body().calls().stream()
            .anyMatch(
                log ->
                    program.is(log, Role.NEVER_BLOCKS)
                        && Values.derives(log.result(), call.result()::equals));
  }

  /** A task's {@code countDown()} outside a finally, after something that can throw. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    private static final Set<String> TASKS =
        Set.of("java/lang/Runnable", "java/util/concurrent/Callable");

    /** How many methods can stand between a task and its {@code countDown()}. */
    private static final int MAX_DEPTH = 2;

    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      return method.calls(Role.COUNT_DOWN)
          && method.anyCall(
              call ->
                  program.is(call, Role.COUNT_DOWN)
                      && isTask(program, call.body(), 0)
                      && Skips.byException(program, call, countsOn(call)) != null);
    }

    static boolean isTask(Program program, Body body, int depth) {
      Callbacks callbacks = Callbacks.of(program);
      if (body.isLambda()) {
        Call runner = callbacks.runnerOf(body);
        if (runner != null) {
          return isTask(program, runner.body(), depth);
        }
        Body parent = Objects.requireNonNull(body.parent());
        return callbacks.submitterOf(body, parent.withLambdas()) != null
            || parent.lambdas().stream()
                .anyMatch(lambda -> lambda.body().equals(body) && TASKS.contains(lambda.type()));
      }
      MethodInfo method = body.method();
      if (program.overridden(method).stream().anyMatch(top -> TASKS.contains(top.owner().name()))
          || Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null) {
        return true;
      }
      List<Call> callers = depth < MAX_DEPTH ? Callees.of(program).callersOf(method) : List.of();
      return !callers.isEmpty()
          && callers.stream()
              .allMatch(
                  caller ->
                      caller.site().caught().isEmpty()
                          && caller.body().calls().stream()
                              .noneMatch(other -> program.is(other, Role.COUNT_DOWN))
                          && isTask(program, caller.body(), depth + 1));
    }

    /** A class file has a copy of a finally block for each way out. */
    private static List<Call> countsOn(Call call) {
      List<Call> copies = new ArrayList<>(call.body().calls());
      copies.removeIf(other -> other.line() != call.line() || !other.name().equals(call.name()));
      return copies;
    }
  }
}
