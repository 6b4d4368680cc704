package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What is done to a new object, such as a Spring executor, to set it up. */
public final class Configuration {
  /** How many helpers, fields and factories in a row are followed. */
  private static final int MAX_DEPTH = 8;

  private final Program program;
  private final Values values;
  private final List<Setting> settings = new ArrayList<>();
  private final Set<Object> followed = new HashSet<>();
  private final Deque<Trail> open = new ArrayDeque<>();
  private boolean complete = true;

  private record Setting(String method, Value argument) {}

  /**
   * Uses that are still to be read.
   *
   * @param bind puts a value of theirs in the terms of the code that was asked about
   * @param caller the call whose helper they are in, if any
   */
  private record Trail(
      List<Use> uses, UnaryOperator<Value> bind, @Nullable Call caller, int depth) {}

  private Configuration(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /**
   * Follows the object that a call makes through helpers, builders' chains, its own class, the
   * field that it is stored in, and the callers that a factory method returns it to.
   */
  public static Configuration of(Program program, Call creation) {
    Configuration configuration = new Configuration(program);
    configuration.followOwnClass(creation);
    if (!Creation.isSuperCall(creation)) {
      configuration.open.add(new Trail(Use.ofResult(creation), value -> value, null, 0));
    }
    configuration.run();
    return configuration;
  }

  /** Whether everything that is done to the object while it is set up could be seen. */
  public boolean isComplete() {
    return complete;
  }

  /** Whether it is all to be seen, and calls none of these methods. */
  public boolean lacks(String... methods) {
    return complete && argumentsOf(methods).isEmpty();
  }

  /** The first arguments of the calls of any of these methods on the object. */
  public List<Value> argumentsOf(String... methods) {
    List<Value> arguments = new ArrayList<>();
    for (Setting setting : settings) {
      if (List.of(methods).contains(setting.method)) {
        arguments.add(setting.argument);
      }
    }
    return arguments;
  }

  private void run() {
    while (!open.isEmpty()) {
      Trail trail = open.remove();
      if (trail.depth > MAX_DEPTH) {
        complete = false;
      } else {
        trail.uses.forEach(use -> read(use, trail));
      }
    }
  }

  private void read(Use use, Trail trail) {
    Call onIt = use.callOnIt();
    Value.Field field = use.storedIn();
    if (onIt != null) {
      settings.add(new Setting(onIt.name(), trail.bind.apply(onIt.argument(0))));
      if (givesItself(onIt)) {
        followResult(onIt, trail);
      }
    } else if (use.step() instanceof Call call) {
      followArgument(call, use, trail);
    } else if (field != null && followed.add(String.valueOf(program.field(field)))) {
      open.add(new Trail(Use.ofField(program, field), value -> value, null, trail.depth + 1));
    } else if (use.step().kind() == Step.Kind.RETURN) {
      followReturn(use, trail);
    }
  }

  private boolean givesItself(Call call) {
    return call.target().returnType().equals(call.target().owner())
        || (call.name().startsWith("build") && callsLibrary(call));
  }

  private void followResult(Call call, Trail trail) {
    if (followed.add(call)) {
      open.add(new Trail(Use.ofResult(call), trail.bind, trail.caller, trail.depth));
    }
  }

  private void followArgument(Call call, Use use, Trail trail) {
    if (call.name().equals("configure") && callsLibrary(call)) {
      // Boot's builders copy their settings to an executor and give it back.
      complete = false;
    } else if (canSetUp(call, use)) {
      List<Body> helpers = Callees.of(program).of(call);
      complete &= !helpers.isEmpty();
      for (Body helper : helpers) {
        if (followed.add(List.of(call, helper))) {
          Value parameter = new Value.Parameter(helper, use.position(), use.parameterType());
          open.add(
              new Trail(
                  Use.in(helper, parameter),
                  value -> trail.bind.apply(values.bind(value, call, helper)),
                  call,
                  trail.depth + 1));
        }
      }
    }
  }

  /** Code that takes the object only as an {@code Executor}, or to log it, cannot set it up. */
  private boolean canSetUp(Call call, Use use) {
    String type = use.parameterType();
    if (type.equals(Program.OBJECT)) {
      return Callees.of(program).isFunctionCall(call.target())
          || (call.name().equals("copyProperties") && callsLibrary(call));
    }
    ClassInfo declared = program.type(type);
    return declared != null
        && !program.isJdk(call.target().owner())
        && (!declared.isInterface() || (type.endsWith("Builder") && !program.isOwn(type)));
  }

  private void followReturn(Use use, Trail trail) {
    Body body = use.step().body();
    if (body.isLambda()) {
      // Whoever runs a supplier may set up what it gives.
      complete &= use.object() instanceof Value.Field;
    } else if (trail.caller != null) {
      followResult(trail.caller, new Trail(List.of(), value -> value, null, trail.depth));
    } else if (followed.add(body.method().ref())) {
      followCallers(body.method(), use.object() instanceof Value.Field, trail.depth + 1);
    }
  }

  /**
   * A getter's callers all set up the same object. A factory that leaves the bounds to its callers
   * is as good as the worst of them.
   */
  private void followCallers(MethodInfo method, boolean getter, int depth) {
    List<Setting> common = null;
    for (Call call : Callees.of(program).callersOf(method)) {
      Trail trail = new Trail(Use.ofResult(call), value -> value, null, depth);
      if (getter) {
        open.add(trail);
        continue;
      }
      // Each further factory counts double, as its callers are all read afresh.
      Configuration caller = new Configuration(program);
      caller.followed.add(method.ref());
      caller.open.add(new Trail(trail.uses, trail.bind, null, depth * 2));
      caller.run();
      complete &= caller.complete;
      if (common == null) {
        common = new ArrayList<>(caller.settings);
      }
      common.removeIf(each -> caller.argumentsOf(each.method).isEmpty());
    }
    settings.addAll(common == null ? List.of() : common);
  }

  /** A subclass may set itself up, in a constructor or in a method that its container calls. */
  private void followOwnClass(Call creation) {
    if (!creation.target().isConstructor()) {
      return;
    }
    ClassInfo anonymous = creation.body().anonymousClass(creation);
    String made =
        creation.isNew() ? creation.target().owner() : creation.body().method().owner().name();
    List<Body> constructors = Callees.of(program).of(creation);
    for (String name : program.supertypes(made)) {
      ClassInfo type =
          anonymous != null && name.equals(made)
              ? anonymous
              : program.isOwn(name) ? program.type(name) : null;
      for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
        Body body = method.isStatic() || overridesSetter(method) ? null : method.body();
        if (body != null) {
          UnaryOperator<Value> bind =
              value -> constructors.contains(body) ? values.bind(value, creation, body) : value;
          List<Use> uses = Use.in(body, new Value.This(name, false));
          uses.removeIf(use -> use.callOnIt() == null && !method.isInitialiser());
          open.add(new Trail(uses, bind, null, 1));
        }
      }
    }
  }

  private boolean overridesSetter(MethodInfo method) {
    return method.name().startsWith("set")
        && program.overridden(method).stream()
            .anyMatch(parent -> !program.isOwn(parent.owner().name()));
  }

  /** Only then does the method's name say what it does. */
  private boolean callsLibrary(Call call) {
    return !program.isOwn(call.target().owner());
  }
}
