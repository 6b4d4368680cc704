package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.List;

/** Finds the calls that make a pool or a timer, and follows it to whatever may shut it down. */
final class NewPools {
  static final String TIMER = "java/util/Timer";

  private final Program program;
  private final Callees callees;

  /** Whether a method is a factory: it returns a new pool, and keeps no hold on it. */
  private final Summaries<Boolean> factories;

  private NewPools(Program program) {
    this.program = program;
    this.callees = Callees.of(program);
    this.factories = new Summaries<>(false, this::isFactory, Boolean::logicalOr);
  }

  static NewPools of(Program program) {
    return program.analysis(NewPools.class, NewPools::new);
  }

  /** Whether a call gives a new pool, directly or from a factory of the project's own. */
  boolean isMadeBy(Call call) {
    MethodRef target = call.target();
    if (Creation.isSuperCall(call)) {
      return false;
    } else if (target.isConstructor() || program.is(call, Role.CREATES_POOL)) {
      return target.owner().equals(TIMER)
          || (Pools.mayMake(program, target) && Pools.isPool(program, Creation.of(program, call)));
    }
    List<Body> targets =
        target.descriptor().endsWith(";") && program.isOwn(target.owner()) && givesExecutor(target)
            ? callees.of(call)
            : List.of();
    return targets.size() == 1 && factories.of(targets.get(0));
  }

  /** The type's name spares reading the library types that cannot be executors. */
  private boolean givesExecutor(MethodRef method) {
    String type = method.returnType();
    return type.equals(TIMER)
        || ((program.isOwn(type) || type.contains("Executor") || type.endsWith("Pool"))
            && program.isSubtype(type, Pools.EXECUTOR));
  }

  private boolean isFactory(Body body) {
    // The container keeps what a @Bean method returns.
    if (program.library().roles(body.method().annotations()).has(Role.LIFECYCLE)) {
      return false;
    }
    List<Step> returns = body.steps(Step.Kind.RETURN);
    for (Step returned : returns) {
      Call maker = Values.callOf(returned.value());
      if (maker == null
          || !isMadeBy(maker)
          || !Use.ofResult(maker).stream()
              .allMatch(use -> use.step().kind() == Step.Kind.RETURN || isPlainUse(use, body))) {
        return false;
      }
    }
    return !returns.isEmpty();
  }

  private boolean isPlainUse(Use use, Body home) {
    return use.callOnIt() != null && !shutsDown(use) && !outlives(use.step().body(), home);
  }

  /** Follows a new pool, and the wrappers that stand for it. */
  Escapes follow(Call creation) {
    return Escapes.of(program, Use.ofResult(creation), this::givesView);
  }

  /** Whether no use of a new pool shuts it down, or gives other code the chance to. */
  boolean isNeverShutDown(Call creation, Escapes pool) {
    Body home = creation.body();
    for (Use use : pool.uses()) {
      Body user = use.step().body();
      boolean returned = use.step().kind() == Step.Kind.RETURN && user.equals(home);
      if (returned
          || shutsDown(use)
          || (use.object().equals(creation.result()) && outlives(user, home))) {
        return false;
      }
    }
    // Whoever takes it only as an Executor cannot shut it down.
    return pool.escapes().stream().allMatch(use -> use.parameterType().equals(Pools.EXECUTOR));
  }

  /** As {@code new ExecutorCompletionService<>(pool)} or {@code listeningDecorator(pool)}. */
  private boolean givesView(Use use) {
    if (!(use.step() instanceof Call call) || program.isOwn(call.target().owner())) {
      return false;
    }
    String type = call.result().type();
    return type.equals(Pools.COMPLETION_SERVICE)
        || (!call.isNew() && program.isSubtype(type, Pools.EXECUTOR));
  }

  /** A method of the project's own subclass counts if it shuts a pool down. */
  private boolean shutsDown(Use use) {
    return use.step() instanceof Call call
        && (endsOne(call)
            || (use.callOnIt() != null
                && program.isOwn(call.target().owner())
                && callees.of(call).stream()
                    .flatMap(body -> OwnCalls.in(program, body).stream())
                    .anyMatch(inner -> program.is(inner, Role.SHUTS_DOWN_POOL))));
  }

  /** Whether a call shuts some pool down, or cancels some timer. */
  boolean endsOne(Call call) {
    return program.is(call, Role.SHUTS_DOWN_POOL)
        || (call.name().equals("cancel") && call.target().owner().equals(TIMER));
  }

  /** Whether code that captured a pool may be kept, as in {@code return pool::execute}. */
  private boolean outlives(Body user, Body home) {
    Tasks tasks = Tasks.of(program);
    for (Body body = user; !body.equals(home); ) {
      Body outer = body.parent();
      Call taker = Stages.userOf(body);
      if (outer == null
          || (tasks.callersOf(body).isEmpty()
              && tasks.submittersOf(body).isEmpty()
              && (taker == null || !Stages.isStage(program, taker)))) {
        return true;
      }
      body = outer;
    }
    return false;
  }
}
