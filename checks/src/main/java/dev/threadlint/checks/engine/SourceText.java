package dev.threadlint.checks.engine;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.finding.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a source file, and where its trees stand in it. */
public final class SourceText {
  private static final Pattern TOKEN =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\\p{javaJavaIdentifierPart}+");

  private final CompilationUnitTree tree;
  private final SourcePositions positions;
  private @Nullable String text;

  SourceText(CompilationUnitTree tree, Context javac) {
    this.tree = tree;
    this.positions = JavacTrees.instance(javac).getSourcePositions();
  }

  CompilationUnitTree tree() {
    return tree;
  }

  /** The whole file. */
  public String all() {
    if (text == null) {
      try {
        text = tree.getSourceFile().getCharContent(true).toString();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return text;
  }

  /** The offset at which a tree starts; negative for some that Lombok made. */
  public int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  /** The offset after a tree; negative for most that Lombok or javac made. */
  public int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  /** A tree as it is written, or null if it was generated. */
  public @Nullable String of(Tree node) {
    int start = start(node);
    int end = end(node);
    return start < 0 || end <= start ? null : all().substring(start, end);
  }

  /** The line of an offset. */
  public int line(int offset) {
    return (int) tree.getLineMap().getLineNumber(offset);
  }

  /** The white space before a tree, or null if something else stands before it on its line. */
  public @Nullable String indent(Tree node) {
    int start = start(node);
    String before = start < 0 ? "?" : all().substring(lineStart(start), start);
    return before.isBlank() ? before : null;
  }

  private int lineStart(int offset) {
    return (int) tree.getLineMap().getStartPosition(line(offset));
  }

  /** The word by which a reader knows a tree: a name or keyword. Negative if it is not written. */
  int anchor(Tree node) {
    int position = ((JCTree) node).pos;
    String word = word(node);
    if (position < 0 || word.isEmpty()) {
      return position < 0 ? -1 : Math.max(start(node), 0);
    }
    int at = position;
    if (node instanceof ClassTree type) {
      at = findWord(word, Math.max(position, end(type.getModifiers())));
    } else if (node instanceof MethodInvocationTree call) {
      at = end(call.getMethodSelect()) - word.length();
    } else if (node instanceof MemberReferenceTree) {
      at = end(node) - word.length();
    }
    // A name may be written with Unicode escapes; generated trees have no end.
    return all().startsWith(word, at) ? at : end(node) > start(node) ? position : -1;
  }

  /** The next offset at which a word stands outside comments, or -1. */
  private int findWord(String word, int from) {
    Matcher token = TOKEN.matcher(all()).region(from, all().length());
    while (token.find()) {
      if (token.group().equals(word)) {
        return token.start();
      }
    }
    return -1;
  }

  private static String word(Tree node) {
    if (node instanceof MethodInvocationTree call) {
      return String.valueOf(TreeInfo.name((JCTree) call.getMethodSelect()));
    } else if (node instanceof MemberReferenceTree reference) {
      return reference.getName().contentEquals("<init>") ? "new" : reference.getName().toString();
    } else if (node instanceof NewClassTree) {
      return "new";
    } else if (node instanceof JCTree.JCMethodDecl method) {
      return (method.sym.isConstructor() ? method.sym.owner.name : method.name).toString();
    } else if (node instanceof VariableTree variable) {
      return variable.getName().toString();
    }
    return node instanceof ClassTree type ? type.getSimpleName().toString() : "";
  }

  /** The word at an offset, with a leading {@code @}. */
  Location locate(int offset) {
    int end = Math.min(offset + 1, all().length());
    while (end < all().length() && Character.isJavaIdentifierPart(all().charAt(end))) {
      end++;
    }
    int column = offset - lineStart(offset) + 1;
    int line = line(offset);
    return new Location(tree.getSourceFile().getName(), line, column, line, column + end - offset);
  }
}
