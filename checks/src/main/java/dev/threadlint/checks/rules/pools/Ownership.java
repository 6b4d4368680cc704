package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.pools.ThreadFactories;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether anything can ever shut a new pool down. */
public final class Ownership {
  /** How many factories or helpers in a row are followed. */
  private static final int MAX_DEPTH = 4;

  /** How many uses of a kept pool are followed before it counts as out of sight. */
  private static final int MAX_USES = 300;

  private static final List<String> CLOSERS =
      List.of("close", "shutdown", "destroy", "stop", "dispose");

  private final Program program;
  private final Callees callees;

  /**
   * A pool that nothing shuts down.
   *
   * @param field where its owner keeps it; null if it is simply dropped
   * @param closer the owner's method that should shut it down
   */
  public record Abandoned(Value.@Nullable Field field, @Nullable MethodInfo closer) {}

  private Ownership(Program program) {
    this.program = program;
    this.callees = Callees.of(program);
  }

  public static Ownership of(Program program) {
    return program.analysis(Ownership.class, Ownership::new);
  }

  /** Whether a method of the project's own makes or gives an executor, going by its declaration. */
  public boolean givesExecutor(MethodRef method) {
    return method.isConstructor()
        ? program.isSubtype(method.owner(), Pools.EXECUTOR)
        : (method.descriptor().contains("Executor") || method.descriptor().endsWith("Pool;"))
            && program.isOwn(method.owner())
            && program.isSubtype(method.returnType(), Pools.EXECUTOR);
  }

  /** How the pool that a call makes is abandoned; null if it is not, or the call makes none. */
  public @Nullable Abandoned abandoned(Call call) {
    if (!givesNewPool(call, 0)) {
      return null;
    }
    List<Use> handOvers = handOvers(call);
    if (handOvers.isEmpty()) {
      return endsWithProgram(call) ? null : new Abandoned(null, null);
    }
    Value.Field field = homeOf(call, handOvers);
    MethodInfo closer =
        field != null && field.base() instanceof Value.This self ? closerOf(self.type()) : null;
    return field != null
            && closer != null
            && program.inModule(Objects.requireNonNull(program.field(field)).owner().name())
            && !windsDown(call)
            && !mayShutDown(handOvers)
        ? new Abandoned(field, closer)
        : null;
  }

  /**
   * A pool of daemons that is made once in a program's life is as good as one in a static field.
   */
  private boolean endsWithProgram(Call call) {
    return runsOnce(call, 0) && ThreadFactories.makesDaemons(program, Creation.of(program, call));
  }

  private boolean runsOnce(Call call, int depth) {
    MethodInfo method = call.body().method();
    if (call.body().isLambda() || NormalPaths.repeats(call)) {
      return false;
    } else if (Tasks.isMain(call.body()) || (method.isStatic() && method.isInitialiser())) {
      return true;
    }
    List<Call> callers =
        depth < MAX_DEPTH && (method.isPrivate() || method.isSynthetic())
            ? callees.callersOf(method)
            : List.of();
    return callers.size() == 1 && runsOnce(callers.get(0), depth + 1);
  }

  /** The field that a new pool is kept in: directly, or by the constructor that a factory calls. */
  private Value.@Nullable Field homeOf(Call creation, List<Use> handOvers) {
    MethodInfo maker = creation.body().method();
    for (Use use : handOvers) {
      if (maker.isStatic()
          && use.step() instanceof Call call
          && call.isNew()
          && call.target().owner().equals(maker.owner().name())) {
        for (Use inner : Objects.requireNonNullElse(onward(use), List.<Use>of())) {
          if (inner.storedIn() != null) {
            return inner.storedIn();
          }
        }
      }
    }
    return handOvers.size() == 1 ? handOvers.get(0).storedIn() : null;
  }

  /** Whether a pool was set up to let all its threads go once it is idle. */
  private boolean windsDown(Call call) {
    Creation pool = Creation.of(program, call);
    boolean sized =
        program.isSubtype(pool.target().owner(), Pools.JDK_POOL)
            || pool.target().name().equals("newScheduledThreadPool");
    return sized
        && (Objects.equals(Values.of(program).number(pool.argument(0)), 0L)
            || !Configuration.of(program, call).argumentsOf("allowCoreThreadTimeOut").isEmpty())
        && (pool.target().owner().equals(Pools.JDK_POOL) || !hasPeriodicTask(call));
  }

  private boolean hasPeriodicTask(Call creation) {
    return Objects.requireNonNull(program.type(creation.body().method().owner().name()))
        .methods()
        .stream()
        .flatMap(method -> method.outline().calls().stream())
        .anyMatch(call -> program.library().roles(call).has(Role.PERIODIC_TASK));
  }

  private boolean givesNewPool(Call call, int depth) {
    if (!(program.is(call, Role.CREATES_POOL) || givesExecutor(call.target()))
        || Creation.isSuperCall(call)) {
      return false;
    } else if (Pools.mayMake(program, call.target())) {
      return Pools.isPool(program, Creation.of(program, call));
    }
    List<Body> factories = depth < MAX_DEPTH ? callees.of(call) : List.of();
    // The container keeps what a @Bean method returns.
    if (factories.size() != 1
        || program.library().roles(factories.get(0).method().annotations()).has(Role.LIFECYCLE)) {
      return false;
    }
    List<Step> returns = factories.get(0).steps(Step.Kind.RETURN);
    for (Step returned : returns) {
      Call maker = Values.callOf(returned.value());
      if (maker == null
          || !givesNewPool(maker, depth + 1)
          || handOvers(maker).stream().anyMatch(use -> use.step().kind() != Step.Kind.RETURN)) {
        return false;
      }
    }
    return !returns.isEmpty();
  }

