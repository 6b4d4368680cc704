package dev.threadlint.checks.errorprone;

import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.bugpatterns.BugChecker.CompilationUnitTreeMatcher;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;

/**
 * Reports the findings of the rule that has this check's name. It looks at a whole compilation
 * unit, so that {@code @SuppressWarnings} cannot hide code from it.
 */
public abstract class RuleChecker extends BugChecker implements CompilationUnitTreeMatcher {
  @Override
  public final Description matchCompilationUnit(CompilationUnitTree tree, VisitorState state) {
    Compilation compilation = Compilation.of(state, tree);
    if (compilation != null) {
      compilation.report(this, tree, state);
    }
    return Description.NO_MATCH;
  }
}
