package dev.threadlint.checks.engine;

import com.google.errorprone.ErrorProneFlags;
import com.google.errorprone.ErrorProneOptions;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.google.errorprone.scanner.ErrorProneScanner;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.catalog.RuleId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one of Error Prone's own checks as it is, and reports what it finds like a rule. */
final class BorrowedChecks {
  private static final String PACKAGE = "com.google.errorprone.bugpatterns.";

  private final Map<RuleId, ErrorProneScanner> scanners = new EnumMap<>(RuleId.class);

  void check(RuleId rule, Unit unit, Context javac) {
    ErrorProneScanner scanner =
        scanners.computeIfAbsent(rule, key -> new ErrorProneScanner(make(key)));
    List<Description> found = new ArrayList<>();
    VisitorState state =
        VisitorState.createConfiguredForCompilation(
            javac, found::add, scanner.severityMap(), ErrorProneOptions.empty());
    TreePath root = new TreePath(unit.tree());
    scanner.scan(root, state.withPath(root));
    for (Description description : found) {
      JCTree tree = description.position.getTree();
      TreePath path = tree == null ? null : TreePath.getPath(unit.tree(), tree);
      if (path != null) {
        unit.report(
            path, subject(tree), description.getRawMessage().strip().replaceAll("\\s+", " "), "");
      }
    }
  }

  private static BugChecker make(RuleId rule) {
    String name =
        switch (rule) {
          case GUARDED_BY -> "threadsafety.GuardedByChecker";
          case DOUBLE_CHECKED_LOCKING, SYNCHRONIZE_ON_NON_FINAL_FIELD ->
              "threadsafety." + rule.ruleName();
          default -> rule.ruleName();
        };
    return com.google.errorprone.scanner.ErrorProneInjector.create()
        .addBinding(ErrorProneFlags.class, ErrorProneFlags.empty())
        .getInstance(Registry.load(PACKAGE + name, BugChecker.class));
  }

  /** The first variable or method that the reported tree names. */
  private static String subject(JCTree tree) {
    List<String> names = new ArrayList<>();
    new com.sun.tools.javac.tree.TreeScanner() {
      @Override
      public void scan(@Nullable JCTree node) {
        Symbol symbol = node == null || !names.isEmpty() ? null : TreeInfo.symbol(node);
        if (symbol instanceof VarSymbol || symbol instanceof MethodSymbol) {
          names.add(symbol.name.toString());
        } else if (names.isEmpty()) {
          super.scan(node);
        }
      }
    }.scan(tree);
    return names.isEmpty() ? "" : names.get(0);
  }
}
