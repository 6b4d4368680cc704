package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.spring.Wiring;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Whether a wrapper, a task decorator or an executor takes thread-bound state along to a task. */
final class Carriers {
  private static final String EXECUTOR = "java/util/concurrent/Executor";
  private static final String DECORATOR = "org/springframework/core/task/TaskDecorator";
  private static final String BOOT_BUILDERS = "org/springframework/boot/task/";
  private static final int DEPTH = 5;

  private final Program program;
  private final Values values;
  private final Wiring wiring;

  /** Makes one for the tasks that are written in a class. */
  Carriers(Program program, String user) {
    this.program = program;
    this.values = Values.of(program);
    this.wiring = new Wiring(program, user);
  }

  /** Whether the task that a call submits gets the submitter's value. */
  boolean carriedBy(Call submitter, Slot slot) {
    Search search = new Search(slot);
    return search.covers(program.roles(submitter)) || search.submission(submitter, DEPTH);
  }

  /** Whether a method with this {@code @Async} annotation gets its caller's value. */
  boolean carriedTo(Annotation async, Slot slot) {
    Search search = new Search(slot);
    String name = async.text("value", "");
    List<MethodInfo> named = name.isEmpty() ? wiring.defaultExecutors() : wiring.named(name);
    if (!named.isEmpty()) {
      return search.beans(named, DEPTH);
    }
    // A name that the module does not define may be that of Boot's own executor.
    return search.unnamedBean(EXECUTOR, DEPTH) || (!name.isEmpty() && search.decoratorBean(DEPTH));
  }

  /** One question about one slot. Each method takes how many more steps it may follow. */
  private final class Search {
    private final Slot slot;
    private final Map<String, Boolean> classes = new HashMap<>();

    Search(Slot slot) {
      this.slot = slot;
    }

    boolean submission(Call call, int depth) {
      for (Value operand : call.operands()) {
        if (isExecutor(operand) ? object(operand, depth) : isWrapped(operand, depth)) {
          return true;
        }
      }
      List<Body> helpers = depth > 0 ? ownCallees(call) : List.of();
      for (Body helper : helpers) {
        if (code(helper, depth - 1)
            || helper.calls().stream()
                .anyMatch(inner -> passesTask(inner) && submission(inner, depth - 1))) {
          return true;
        }
      }
      return false;
    }

    private boolean passesTask(Call call) {
      return program.is(call, Role.SUBMITS_TASK)
          || call.target().parameterTypes().stream()
              .anyMatch(type -> Callees.of(program).functionOf(type) != null);
    }

    private boolean isWrapped(Value task, int depth) {
      Call wrapper = Values.callOf(task);
      if (wrapper == null
          || program.isSubtype(task.type(), "java/util/Collection")
          || wrapper.arguments().stream().noneMatch(Value.Lambda.class::isInstance)) {
        return false;
      }
      if (program.isSubtype(wrapper.target().owner(), DECORATOR) && wrapper.hasReceiver()) {
        return decorator(wrapper.receiver(), depth);
      }
      return program.isOwn(wrapper.target().owner())
          ? call(wrapper, depth)
          : !program.is(wrapper, Role.PROPAGATES_CONTEXT) || covers(program.roles(wrapper));
    }

    /** An executor or a decorator. */
    private boolean object(Value value, int depth) {
      return depth > 0 && values.origins(value).stream().anyMatch(one -> origin(one, value, depth));
    }

    private boolean origin(Value origin, Value named, int depth) {
      if (origin instanceof Value.Lambda lambda) {
        return code(lambda.body(), depth - 1);
      } else if (covers(program.library().roles(origin.type()))
          || (program.isOwn(origin.type()) && type(origin.type(), depth - 1))) {
        return true;
      } else if (origin instanceof Value.Result made) {
        return made(made.call(), depth);
      }
      List<MethodInfo> beans = wiring.injectedAs(named);
      return beans.isEmpty() ? unnamedBean(named.type(), depth - 1) : beans(beans, depth - 1);
    }

