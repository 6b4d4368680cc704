package dev.threadlint.checks.rules.threads;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.analysis.threads.InterruptHandler;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.SourceText;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.finding.Edit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports handlers that forget an interrupt. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An InterruptedException is caught and forgotten",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class SwallowedInterrupt extends Rule {
  private static final String RESTORE = "Thread.currentThread().interrupt();";

  @Override
  protected void check(Unit unit) {
    Set<Object> reported = new HashSet<>();
    for (Body body : unit.bodies()) {
      for (InterruptHandler handler : InterruptHandler.in(unit.program(), body)) {
        Tree parameter = (Tree) handler.clause().origin();
        if (When.isFault(handler, unit.settings()) && reported.add(parameter)) {
          TreePath path = TreePath.getPath(SourceFile.pathOf(body), parameter).getParentPath();

          unit.report(
                  path,
                  "InterruptedException",
                  "the interrupt is neither rethrown nor restored",
                  "Callers never learn that the thread should stop, so cancelling and shutting down"
                      + " have no effect. Declare the exception, or call Thread.currentThread().interrupt() and leave.")
              .fix(
                  handler.clause().types().size() == 1
                          && handler.canRestore()
                          && !hidesThread(unit, body)
                      ? restore(unit.text(), path)
                      : List.of());
        }
      }
    }
  }

  /** Whether {@code Thread} may mean something else here than the JDK's class. */
  private static boolean hidesThread(Unit unit, Body body) {
    return unit.program().type(Names.packageOf(body.method().owner().name()) + "Thread") != null
        || unit.classes().stream().anyMatch(type -> type.name().endsWith("$Thread"))
        || unit.tree().getImports().stream()
            .anyMatch(
                each ->
                    each.getQualifiedIdentifier() instanceof MemberSelectTree name
                        && name.getIdentifier().contentEquals("Thread"));
  }

  private static List<Edit> restore(SourceText text, TreePath path) {
    BlockTree block = ((CatchTree) path.getLeaf()).getBlock();
    String written = text.of(block);
    if (written == null) {
      return List.of();
    }
    int start = text.start(block);
    if (!block.getStatements().isEmpty()) {
      Tree first = block.getStatements().get(0);
      String indent = text.indent(first);
      return List.of(
          new Edit(
              text.start(first),
              text.start(first),
              RESTORE + (indent == null ? " " : "\n" + indent)));
    }
    // A comment in an empty block says that the author meant something by it.
    if (!written.substring(1, written.length() - 1).isBlank()) {
      return List.of();
    }
    String line = text.all().substring(text.all().lastIndexOf('\n', start) + 1, start);
    String indent = line.substring(0, line.length() - line.stripLeading().length());
    List<? extends StatementTree> guarded =
        ((TryTree) path.getParentPath().getLeaf()).getBlock().getStatements();
    String inner = guarded.isEmpty() ? null : text.indent(guarded.get(0));
    return List.of(
        new Edit(
            start + 1,
            text.end(block) - 1,
            inner == null ? " " + RESTORE + " " : "\n" + inner + RESTORE + "\n" + indent));
  }

  /** A handler that forgets the interrupt. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    static boolean isFault(InterruptHandler handler, Settings settings) {
      return handler.swallows()
          && (settings.has(Option.THOROUGH) || !handler.isInLoopWithFlag())
          && !handler.isOnOwnThreadWithFlag();
    }

    @Override
    public boolean fires(Candidate method) {
      if (method.outline().caught().contains(InterruptHandler.INTERRUPTED)) {
        for (Body body : method.bodies()) {
          if (InterruptHandler.in(method.program(), body).stream()
              .anyMatch(handler -> isFault(handler, method.settings()))) {
            return true;
          }
        }
      }
      return false;
    }
  }
}
