package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Lifecycle;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Singletons;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports pools and timers that nothing can ever shut down. */
public final class ExecutorLeak implements Rule {
  /** How a message speaks of what is made. */
  private record Words(String noun, String ended, String command) {
    static Words of(Call creation) {
      return creation.result().type().equals(NewPools.TIMER)
          ? new Words("the timer", "cancelled", "Cancel the timer")
          : new Words("the pool", "shut down", "Shut the pool down");
    }
  }

  @Override
  public void check(Unit unit) {
    NewPools pools = NewPools.of(unit.program());
    for (Call call : unit.calls()) {
      Escapes pool = pools.isMadeBy(call) ? pools.follow(call) : null;
      if (pool == null || windsDown(unit.program(), call, pool) || reportReplaced(unit, call)) {
        continue;
      }
      if (pools.isNeverShutDown(call, pool)) {
        List<Value.Field> fields =
            pool.uses().stream().map(Use::storedIn).filter(Objects::nonNull).toList();
        if (fields.isEmpty()) {
          reportDropped(unit, call, pool);
        } else if (fields.stream().allMatch(field -> field.base() instanceof Value.This)) {
          reportKept(unit, call, fields, pool);
        }
      }
    }
  }

  /** Reports a pool that each request stores over the last one; false for any other. */
  private static boolean reportReplaced(Unit unit, Call creation) {
    for (Use use : Use.ofResult(creation)) {
      Value.Field field = use.storedIn();
      Runner runner =
          field == null ? null : new PerRequest(unit.program()).replacing(creation, use.step());
      if (field != null && runner != null) {
        Words words = Words.of(creation);
        unit.report(
                creation,
                field.name(),
                words.noun
                    + " in "
                    + field.name()
                    + " is replaced, and not "
                    + words.ended
                    + ", by "
                    + runner.who(),
                "Each call leaves the last one's threads behind. Make it once, and share it.")
            .via(runner.chain());
        return true;
      }
    }
    return false;
  }

  private static void reportDropped(Unit unit, Call creation, Escapes uses) {
    Program program = unit.program();
    String name = PoolNames.of(creation);
    Words words = Words.of(creation);
    Creation pool = Creation.of(program, creation);
    unit.report(
            creation,
            name,
            words.noun + " from " + name + " is never " + words.ended,
            "Each call leaves its threads behind. "
                + words.command
                + " in a finally block, or share"
                + " one that has an owner.")
        .restsOn(keepsMainFromEnding(program, pool) ? Evidence.SHOWN : repeats(program, creation))
        .restsOn(outrunsCollector(program, creation, uses));
  }

  /** A timer with no task left ends once it is collected, so only many at a time do harm. */
  private static Evidence outrunsCollector(Program program, Call creation, Escapes uses) {
    if (!creation.result().type().equals(NewPools.TIMER)
        || repeatsTask(program, uses)
        || NormalPaths.repeats(creation)) {
      return Evidence.SHOWN;
    }
    PerRequest requests = new PerRequest(program);
    return Evidence.shownIf(
        requests.wayTo(creation) != null || requests.isForEachCall(creation),
        "its thread ends once it is collected, and nothing shows that many are made");
  }

  private static boolean repeatsTask(Program program, Escapes uses) {
    return uses.calls().stream().anyMatch(call -> program.is(call, Role.PERIODIC_TASK));
  }

  private static void reportKept(Unit unit, Call creation, List<Value.Field> fields, Escapes pool) {
    Program program = unit.program();
    String maker = creation.body().method().owner().name();
    Value.Field field =
        fields.stream()
            .filter(each -> program.isSubtype(maker, each.owner()))
            .findFirst()
            .orElse(fields.get(0));
    Words words = Words.of(creation);
    Evidence confined =
        Evidence.shownIf(!pool.isExposed(), "code outside the module can get at it");
    PerRequest requests = new PerRequest(program);
    Runner runner = requests.wayTo(creation);
    if ((runner != null && !Singletons.of(program).isShared(field.owner()))
        || requests.isInNarrowBean(creation)) {
      unit.report(
              creation,
              field.name(),
              words.noun
                  + " in "
                  + field.name()
                  + " is never "
                  + words.ended
                  + ", and a new one is made "
                  + (runner == null ? "with each instance of the bean" : "by " + runner.who()),
              "Each request leaves its threads behind. Share one that has an owner.")
          .via(runner == null ? List.of() : runner.chain())
          .restsOn(confined);
      return;
    }
    MethodInfo closer = closerOf(program, Objects.requireNonNull(field.base()).type());
    String where = closer == null ? null : closer.ref().display();
    unit.report(
            creation,
            field.name(),
            words.noun
                + " in "
                + field.name()
                + (where == null
                    ? " is never " + words.ended
                    : " is not " + words.ended + " by " + where + " or anything else"),
            "Its threads outlive their owner. "
                + words.command
                + (where == null ? " when its owner ends." : " in " + where + "."))
        .restsOn(Evidence.shownIf(closer != null, "nothing shows that its owner's life ends"))
        .restsOn(
            Evidence.shownIf(
                program.isSubtype(maker, field.owner()), "it is only lent to that class"))
        .restsOn(confined)
        .restsOn(isMadeOnce(program, creation) ? repeats(program, creation) : Evidence.SHOWN);
  }