  /** The uses by which a method shuts a new pool down, or lets it out of its hands. */
  private List<Use> handOvers(Call creation) {
    List<Use> uses = Use.ofResult(creation);
    List<Use> handOvers = new ArrayList<>();
    Set<Call> views = new HashSet<>();
    for (int i = 0; i < uses.size(); i++) {
      Use use = uses.get(i);
      if (outlives(use.step().body(), creation.body()) || !onlyUses(use)) {
        handOvers.add(use);
      } else if (use.step() instanceof Call call && givesView(call) && views.add(call)) {
        uses.addAll(Use.ofResult(call));
      }
    }
    return handOvers;
  }

  /** Whether code that captured a pool may be kept, and the pool with it. */
  private boolean outlives(Body user, Body home) {
    Callbacks callbacks = Callbacks.of(program);
    for (Body body = user; !body.equals(home); ) {
      Body parent = body.parent();
      if (parent == null
          || (callbacks.runnerOf(body) == null
              && callbacks.submitterOf(body, List.of(parent)) == null
              && !isStageFunction(body))) {
        return true;
      }
      body = parent;
    }
    return false;
  }

  private boolean isStageFunction(Body lambda) {
    return lambda.usesOfLambda().stream()
        .anyMatch(use -> use instanceof Call call && Stages.isStage(program, call));
  }

  /** Whether a use neither shuts a pool down nor gives anyone else the duty to. */
  private boolean onlyUses(Use use) {
    if (!(use.step() instanceof Call call)) {
      return false;
    } else if (use.callOnIt() != null) {
      return !program.is(call, Role.SHUTS_DOWN_POOL) && !isCloser(call.name());
    }
    return program.is(call, Role.ASYNC_STAGE)
        || isWrapper(call)
        || call.target().owner().equals("java/lang/StringBuilder");
  }

  private static boolean isCloser(String name) {
    return CLOSERS.stream().anyMatch(name::startsWith);
  }

  private static boolean isWrapper(Call call) {
    return call.target().owner().equals("java/util/concurrent/ExecutorCompletionService")
        || call.name().equals("listeningDecorator");
  }

  private boolean givesView(Call call) {
    return (call.isNew() && isWrapper(call))
        || program.isSubtype(call.target().returnType(), Pools.EXECUTOR);
  }

  /** The method by which the project's own code ends the life of an object of a type. */
  private @Nullable MethodInfo closerOf(String owner) {
    for (String name : program.supertypes(owner)) {
      ClassInfo type = program.isOwn(name) ? program.type(name) : null;
      for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
        boolean named =
            CLOSERS.contains(method.name())
                && method.ref().descriptor().equals("()V")
                && !method.isPrivate();
        if (!method.isStatic()
            && !method.isAbstract()
            && (named
                || method.annotations().stream()
                    .anyMatch(each -> each.type().endsWith("/PreDestroy")))) {
          return method;
        }
      }
    }
    return null;
  }

  /** Whether any of these uses of a kept pool shuts it down, or leads where that cannot be told. */
  private boolean mayShutDown(List<Use> uses) {
    Set<Step> seen = new HashSet<>();
    Deque<Use> open = new ArrayDeque<>(uses);
    while (!open.isEmpty()) {
      Use use = open.remove();
      List<Use> next = seen.add(use.step()) ? onward(use) : List.of();
      if (next == null || seen.size() > MAX_USES) {
        return true;
      }
      open.addAll(next);
    }
    return false;
  }

  /** The uses that one leads to; null if it shuts the pool down or they are unknown. */
  private @Nullable List<Use> onward(Use use) {
    Body body = use.step().body();
    List<Use> next = new ArrayList<>();
    if (use.step() instanceof Call call) {
      if (onlyUses(use) || use.parameterType().equals(Pools.EXECUTOR)) {
        return givesView(call) ? Use.ofResult(call) : next;
      }
      List<Body> helpers =
          use.callOnIt() == null
                  && program.isOwn(call.target().owner())
                  && program.isSubtype(use.parameterType(), Pools.EXECUTOR)
              ? callees.of(call)
              : List.of();
      helpers.forEach(
          helper -> next.addAll(Use.in(helper, new Value.Parameter(helper, use.position(), ""))));
      return helpers.isEmpty() ? null : next;
    } else if (use.step().kind() == Step.Kind.RETURN
        && !body.isLambda()
        && program.overridden(body.method()).isEmpty()) {
      callees.callersOf(body.method()).forEach(call -> next.addAll(Use.ofResult(call)));
      return next;
    }
    Value.Field kept = use.storedIn();
    FieldInfo declared = kept == null ? null : program.field(kept);
    return kept != null && declared != null && program.inModule(declared.owner().name())
        ? Use.ofField(program, kept)
        : null;
  }
}
