package dev.threadlint.checks.analysis.pools;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Which queues have no capacity, and what that does to a pool. */
public final class Queues {
  private Queues() {}

  /** Whether a method makes a queue whose capacity depends on the arguments. */
  public static boolean dependsOnArguments(Program program, MethodRef method) {
    return program.library().roles(method).has(Role.SIZED_QUEUE)
        || (Creation.constructs(program, method, "java/util/concurrent/BlockingQueue")
            && program.isOwn(method.owner()));
  }

  /** Whether a creation is given {@code Integer.MAX_VALUE} as its capacity. */
  public static boolean hasMaxCapacity(Program program, Creation creation) {
    return program.library().roles(creation.target()).has(Role.SIZED_QUEUE)
        && Values.of(program).isMaxValue(creation.argument(0));
  }

  /**
   * Whether a queue keeps a pool at its core size: a pool adds threads only when its queue is full.
   */
  public static boolean starvesPool(Program program, Call queue) {
    Values values = Values.of(program);
    List<Use> uses = Use.ofResult(queue);
    for (Use use : List.copyOf(uses)) {
      Value.Field field = use.storedIn();
      uses.addAll(field == null ? List.of() : Use.ofField(program, field));
    }
    for (Use use : uses) {
      if (use.step() instanceof Call call
          && Creation.constructs(program, call.target(), Pools.JDK_POOL)) {
        Creation pool = Creation.of(program, call);
        Long core = values.number(pool.argument(0));
        Long maximum = values.number(pool.argument(1));
        return (core != null && maximum != null)
            ? maximum > Math.max(core, 1)
            : exceeds(pool.argument(1), pool.argument(0));
      }
    }
    return false;
  }

  /** Whether the maximum is written as the core size plus or times something. */
  private static boolean exceeds(Value maximum, Value core) {
    return maximum instanceof Value.Opaque sum
        && sum.parts().contains(core)
        && sum.origin() instanceof BinaryTree operation
        && (operation.getKind() == Tree.Kind.PLUS || operation.getKind() == Tree.Kind.MULTIPLY);
  }
}
