package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What becomes of the functions that a call is given: they run at once, or on another thread. */
public final class Callbacks {
  private static final MethodRef RUN = new MethodRef("java/lang/Runnable", "run", "()V");

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final Summaries<Set<Value>> parametersRunNow;
  private final Summaries<Set<Value>> parametersSubmitted;
  private final Map<String, List<Integer>> functionPositions = new HashMap<>();

  private Callbacks(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
    this.parametersRunNow = Summaries.ofSets(body -> parameters(body, true));
    this.parametersSubmitted = Summaries.ofSets(body -> parameters(body, false));
  }

  public static Callbacks of(Program program) {
    return program.analysis(Callbacks.class, Callbacks::new);
  }

  /** The callbacks that a call runs before it returns, as {@code forEach} and helpers do. */
  public List<Body> runNow(Call call) {
    List<Body> given = bodies(call, true);
    if (!call.hasReceiver()
        || !(program.is(call, Role.RUNS_KEPT) || callees.isFunctionCall(call.target()))) {
      return given;
    }
    List<Body> all = new ArrayList<>(given);
    addKept(call.receiver(), new HashSet<>(), all);
    return all;
  }

  /** The tasks that a call hands to another thread, itself or through helpers. */
  public List<Body> submitted(Call call) {
    return bodies(call, false);
  }

  /** The call that runs a lambda at once, or null. */
  public @Nullable Call runnerOf(Body lambda) {
    for (Step use : lambda.usesOfLambda()) {
      if (use instanceof Call call && runNow(call).contains(lambda)) {
        return call;
      }
    }
    return null;
  }

  /** The code of a function: a lambda, or the method of an object whose class is known. */
  public List<Body> codeOf(Value function, String type) {
    MethodInfo method = callees.functionOf(type);
    List<Body> bodies = new ArrayList<>(1);
    for (Value origin : values.origins(function)) {
      MethodRef ref = method == null ? RUN : method.ref();
      Body body =
          origin instanceof Value.Lambda lambda ? lambda.body() : callees.methodOf(origin, ref);
      if (origin instanceof Value.This self) {
        MethodInfo own = program.resolve(new MethodRef(self.type(), ref.name(), ref.descriptor()));
        body = own == null ? null : own.body();
      }
      if (body != null) {
        bodies.add(body);
      } else if (origin instanceof Value.Result wrapper && wrapper.type().equals(type)) {
        // A decorator, such as wrap(task), is taken to run what it wraps.
        for (Value argument : wrapper.call().arguments()) {
          if (argument instanceof Value.Lambda lambda) {
            bodies.add(lambda.body());
          }
        }
      }
    }
    return bodies;
  }

  private List<Body> bodies(Call call, boolean now) {
    List<Integer> positions = functionPositions(call.target());
    if (positions.isEmpty()) {
      return List.of();
    }
    List<Body> bodies = new ArrayList<>(1);
    for (int position : positions) {
      String type = call.target().parameterTypes().get(position);
      List<Body> code = codeOf(call.argument(position), type);
      if (code.isEmpty() && now) {
        addKept(call.argument(position), new HashSet<>(), code);
      }
      if (code.isEmpty() && now) {
        code = ofDeclaredType(call.argument(position), type);
      }
      if (!code.isEmpty() && handles(call, position, now)) {
        bodies.addAll(code);
      }
    }
    return bodies;
  }

  /** Adds the functions that an object holds, such as a cache's loader or what is decorated. */
  private void addKept(Value holder, Set<Call> seen, List<Body> bodies) {
    for (Value origin : values.origins(holder)) {
      Call maker = Values.callOf(origin);
      if (maker != null && program.is(maker, Role.KEEPS_FUNCTION) && seen.add(maker)) {
        for (int position : functionPositions(maker.target())) {
          Value function = maker.argument(position);
          for (Body body : codeOf(function, maker.target().parameterTypes().get(position))) {
            if (!bodies.contains(body)) {
              bodies.add(body);
            }
          }
          addKept(function, seen, bodies);
        }
        if (maker.hasReceiver()) {
          addKept(maker.receiver(), seen, bodies);
        }
      }
    }
  }

