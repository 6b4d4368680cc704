package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.Tree;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of each expression of a body. Few bodies are ever asked, so they are indexed late. */
final class ExpressionValues {
  private final List<Tree> expressions = new ArrayList<>();
  private final List<Value> values = new ArrayList<>();
  private @Nullable IdentityHashMap<Tree, Value> index;
  private int indexed;

  void add(Tree expression, Value value) {
    expressions.add(expression);
    values.add(value);
  }

  /** Null if the tree is none of the body's own expressions. */
  @Nullable Value get(Tree expression) {
    if (index == null) {
      index = new IdentityHashMap<>(expressions.size());
    }
    for (; indexed < expressions.size(); indexed++) {
      index.put(expressions.get(indexed), values.get(indexed));
    }
    return index.get(expression);
  }
}