    private boolean made(Call maker, int depth) {
      return covers(program.roles(maker))
          || Configuration.of(program, maker)
              .argumentsOf("setTaskDecorator", "taskDecorator")
              .stream()
              .anyMatch(decorator -> decorator(decorator, depth - 1))
          || (maker.name().equals("build") && isDecoratingBuilder(maker, depth))
          || maker.operands().stream()
              .anyMatch(inner -> isExecutor(inner) && object(inner, depth - 1));
    }

    private boolean isDecoratingBuilder(Call build, int depth) {
      // Boot gives a decorator bean to the builders that it offers for injection.
      return Values.derives(
          build.receiver(),
          step ->
              step instanceof Value.Result result
                  ? result.call().name().equals("taskDecorator")
                      && decorator(result.call().argument(0), depth - 1)
                  : step.type().startsWith(BOOT_BUILDERS) && decoratorBean(depth - 1));
    }

    /** One that cannot be read is trusted. */
    private boolean decorator(Value decorator, int depth) {
      return object(decorator, depth)
          || values.origins(decorator).stream()
              .anyMatch(one -> !(one instanceof Value.Lambda) && !program.isOwn(one.type()));
    }

    boolean beans(List<MethodInfo> factories, int depth) {
      for (MethodInfo factory : factories) {
        Body body = factory.body();
        if (body == null
            || body.steps(Step.Kind.RETURN).stream().noneMatch(end -> object(end.value(), depth))) {
          return false;
        }
      }
      return !factories.isEmpty();
    }

    /** Boot gives a decorator bean to its own executor, which an executor bean turns off. */
    boolean unnamedBean(String type, int depth) {
      if (depth <= 0) {
        return false;
      }
      List<MethodInfo> own = wiring.ofType(EXECUTOR);
      return beans(wiring.ofType(type), depth)
          || (decoratorBean(depth)
              && (own.isEmpty()
                  || wiring.providedClasses(DECORATOR).stream()
                      .anyMatch(name -> !program.inModule(name))
                  || own.stream().anyMatch(factory -> beans(List.of(factory), depth))));
    }

    boolean decoratorBean(int depth) {
      return depth > 0
          && (wiring.ofType(DECORATOR).stream().anyMatch(factory -> beans(List.of(factory), depth))
              || wiring.providedClasses(DECORATOR).stream().anyMatch(name -> type(name, depth)));
    }

    private boolean type(String name, int depth) {
      Boolean known = classes.get(name + depth);
      if (known == null) {
        known =
            depth > 0
                && program.supertypes(name).stream()
                    .filter(program::isOwn)
                    .map(program::type)
                    .filter(Objects::nonNull)
                    .flatMap(type -> type.methods().stream())
                    .map(MethodInfo::body)
                    .anyMatch(body -> body != null && code(body, depth));
        classes.put(name + depth, known);
      }
      return known;
    }

    private boolean code(Body code, int depth) {
      return code.withLambdas().stream()
          .flatMap(body -> body.calls().stream())
          .anyMatch(call -> call(call, depth));
    }

    private boolean call(Call call, int depth) {
      if (Accesses.of(program).writes(call, slot) || covers(program.roles(call))) {
        return true;
      } else if (depth <= 0 || !program.isOwn(call.target().owner())) {
        return false;
      } else if (call.isNew()) {
        return (passesTask(call) || Names.isLocal(call.target().owner()))
            && type(call.target().owner(), depth - 1);
      }
      return passesTask(call) && ownCallees(call).stream().anyMatch(body -> code(body, depth - 1));
    }

    /** A model's label names the one kind of state that a wrapper carries. */
    private boolean covers(Roles roles) {
      Set<String> labels = roles.labels(Role.PROPAGATES_CONTEXT);
      return slot.isScoped()
          ? labels.contains("scoped")
          : labels.contains("") || labels.contains(slot.id());
    }
  }

  private boolean isExecutor(Value value) {
    return program.isSubtype(value.type(), EXECUTOR)
        || value.type().equals("org/springframework/scheduling/TaskScheduler");
  }

  private List<Body> ownCallees(Call call) {
    return program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of();
  }
}
