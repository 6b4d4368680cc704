package dev.threadlint.checks.engine;

import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.bugpatterns.BugChecker.CompilationUnitTreeMatcher;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;

/**
 * A threadlint rule. It looks at a whole compilation unit, so that {@code @SuppressWarnings} cannot
 * hide code from it, and it has a nested {@link Trigger} by which the gate picks files.
 */
public abstract class Rule extends BugChecker implements CompilationUnitTreeMatcher {
  /** Reports this rule's faults in a file, through {@link Unit#report}. */
  protected abstract void check(Unit unit);

  @Override
  public final Description matchCompilationUnit(CompilationUnitTree tree, VisitorState state) {
    PlainRun run = PlainRun.of(state, tree);
    if (run != null) {
      run.report(this, tree, state);
    }
    return Description.NO_MATCH;
  }
}
