package dev.threadlint.checks.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The annotations that are written in a file, each with the text that it applies to. */
final class Annotations extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ParsedSource source;
  private final Map<Tree, Written> found = new LinkedHashMap<>();

  /** An annotation, and the offsets between which its declaration stands. */
  record Written(TreePath path, int start, int end) {
    Tree type() {
      return ((AnnotationTree) path.getLeaf()).getAnnotationType();
    }

    boolean covers(int offset) {
      return start <= offset && offset < end;
    }
  }

  private Annotations(ParsedSource source) {
    this.source = source;
  }

  static List<Written> in(ParsedSource source) {
    Annotations annotations = new Annotations(source);
    annotations.scan(source.tree(), null);
    return List.copyOf(annotations.found.values());
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree node, @Nullable Void unused) {
    TreePath modifiers = getCurrentPath();
    while (!(modifiers.getLeaf() instanceof ModifiersTree)
        && modifiers.getParentPath().getParentPath() != null) {
      modifiers = modifiers.getParentPath();
    }
    Tree declared = modifiers.getParentPath().getLeaf();
    // The variables of one declaration share its annotations.
    Written earlier = found.get(node);
    if (source.isWritten(node) && (earlier == null || earlier.end < source.end(declared))) {
      found.put(node, new Written(getCurrentPath(), source.start(declared), source.end(declared)));
    }
    return super.visitAnnotation(node, null);
  }
}
