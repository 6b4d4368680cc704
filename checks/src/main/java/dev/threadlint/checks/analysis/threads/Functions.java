package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a lambda, or a method of a task or callback class, is made and passed on. */
public final class Functions {
  private static final String CALLABLE = "java/util/concurrent/Callable";

  private final Program program;

  private Functions(Program program) {
    this.program = program;
  }

  public static Functions of(Program program) {
    return program.analysis(Functions.class, Functions::new);
  }

  /** The body of the method that a body is, or is a lambda of. */
  public static Body methodBodyOf(Body body) {
    Body outermost = body;
    for (Body outer = body; outer != null; outer = outer.parent()) {
      outermost = outer;
    }
    return outermost;
  }

  /** The body that a lambda or an anonymous class is written in; null for any other. */
  public @Nullable Body outerOf(Body body) {
    if (body.isLambda() || !Names.isLocal(body.method().owner().name())) {
      return body.parent();
    }
    List<Call> creations = creationsOf(body.method().owner().name());
    return creations.isEmpty() ? null : creations.get(0).body();
  }

  /**
   * The calls that hand a body to another thread, in the methods that make its lambda or object.
   */
  public List<Call> submittersOf(Body task) {
    Set<Body> makers = new LinkedHashSet<>();
    if (task.isLambda()) {
      makers.add(methodBodyOf(task));
    } else if (mayBeTask(task.method())) {
      for (Call creation : creationsOf(task.method().owner().name())) {
        makers.add(methodBodyOf(creation.body()));
      }
    }
    List<Call> submitters = new ArrayList<>();
    for (Body maker : makers) {
      for (Body body : maker.withLambdas()) {
        for (Call call : body.calls()) {
          if (Callbacks.of(program).submitted(call).stream().anyMatch(one -> same(one, task))
              || isInBatch(task, call)) {
            submitters.add(call);
          }
        }
      }
    }
    return submitters;
  }

  /** Whether a {@code Callable} is collected, as it is, in a method that invokes a batch. */
  private boolean isInBatch(Body task, Call batch) {
    Body parent = task.parent();
    return parent != null
        && batch.name().startsWith("invokeA")
        && program.is(batch, Role.SUBMITS_TASK)
        && parent.lambdas().stream()
            .anyMatch(lambda -> lambda.body().equals(task) && lambda.type().equals(CALLABLE))
        && task.usesOfLambda().stream()
            .allMatch(
                use ->
                    !(use instanceof Call user) || user.target().owner().startsWith("java/util/"))
        && !Values.derives(batch.argument(0), this::mayWrap);
  }

  /** Code of the project or a library that is given the tasks, one by one or all at once. */
  private boolean mayWrap(Value part) {
    List<Call> calls =
        part instanceof Value.Lambda lambda
            ? lambda.body().calls()
            : part instanceof Value.Result made ? List.of(made.call()) : List.of();
    return calls.stream()
        .map(Call::target)
        .anyMatch(
            target ->
                !program.isJdk(target.owner())
                    && target.parameterTypes().stream()
                        .anyMatch(
                            type ->
                                type.equals(CALLABLE)
                                    || program.isSubtype(type, "java/util/Collection")));
  }

  /** Whether a method could be what an executor runs of its object. */
  public static boolean mayBeTask(MethodInfo method) {
    return method.isPublic()
        && !method.isStatic()
        && !method.isInitialiser()
        && (method.name().equals("run")
            || method.name().equals("call")
            || Names.isLocal(method.owner().name()));
  }

  /** One method may have been read twice: from its tree, and from its class file. */
  private static boolean same(Body left, Body right) {
    return (left.isLambda() || right.isLambda())
        ? left.equals(right)
        : left.method().ref().equals(right.method().ref());
  }

  private List<Call> creationsOf(String type) {
    List<MethodInfo> makers;
    if (Names.isLocal(type)) {
      ClassInfo outer = program.type(type.substring(0, type.lastIndexOf('$')));
      makers = outer == null ? List.of() : outer.methods();
    } else {
      makers = Mentions.of(program).calling(MethodRef.CONSTRUCTOR);
    }
    List<Call> creations = new ArrayList<>();
    for (MethodInfo maker : makers) {
      Body code = constructs(maker, type) ? maker.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Call call : body.calls()) {
          if (call.isNew() && call.target().owner().equals(type)) {
            creations.add(call);
          }
        }
      }
    }
    return creations;
  }

  private static boolean constructs(MethodInfo method, String type) {
    for (MethodRef call : method.outline().calls()) {
      if (call.isConstructor() && call.owner().equals(type)) {
        return true;
      }
    }
    return false;
  }
}
