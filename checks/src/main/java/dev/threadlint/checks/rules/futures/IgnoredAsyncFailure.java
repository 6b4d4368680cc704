package dev.threadlint.checks.rules.futures;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.analysis.futures.LostFailures;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.source.SourceFile;

/** Reports futures that are dropped with nothing to see their exception. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A future is dropped with nothing to handle its exception",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class IgnoredAsyncFailure extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (LostFailures.of(unit.program()).isDropped(call)) {
        TreePath path = SourceFile.pathOf(call);
        Tree parent = path.getParentPath().getLeaf();
        unit.report(
            parent instanceof ExpressionStatementTree ? path.getParentPath() : path,
            call.name(),
            "the future of " + call.name() + " is dropped, and its exception with it",
            "A failure reaches no log and no handler. "
                + (call.name().equals("submit")
                    ? "Use execute, catch inside the task, or keep the future and check it."
                    : "Return the future, or end the chain with exceptionally, handle or whenComplete."));
      }
    }
  }

  /** A future that is dropped. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(LostFailures::givesFuture)
          && method.anyCall(LostFailures.of(method.program())::isDropped);
    }
  }
}
