package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which code is a task, and who hands it to a thread.
 *
 * <pre>{@code
 * pool.submit(() -> send(mail)); // the lambda is a task, and submit is its submitter
 * }</pre>
 */
public final class Tasks {
  private static final String RUNNABLE = "java/lang/Runnable";
  private static final String CALLABLE = "java/util/concurrent/Callable";
  private static final String THREAD = "java/lang/Thread";
  private static final Set<String> THREAD_MAKERS =
      Set.of(THREAD, THREAD + "$Builder", "java/util/concurrent/ThreadFactory");

  private final Program program;
  private final Callbacks callbacks;
  private final Memo<Body, List<Call>> submitters;

  private Tasks(Program program) {
    this.program = program;
    this.callbacks = Callbacks.of(program);
    this.submitters = new Memo<>(this::findSubmitters);
  }

  public static Tasks of(Program program) {
    return program.analysis(Tasks.class, Tasks::new);
  }

  /** Whether a body is where a program starts; since JDK 25, a plain {@code void main()} too. */
  public static boolean isMain(Body body) {
    MethodInfo method = body.method();
    return !body.isLambda()
        && !method.isPrivate()
        && method.name().equals("main")
        && List.of("([Ljava/lang/String;)V", "()V").contains(method.ref().descriptor());
  }

  /**
   * Whether a thread starts its work in a body: a {@code Runnable} or {@code Callable} that is not
   * run on the spot, any function that is submitted, or an {@code @Async} method.
   */
  public boolean isTask(Body body) {
    Body parent = body.parent();
    MethodInfo method = body.method();
    if (parent == null
        && (isTaskMethod(method)
            || Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null)) {
      return true;
    } else if (parent != null && (isLambdaOf(body, RUNNABLE) || isLambdaOf(body, CALLABLE))) {
      return callbacks.runnerOf(body) == null;
    }
    return !submittersOf(body).isEmpty();
  }

  /** Whether a method is {@code Runnable.run} or {@code Callable.call}. */
  public boolean isTaskMethod(MethodInfo method) {
    String type =
        method.name().equals("run") ? RUNNABLE : method.name().equals("call") ? CALLABLE : null;
    return type != null
        && method.ref().descriptor().startsWith("()")
        && program.isSubtype(method.owner().name(), type);
  }

  /** Whether a method could be what an executor runs of its object. This reads no code. */
  public boolean mayBeTask(MethodInfo method) {
    return isTaskMethod(method)
        || (method.isPublic()
            && !method.isStatic()
            && !method.isInitialiser()
            && Names.isLocal(method.owner().name()));
  }

  /**
   * The calls that hand a body to another thread. For the {@code run} of a subclass of {@code
   * Thread} these are its creations.
   */
  public List<Call> submittersOf(Body task) {
    return submitters.get(task);
  }

  /** The calls that run a body on their own thread: a method's callers, or a lambda's runner. */
  public List<Call> callersOf(Body body) {
    if (!body.isLambda()) {
      return Callees.of(program).callersOf(body.method());
    }
    Call runner = callbacks.runnerOf(body);
    return runner == null ? List.of() : List.of(runner);
  }

  /**
   * Whether every chain of calls in the module that leads to a body passes one that {@code start}
   * accepts, as in {@code isOnlyRunBy(body, tasks::isTask)}.
   */
  public boolean isOnlyRunBy(Body body, Predicate<Body> start) {
    List<Body> open = new ArrayList<>(List.of(body));
    Set<Body> seen = new HashSet<>(open);
    boolean started = false;
    for (int i = 0; i < open.size(); i++) {
      Body next = open.get(i);
      if (start.test(next)) {
        started = true;
      } else if (isEnteredFromOutside(next)) {
        return false;
      } else {
        for (Call call : callersOf(next)) {
          if (seen.add(call.body())) {
            open.add(call.body());
          }
        }
      }
    }
    return started;
  }

  /**
   * Whether others than its {@link #callersOf callers} run a body: it has none, it is a task, a
   * library's callback or a handler, or it is public though only its own class calls it.
   */
  public boolean isEnteredFromOutside(Body body) {
    List<Call> callers = callersOf(body);
    MethodInfo method = body.method();
    if (callers.isEmpty() || body.isLambda()) {
      return callers.isEmpty();
    } else if (isCalledByFramework(method) || isTask(body)) {
      return true;
    }
    String home = Names.topLevel(method.owner().name());
    for (Call call : callers) {
      if (isMain(call.body().outermost())
          || !Names.topLevel(call.body().method().owner().name()).equals(home)) {
        return false;
      }
    }
    return method.isPublic() && method.owner().name().equals(home);
  }

  /** Whether a method overrides one of a library, or has a handler's annotation. */
  public boolean isCalledByFramework(MethodInfo method) {
    for (MethodInfo parent : program.overridden(method)) {
      if (!program.isOwn(parent.owner().name())
          || program.library().roles(parent.annotations()).has(Role.HANDLER)) {
        return true;
      }
    }
    return program.library().roles(method.annotations()).has(Role.HANDLER);
  }

