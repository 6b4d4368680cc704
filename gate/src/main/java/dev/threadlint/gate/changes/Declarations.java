package dev.threadlint.gate.changes;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.threadlint.checks.finding.Finding;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The classes and members of a source file, to tell which of them a deletion was part of. */
public final class Declarations {
  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;

  /** Only parses. A syntax that is newer than this JDK's is passed over, as an error would be. */
  public Declarations(String text) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException("threadlint.since needs Maven to run on a JDK, not on a JRE");
    }
    this.text = text;
    try (JavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(),
                  files,
                  error -> {},
                  List.of("-proc:none"),
                  null,
                  List.of(new Text(text)));
      unit = task.parse().iterator().next();
      positions = Trees.instance(task).getSourcePositions();
    }
  }

  /**
   * Whether the deleted code was in the finding's method, field or initialiser, or was a
   * suppression of its rule on a class around it.
   */
  public boolean bearsOn(Deletion deletion, Finding finding) {
    long at = unit.getLineMap().getStartPosition(finding.location().line());
    return bearsOn(deletion, finding, at + finding.location().column() - 1, unit.getTypeDecls());
  }

  private boolean bearsOn(Deletion deletion, Finding finding, long at, List<? extends Tree> among) {
    for (Tree each : among) {
      long start = positions.getStartPosition(unit, each);
      long end = positions.getEndPosition(unit, each);
      if (start <= at && at < end) {
        if (each instanceof ClassTree type) {
          String lost = lostBetween(start, keywordOf(type, start), deletion);
          return lost.contains('"' + finding.rule().ruleName() + '"')
              || bearsOn(deletion, finding, at, type.getMembers());
        }
        return !lostBetween(start, end - 1, deletion).isEmpty();
      }
    }
    return false;
  }

  /** What a declaration between two offsets lost by a deletion. */
  private String lostBetween(long start, long end, Deletion deletion) {
    if (lineOf(start) <= deletion.after() && deletion.after() < lineOf(end)) {
      return String.join(" ", deletion.code());
    }
    return deletion.after() == lineOf(start) - 1 ? deletion.lastAnnotations() : "";
  }

  private long keywordOf(ClassTree type, long start) {
    int at = (int) Math.max(start, positions.getEndPosition(unit, type.getModifiers()));
    while (at < text.length() - 1 && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private long lineOf(long offset) {
    return unit.getLineMap().getLineNumber(offset);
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
