package dev.threadlint.checks.source;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import org.jspecify.annotations.Nullable;

/**
 * A tree that a {@link Place} may stand for.
 *
 * @param anchor the offset of the word by which a reader knows it: a name or a keyword
 * @param line the line that javac gives its instruction, where that is certain
 * @param from the first line that a compiler may give it: that of its statement
 * @param to the last such line
 * @param method the innermost method around it; null in an initialiser
 * @param lambdas how many lambdas lie between it and that method or initialiser
 */
record Spot(
    TreePath path, int anchor, int line, int from, int to, @Nullable Tree method, int lambdas) {
  Tree tree() {
    return path.getLeaf();
  }

  boolean spans(int someLine) {
    return from <= someLine && someLine <= to;
  }
}
