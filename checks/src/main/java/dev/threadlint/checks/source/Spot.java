package dev.threadlint.checks.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree that a {@link Place} may stand for.
 *
 * @param anchor the offset of the word by which a reader knows it: a name or a keyword
 * @param line the line that javac gives its instruction, where that is certain
 * @param from the first line that a compiler may give it: that of its statement
 * @param to the last such line
 * @param member the innermost method, field or initialiser block around it
 * @param lambdas how many lambdas lie between it and that member
 */
record Spot(
    TreePath path, int anchor, int line, int from, int to, @Nullable TreePath member, int lambdas) {
  Tree tree() {
    return path.getLeaf();
  }

  boolean spans(int someLine) {
    return from <= someLine && someLine <= to;
  }

  /** Whether it stands in a field's initialiser or an initialiser block. */
  boolean isInInitialiser() {
    return member != null && !(member.getLeaf() instanceof MethodTree);
  }

  /** Whether its initialiser runs once, for the class. */
  boolean isStatic() {
    Tree declared = member == null ? null : member.getLeaf();
    return declared instanceof BlockTree block
        ? block.isStatic()
        : declared instanceof VariableTree field
            && (field.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC)
                || Objects.requireNonNull(member).getParentPath().getLeaf().getKind()
                    == Tree.Kind.INTERFACE);
  }
}
