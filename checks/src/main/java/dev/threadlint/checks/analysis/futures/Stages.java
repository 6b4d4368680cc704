package dev.threadlint.checks.analysis.futures;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a future comes from: the stages before it, and the collections that it passed through. */
public final class Stages {
  public static final String FUTURE = "java/util/concurrent/Future";
  private static final String STAGE = "java/util/concurrent/CompletionStage";
  private static final int MAX_VALUES = 200;

  private Stages() {}

  /** The future that a call waits for. */
  public static Value futureOf(Call wait) {
    return wait.hasReceiver() ? wait.receiver() : wait.argument(0);
  }

  /** Whether a type is a future or a stage. */
  public static boolean isFuture(Program program, String type) {
    return program.isSubtype(type, FUTURE) || program.isSubtype(type, STAGE);
  }

  /** Whether a call makes a future that depends on its receiver. */
  public static boolean isStage(Program program, Call call) {
    return call.hasReceiver()
        && program.isSubtype(call.target().owner(), STAGE)
        && program.isSubtype(call.target().returnType(), STAGE);
  }

  /** The futures that a stage or an {@code allOf} depends on. */
  public static List<Value> inputsOf(Program program, Call call) {
    if (program.is(call, Role.ALL_OF)) {
      return call.arguments();
    } else if (!isStage(program, call)) {
      return List.of();
    }
    int other = call.target().parameterTypes().indexOf(STAGE);
    return other < 0 ? List.of(call.receiver()) : List.of(call.receiver(), call.argument(other));
  }

  /** The calls that made a future or any future that it depends on. */
  public static List<Call> upstreamOf(Program program, Value future) {
    List<Call> calls = new ArrayList<>(makersOf(program, future));
    for (int i = 0; i < calls.size() && i < MAX_VALUES; i++) {
      for (Value input : inputsOf(program, calls.get(i))) {
        makersOf(program, input).stream()
            .filter(maker -> !calls.contains(maker))
            .forEach(calls::add);
      }
    }
    return calls;
  }

  /**
   * The calls that may have made a future, or the futures in a collection, as far as they are
   * known. Collections, streams and the project's own helpers are looked through.
   */
  static List<Call> makersOf(Program program, Value future) {
    List<Call> makers = new ArrayList<>();
    for (Value origin : originsOfElement(program, future)) {
      if (origin instanceof Value.Result result
          && (isFuture(program, result.type()) || program.is(result.call(), Role.SUBMITS_TASK))) {
        makers.add(result.call());
      }
    }
    return makers;
  }

  private static List<Value> sourcesOf(Program program, Value value) {
    if (value instanceof Value.Either either) {
      return either.alternatives();
    } else if (value instanceof Value.Opaque opaque) {
      return opaque.parts();
    } else if (value instanceof Value.Lambda lambda) {
      return lambda.body().steps(Step.Kind.RETURN).stream().map(Step::value).toList();
    } else if (value instanceof Value.Parameter parameter) {
      Call user = userOf(parameter.body());
      return user != null && holdsElements(user) ? List.of(user.receiver()) : List.of();
    } else if (value instanceof Value.Result result) {
      return holdsElements(result.call())
          ? elementsOf(result.call())
          : Values.of(program).sources(value);
    }
    return List.of();
  }

  private static boolean holdsElements(Call call) {
    String type = call.target().owner();
    return type.startsWith("java/util/")
        && !type.startsWith("java/util/concurrent/")
        && !type.startsWith("java/util/function/");
  }

  private static List<Value> elementsOf(Call call) {
    if (call.name().equals("map") || call.name().equals("mapToObj")) {
      return call.arguments();
    }
    List<Value> elements =
        new ArrayList<>(call.hasReceiver() ? List.of(call.receiver()) : call.arguments());
    for (Use use : call.isNew() ? Use.ofResult(call) : List.<Use>of()) {
      Call store = use.callOnIt();
      if (store != null && (store.name().startsWith("add") || store.name().startsWith("put"))) {
        elements.add(store.value());
      }
    }
    return elements;
  }

  /** What an element of a collection or stream may be, as far as the method itself shows it. */
  public static List<Value> originsOfElement(Program program, Value element) {
    List<Value> origins = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> open = new ArrayDeque<>(List.of(element));
    while (!open.isEmpty() && seen.size() < MAX_VALUES) {
      Value value = open.remove();
      if (seen.add(value)) {
        List<Value> sources = sourcesOf(program, value);
        open.addAll(sources);
        if (sources.isEmpty()) {
          origins.add(value);
        }
      }
    }
    return origins;
  }

  /** The one call that a lambda is passed to, or null. */
  public static @Nullable Call userOf(Body lambda) {
    List<Step> uses = lambda.usesOfLambda();
    return uses.size() == 1 && uses.get(0) instanceof Call call ? call : null;
  }
}
