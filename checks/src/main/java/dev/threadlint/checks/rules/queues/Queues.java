package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which queues have no capacity, and what that does to a pool. */
public final class Queues {
  private Queues() {}

  /** Whether a method is a constructor of a queue of the project's own. */
  public static boolean constructsOwn(Program program, MethodRef method) {
    return Creation.constructs(program, method, "java/util/concurrent/BlockingQueue")
        && program.isOwn(method.owner());
  }

  /** Whether a creation is given {@code Integer.MAX_VALUE} as its capacity. */
  public static boolean hasMaxCapacity(Program program, Creation creation) {
    return program.library().roles(creation.target()).has(Role.SIZED_QUEUE)
        && Values.of(program).isMaxValue(creation.argument(0));
  }

  /**
   * Whether a subclass has a limit of its own: it takes over {@code put}, and may refuse an offer.
   */
  public static boolean limitsItself(Program program, String subclass) {
    MethodInfo put = program.resolve(new MethodRef(subclass, "put", "(Ljava/lang/Object;)V"));
    MethodInfo offer = program.resolve(new MethodRef(subclass, "offer", "(Ljava/lang/Object;)Z"));
    Body body =
        put == null || offer == null || !program.isOwn(put.owner().name()) ? null : offer.body();
    return body != null
        && body.calls().stream()
            .anyMatch(
                call ->
                    call.dispatch() == Call.Dispatch.DIRECT
                        && call.name().equals("offer")
                        && body.flow().canReturnWithout(call));
  }

  /** The pool that a new queue feeds, or null. */
  public static @Nullable Creation poolOf(Program program, Call queue) {
    List<Use> uses = Use.ofResult(queue);
    for (Use use : List.copyOf(uses)) {
      Value.Field field = use.storedIn();
      uses.addAll(field == null ? List.of() : Use.ofField(program, field));
    }
    for (Use use : uses) {
      if (use.step() instanceof Call call
          && Creation.constructs(program, call.target(), Pools.JDK_POOL)) {
        return Creation.of(program, call);
      }
    }
    return null;
  }
}
