package dev.threadlint.gate.changes;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Splits a source into its methods, fields, initialisers and the heads of its classes. */
final class Members {
  /** A member's lines, and its text after the annotations of the classes around it. */
  record Member(int firstLine, int lastLine, String text) {}

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Member> members = new ArrayList<>();

  private Members(String text, CompilationUnitTree unit, SourcePositions positions) {
    this.text = text;
    this.unit = unit;
    this.positions = positions;
  }

  /** The members of a text. There are none if it is not Java that this JDK can parse. */
  static List<Member> of(String text) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException("threadlint.since needs the build to run on a JDK, not on a JRE");
    }
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    String release = String.valueOf(Runtime.version().feature());
    List<String> options = List.of("-proc:none", "--enable-preview", "-source", release);
    try (JavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(), files, problems, options, null, List.of(new Text(text)));
      CompilationUnitTree unit = task.parse().iterator().next();
      for (Diagnostic<?> problem : problems.getDiagnostics()) {
        if (problem.getKind() == Diagnostic.Kind.ERROR) {
          return List.of();
        }
      }
      Members found = new Members(text, unit, Trees.instance(task).getSourcePositions());
      found.addAll(unit.getTypeDecls(), "");
      return found.members;
    }
  }

  private void addAll(List<? extends Tree> declarations, String around) {
    for (Tree each : declarations) {
      if (each instanceof ClassTree type) {
        add(start(type), endOfHead(type), around);
        StringBuilder annotations = new StringBuilder(around);
        for (AnnotationTree annotation : type.getModifiers().getAnnotations()) {
          annotations.append(text, start(annotation), end(annotation)).append('\n');
        }
        addAll(type.getMembers(), annotations.toString());
      } else {
        add(start(each), end(each), around);
      }
    }
  }

  /** The parser gives no end to what it makes up, such as the field of a record's component. */
  private void add(int start, int end, String around) {
    if (0 <= start && start < end) {
      LineMap lines = unit.getLineMap();
      members.add(
          new Member(
              (int) lines.getLineNumber(start),
              (int) lines.getLineNumber(end - 1L),
              around + text.substring(start, end)));
    }
  }

  private int endOfHead(ClassTree type) {
    return text.indexOf('{', Math.max(start(type), end(type.getModifiers()))) + 1;
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private static final class Text extends SimpleJavaFileObject {
    private final String text;

    Text(String text) {
      super(URI.create("text:/Source.java"), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
