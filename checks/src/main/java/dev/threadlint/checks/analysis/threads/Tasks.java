package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Tells the code that a thread is started for from the code that it calls. */
public final class Tasks {
  private static final String RUNNABLE = "java/lang/Runnable";
  private static final String CALLABLE = "java/util/concurrent/Callable";

  private Tasks() {}

  /**
   * Whether a method is the {@code run} of a {@code Runnable} or the {@code call} of a {@code
   * Callable}.
   */
  public static boolean isTaskMethod(Program program, MethodInfo method) {
    String type =
        method.name().equals("run") ? RUNNABLE : method.name().equals("call") ? CALLABLE : null;
    return type != null
        && method.ref().descriptor().startsWith("()")
        && program.isSubtype(method.owner().name(), type);
  }

  /** Whether the end of a body is the end of a task, or of the main thread. */
  public static boolean isTask(Program program, Body body) {
    Body parent = body.parent();
    if (parent == null) {
      return isTaskMethod(program, body.method()) || isMain(body);
    }
    Callbacks callbacks = Callbacks.of(program);
    for (Value.Lambda lambda : parent.lambdas()) {
      if (lambda.body().equals(body)
          && (lambda.type().equals(RUNNABLE) || lambda.type().equals(CALLABLE))) {
        return callbacks.runnerOf(body) == null;
      }
    }
    return callbacks.submitterOf(body, List.of(parent)) != null;
  }

  /** Whether a body is where a program starts. */
  public static boolean isMain(Body body) {
    return !body.isLambda() && body.method().isStatic() && body.method().name().equals("main");
  }

  /** The code of the task that a call is given; empty if any of it is unknown. */
  public static List<Body> givenTo(Program program, Call call) {
    int position = positionIn(program, call);
    if (position < 0) {
      return List.of();
    }
    List<Value> origins = Values.of(program).origins(call.argument(position));
    List<Body> code =
        Callbacks.of(program)
            .codeOf(call.argument(position), call.target().parameterTypes().get(position));
    return origins.stream().anyMatch(origin -> isWrapped(program, origin))
            || code.size() < origins.size()
        ? List.of()
        : code;
  }

  /** The task that a call is given; {@link Value.Constant#NULL} if it takes none. */
  public static Value argumentOf(Program program, Call call) {
    int position = positionIn(program, call);
    return position < 0 ? Value.Constant.NULL : call.argument(position);
  }

  /** A library's decorator may well be there to catch. */
  private static boolean isWrapped(Program program, Value task) {
    return task instanceof Value.Result made
        && !made.call().isNew()
        && !program.is(made.call(), Role.PROPAGATES_CONTEXT);
  }

  private static int positionIn(Program program, Call call) {
    List<String> types = call.target().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      if (!types.get(i).equals(Pools.EXECUTOR)
          && Callees.of(program).functionOf(types.get(i)) != null) {
        return i;
      }
    }
    return -1;
  }
}