  /** A constructor is start-up code for its object, but there may be many objects. */
  private static Evidence repeats(Program program, Call creation) {
    if (isMadeOnce(program, creation)) {
      return Evidence.suspected("it is made once, and may be meant to last as long as the process");
    }
    return NormalPaths.repeats(creation) || creation.body().method().isInitialiser()
        ? Evidence.SHOWN
        : EntryPoints.of(program).runsConcurrently(creation);
  }

  private static boolean isMadeOnce(Program program, Call creation) {
    return !NormalPaths.repeats(creation)
        && !creation.body().isLambda()
        && Tasks.of(program)
            .isOnlyRunBy(
                creation.body(),
                body ->
                    Tasks.isMain(body)
                        || (!body.isLambda()
                            && body.method().isStatic()
                            && body.method().isInitialiser()));
  }

  /** The JDK's default threads are no daemons, so the program outlives its finished work. */
  private static boolean keepsMainFromEnding(Program program, Creation pool) {
    return Tasks.isMain(pool.call().body())
        && program.isJdk(pool.target().owner())
        && pool.target().name().equals("newFixedThreadPool")
        && pool.arguments().size() == 1;
  }

  /** Whether an executor keeps no thread once it is idle. */
  private static boolean windsDown(Program program, Call creation, Escapes uses) {
    Call maker = Values.callOf(Values.of(program).origins(creation.result()).get(0));
    Creation pool = Creation.of(program, maker == null ? creation : maker);
    boolean sized =
        program.isSubtype(pool.target().owner(), Pools.JDK_POOL)
            || pool.target().name().equals("newScheduledThreadPool");
    Values values = Values.of(program);
    return (Pools.isPerTask(program, pool)
            || (sized && Objects.equals(values.number(pool.argument(0)), 0L))
            || Configuration.of(program, pool.call())
                .argumentsOf("allowCoreThreadTimeOut", "setAllowCoreThreadTimeOut")
                .stream()
                .anyMatch(flag -> !Objects.equals(values.number(flag), 0L)))
        && !repeatsTask(program, uses);
  }

  /** The method by which the project's own code ends the life of an object of a type, or null. */
  private static @Nullable MethodInfo closerOf(Program program, String owner) {
    for (String name : program.supertypes(owner)) {
      ClassInfo type = program.isOwn(name) ? program.type(name) : null;
      for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
        Body body = method.isStatic() || method.isInitialiser() ? null : method.body();
        if (body != null && endsLife(program, body)) {
          return method;
        }
      }
    }
    return null;
  }

  /** A container's callback for the end, or a method that ends the object's other resources. */
  private static boolean endsLife(Program program, Body body) {
    MethodInfo method = body.method();
    Lifecycle lifecycle = Lifecycle.of(program);
    if (method.annotations().stream().anyMatch(each -> each.type().endsWith("/PreDestroy"))) {
      return true;
    } else if (method.isPrivate() || !method.ref().descriptor().equals("()V")) {
      return false;
    }
    return lifecycle.stops(body)
        || (Set.of("destroy", "stop").contains(method.name())
            && program.overridden(method).stream()
                .anyMatch(parent -> !program.isOwn(parent.owner().name())))
        || body.calls().stream().anyMatch(call -> endsResource(program, call));
  }

  /** As {@code socket.close()} or {@code heartbeat.cancel(true)} on a field. */
  private static boolean endsResource(Program program, Call call) {
    String type = call.target().owner();
    return ((call.name().equals("close") && program.isSubtype(type, "java/lang/AutoCloseable"))
            || (call.name().equals("cancel") && program.isSubtype(type, Stages.FUTURE)))
        && call.receiver() instanceof Value.Field field
        && field.base() instanceof Value.This;
  }
}