  /** Whether a body runs only on threads that were made for it, and so on no pool's. */
  public boolean hasOwnThread(Body body) {
    return isOnlyRunBy(body, this::startsThread);
  }

  private boolean startsThread(Body task) {
    if (isRunOfThread(task)) {
      return true;
    }
    for (Call call : submittersOf(task)) {
      if (Collections.disjoint(program.supertypes(call.target().owner()), THREAD_MAKERS)) {
        return false;
      }
    }
    return !submittersOf(task).isEmpty();
  }

  /** Whether a call makes a thread that is given to {@code Runtime.addShutdownHook}. */
  public boolean makesShutdownHook(Call creation) {
    for (Step use : creation.body().uses(creation.result())) {
      if (use instanceof Call call
          && call.name().equals("addShutdownHook")
          && call.target().owner().equals("java/lang/Runtime")) {
        return true;
      }
    }
    return false;
  }

  /** The body that a lambda or a local class is written in; null for any other. */
  public @Nullable Body outerOf(Body body) {
    if (body.isLambda() || !Names.isLocal(body.method().owner().name())) {
      return body.parent();
    }
    List<Call> creations = creationsOf(body.method().owner().name());
    return creations.isEmpty() ? null : creations.get(0).body();
  }

  /** The code of the task that a call is given; empty if any of it is unknown. */
  public List<Body> givenTo(Call call) {
    int position = positionIn(call);
    if (position < 0) {
      return List.of();
    }
    List<Value> origins = Values.of(program).origins(call.argument(position));
    List<Body> code =
        Callbacks.of(program)
            .codeOf(call.argument(position), call.target().parameterTypes().get(position));
    return origins.stream().anyMatch(origin -> isWrapped(origin)) || code.size() < origins.size()
        ? List.of()
        : code;
  }

  /** The task that a call is given; {@link Value.Constant#NULL} if it takes none. */
  public Value argumentOf(Call call) {
    int position = positionIn(call);
    return position < 0 ? Value.Constant.NULL : call.argument(position);
  }

  /** A library's decorator may well be there to catch. */
  private boolean isWrapped(Value task) {
    return task instanceof Value.Result made
        && !made.call().isNew()
        && !program.is(made.call(), Role.PROPAGATES_CONTEXT);
  }

  private int positionIn(Call call) {
    List<String> types = call.target().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      if (!types.get(i).equals("java/util/concurrent/Executor")
          && Callees.of(program).functionOf(types.get(i)) != null) {
        return i;
      }
    }
    return -1;
  }

  private List<Call> findSubmitters(Body task) {
    Set<Call> found = new LinkedHashSet<>();
    Set<Body> makers = new LinkedHashSet<>();
    String type = task.method().owner().name();
    if (task.isLambda()) {
      makers.add(task.outermost());
    } else if (mayBeTask(task.method())) {
      for (Call creation : creationsOf(type)) {
        makers.add(creation.body().outermost());
        if (isRunOfThread(task)) {
          found.add(creation);
        }
      }
      if (!Names.isLocal(type)) {
        found.addAll(threadsFor(type));
      }
    }
    for (Body maker : makers) {
      for (Body body : maker.withLambdas()) {
        for (Call call : body.calls()) {
          if (submits(call, task) || isInBatch(task, call)) {
            found.add(call);
          }
        }
      }
    }
    return List.copyOf(found);
  }

  private boolean isRunOfThread(Body body) {
    return !body.isLambda()
        && isTaskMethod(body.method())
        && program.isSubtype(body.method().owner().name(), THREAD);
  }

  /** One method may have been read twice: from its tree, and from its class file. */
  private boolean submits(Call call, Body task) {
    for (Body given : callbacks.submitted(call)) {
      if ((given.isLambda() || task.isLambda())
          ? given.equals(task)
          : given.method().ref().equals(task.method().ref())) {
        return true;
      }
    }
    return false;
  }

  /** The threads that are given a task of a class, as in {@code new Thread(this)}. */
  private List<Call> threadsFor(String type) {
    List<Call> threads = creationsOf(THREAD);
    threads.removeIf(call -> !argumentOf(call).type().equals(type));
    return threads;
  }

  private static boolean isLambdaOf(Body body, String type) {
    for (Value.Lambda lambda : Objects.requireNonNull(body.parent()).lambdas()) {
      if (lambda.body().equals(body)) {
        return lambda.type().equals(type);
      }
    }
    return false;
  }

  /** Whether a {@code Callable} is collected, as it is, in a method that invokes a batch. */
  private boolean isInBatch(Body task, Call batch) {
    return task.isLambda()
        && batch.name().startsWith("invokeA")
        && program.is(batch, Role.SUBMITS_TASK)
        && isLambdaOf(task, CALLABLE)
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

  /** The calls of the module that make an object of a class. */
  public List<Call> creationsOf(String type) {
    List<MethodInfo> makers;
    if (Names.isLocal(type)) {
      ClassInfo outer = program.type(type.substring(0, type.lastIndexOf('$')));
      makers = outer == null ? List.of() : outer.methods();
    } else {
      makers = Mentions.of(program).creating(type);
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