  /** The code of a variable whose own type says what runs, as in {@code closeQuietly(client)}. */
  private List<Body> ofDeclaredType(Value function, String type) {
    MethodInfo method = callees.functionOf(type);
    if (method == null
        || !(function instanceof Value.Field || function instanceof Value.Parameter)
        || function.type().equals(type)) {
      return List.of();
    }
    List<MethodInfo> known =
        Implementations.of(program)
            .of(new MethodRef(function.type(), method.name(), method.ref().descriptor()));
    Body body = known.size() == 1 ? known.get(0).body() : null;
    return body == null ? List.of() : List.of(body);
  }

  private List<Integer> functionPositions(MethodRef target) {
    List<Integer> positions = functionPositions.get(target.descriptor());
    if (positions == null) {
      positions = new ArrayList<>(0);
      List<String> types = target.parameterTypes();
      for (int i = 0; i < types.size(); i++) {
        if (!types.get(i).equals("java/lang/Iterable")
            && callees.functionOf(types.get(i)) != null) {
          positions.add(i);
        }
      }
      functionPositions.put(target.descriptor(), positions);
    }
    return positions;
  }

  private boolean handles(Call call, int position, boolean now) {
    Roles roles = program.roles(call);
    if (roles.has(Role.STREAM_STAGE)) {
      // A stage may do both: the stream waits for the threads that run its function.
      return now ? isConsumed(call) : roles.has(Role.SUBMITS_TASK);
    }
    if (roles.has(Role.SUBMITS_TASK) || roles.has(Role.RUNS_NOW)) {
      return roles.has(now ? Role.RUNS_NOW : Role.SUBMITS_TASK);
    }
    List<Body> targets = roles.has(Role.NEVER_BLOCKS) ? List.of() : callees.of(call);
    if (isOnProxy(call, targets)) {
      return !now;
    }
    for (Body target : targets) {
      Value parameter = new Value.Parameter(target, position, "");
      if (!(now ? parametersRunNow : parametersSubmitted).of(target).contains(parameter)) {
        return false;
      }
    }
    return !targets.isEmpty();
  }

  /**
   * Whether a stream stage runs before its body returns, or before the {@code flatMap} around it.
   */
  private boolean isConsumed(Call stage) {
    if (terminalOf(stage) != null) {
      return true;
    }
    for (Step use : stage.body().usesOfLambda()) {
      if (use instanceof Call outer
          && outer.name().startsWith("flatMap")
          && program.is(outer, Role.STREAM_STAGE)) {
        return isConsumed(outer);
      }
    }
    return false;
  }

  private boolean isOnProxy(Call call, List<Body> targets) {
    return !targets.isEmpty() && Advice.of(program).leavesThread(call);
  }

  /** The operation of the same body that runs a stream stage, or null if the stream is kept. */
  public @Nullable Call terminalOf(Call stage) {
    Set<Value> stream = new HashSet<>(Set.of(stage.result()));
    for (Call call : stage.body().calls()) {
      if (call.index() > stage.index() && usesAny(call, stream)) {
        if (program.is(call, Role.RUNS_NOW)) {
          return call;
        } else if (program.is(call, Role.STREAM_STAGE)) {
          stream.add(call.result());
        }
      }
    }
    return null;
  }

  private static boolean usesAny(Call call, Set<Value> wanted) {
    for (Value operand : call.operands()) {
      if (!Collections.disjoint(wanted, operand.alternatives())) {
        return true;
      }
    }
    return false;
  }

  /** The parameters, its own or captured, that a body runs or submits. */
  private Set<Value> parameters(Body body, boolean now) {
    Set<Value> found = new HashSet<>();
    for (Call call : body.calls()) {
      if (now && call.hasReceiver() && callees.isFunctionCall(call.target())) {
        addParameters(call.receiver(), found);
      }
      for (int position : functionPositions(call.target())) {
        Value function = values.simplify(call.argument(position));
        if (function instanceof Value.Parameter && handles(call, position, now)) {
          found.add(function);
        } else if (function instanceof Value.Lambda lambda && handles(call, position, now)) {
          found.addAll(parametersRunNow.of(lambda.body()));
        }
      }
    }
    return found;
  }

  private void addParameters(Value value, Set<Value> found) {
    if (values.simplify(value) instanceof Value.Parameter parameter) {
      found.add(parameter);
    }
  }
}
