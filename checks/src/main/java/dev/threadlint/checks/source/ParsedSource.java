package dev.threadlint.checks.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.threadlint.checks.finding.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The text and syntax tree of a source file. Nothing here relies on the tree being attributed. */
public final class ParsedSource {
  private final CompilationUnitTree tree;
  private final SourcePositions positions;
  private final String text;
  private @Nullable SpotIndex spots;
  private @Nullable List<Annotations.Written> annotations;

  private ParsedSource(CompilationUnitTree tree, SourcePositions positions, String text) {
    this.tree = tree;
    this.positions = positions;
    this.text = text;
  }

  /** A file that a running compiler has parsed. */
  public static ParsedSource of(CompilationUnitTree tree, SourcePositions positions) {
    try {
      return new ParsedSource(
          tree, positions, tree.getSourceFile().getCharContent(true).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Parses files, given as their texts by their paths, and returns them in that order. One call for
   * many files costs far less than one for each; a text is asked for only when its turn has come.
   * The files are known to compile, so what this JDK objects to, such as a preview feature, is
   * passed over.
   */
  public static List<ParsedSource> parse(Map<String, ? extends Supplier<String>> texts) {
    List<JavaFileObject> inputs = new ArrayList<>();
    for (Map.Entry<String, ? extends Supplier<String>> file : texts.entrySet()) {
      inputs.add(new Input(file.getKey(), file.getValue()));
    }
    List<ParsedSource> parsed = new ArrayList<>();
    if (inputs.isEmpty()) {
      return parsed;
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> ignored = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(ignored, null, null)) {
      // javac would else search this JVM's jars for plugins.
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(), files, ignored, List.of("-proc:none"), null, inputs);
      SourcePositions positions = Trees.instance(task).getSourcePositions();
      task.addTaskListener(
          new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
              if (event.getKind() == TaskEvent.Kind.PARSE) {
                parsed.add(of(event.getCompilationUnit(), positions).indexed());
              }
            }
          });
      var unused = task.parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return parsed;
  }

  /** Does on the parsing thread what placing faults would else wait for. */
  private ParsedSource indexed() {
    spots = new SpotIndex(this);
    annotations = Annotations.in(this);
    return this;
  }

  SpotIndex spots() {
    return spots != null ? spots : new SpotIndex(this);
  }

  List<Annotations.Written> annotations() {
    return annotations != null ? annotations : Annotations.in(this);
  }

  CompilationUnitTree tree() {
    return tree;
  }

  /** The whole file. */
  String text() {
    return text;
  }

  /** The offset at which a tree starts; negative for some that Lombok made. */
  int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  /** The offset after a tree; negative for most that Lombok or javac made. */
  int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  /** Whether a tree stands in the text, as those that javac or Lombok add do not. */
  boolean isWritten(Tree node) {
    return start(node) >= 0 && end(node) > start(node);
  }

  /** Whether a tree's text holds an offset. */
  boolean spans(Tree node, int offset) {
    return start(node) <= offset && offset < end(node);
  }

  /** The line of an offset. */
  int line(int offset) {
    return (int) tree.getLineMap().getLineNumber(offset);
  }

  /**
   * The offset of the first character of a line that is not blank; of the last line, if it is
   * beyond.
   */
  int firstOnLine(int line) {
    int at =
        (int)
            tree.getLineMap()
                .getStartPosition(Math.max(1, Math.min(line, line(text.length() - 1))));
    while (at < text.length() - 1 && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }

  /** The offset of the first token from {@code from} on that is this word or sign; or -1. */
  int find(String token, int from) {
    for (int at = Math.max(from, 0); at < text.length(); ) {
      int end = tokenEnd(at);
      if (end - at == token.length() && text.startsWith(token, at)) {
        return at;
      }
      at = end;
    }
    return -1;
  }

  private int tokenEnd(int start) {
    if (text.startsWith("//", start) || text.startsWith("/*", start)) {
      int end = text.indexOf(text.charAt(start + 1) == '/' ? "\n" : "*/", start + 2);
      return end < 0 ? text.length() : end + 1;
    }
    return Character.isJavaIdentifierPart(text.charAt(start)) ? wordEnd(start) : start + 1;
  }

  private int wordEnd(int start) {
    int end = Math.min(start + 1, text.length());
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The word at an offset, with a leading {@code @}. */
  Location locate(int offset) {
    int line = line(offset);
    int column = offset - (int) tree.getLineMap().getStartPosition(line) + 1;
    return new Location(
        tree.getSourceFile().getName(), line, column, line, column + wordEnd(offset) - offset);
  }

  private static final class Input extends SimpleJavaFileObject {
    private final String path;
    private final Supplier<String> text;

    Input(String path, Supplier<String> text) {
      super(URI.create("text:/Source.java"), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    @Override
    public String getName() {
      return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      String content = text.get();
      // A blank in place of a byte order mark keeps every offset.
      return content.startsWith("\uFEFF") ? " " + content.substring(1) : content;
    }
  }
}
