package dev.threadlint.checks.rules.spring;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.util.ASTHelpers;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports Spring's {@code @Async} where it names no executor. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "@Async names no executor, so its tasks go to a shared default",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class AsyncOnDefaultExecutor extends Rule {
  private static final String ASYNC = "org/springframework/scheduling/annotation/Async";

  @Override
  protected void check(Unit unit) {
    for (ClassInfo type : unit.classes()) {
      TreePath path = SourceFile.pathOf(type);
      if (When.namesNone(type.annotations()) && !takesName(type)) {
        report(unit, path, ((ClassTree) path.getLeaf()).getModifiers(), Names.simple(type.name()));
      }
      for (MethodInfo method : type.methods()) {
        if (When.namesNone(method.annotations())) {
          TreePath at = SourceFile.pathOf(method);
          report(unit, at, ((MethodTree) at.getLeaf()).getModifiers(), method.name());
        }
      }
    }
  }

  /** A composed annotation may leave the name to its users. */
  private static boolean takesName(ClassInfo annotationType) {
    return annotationType.methods().stream()
        .flatMap(element -> element.annotations().stream())
        .anyMatch(alias -> alias.all("annotation").contains(ASYNC));
  }

  private static void report(
      Unit unit, TreePath declaration, ModifiersTree modifiers, String name) {
    for (AnnotationTree annotation : modifiers.getAnnotations()) {
      Symbol type = ASTHelpers.getSymbol(annotation);
      if (type != null && type.flatName().contentEquals(ASYNC.replace('/', '.'))) {
        unit.report(
            new TreePath(new TreePath(declaration, modifiers), annotation),
            name,
            "@Async on '" + name + "' names no executor",
            "The default executor is shared, and has no limit unless it is given one. Define a"
                + " bounded pool for this work, and name it in the annotation.");
      }
    }
  }

  /** Such an annotation on a method or a type. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    static boolean namesNone(List<Annotation> annotations) {
      for (Annotation annotation : annotations) {
        if (annotation.type().equals(ASYNC) && annotation.text("value", "").isEmpty()) {
          return true;
        }
      }
      return false;
    }

    @Override
    public boolean fires(Candidate method) {
      return namesNone(method.method().annotations());
    }

    @Override
    public boolean needsWholeFile(ClassInfo type, Program program) {
      return namesNone(type.annotations());
    }
  }
}
