package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * On which thread a Reactor publisher signals, going by the operators above it.
 *
 * <pre>{@code
 * client.get().retrieve().bodyToMono(Order.class) // on an event loop, wherever it is subscribed to
 *     .publishOn(Schedulers.boundedElastic())     // from here on, on a thread that may block
 * }</pre>
 */
final class Pipelines {
  /** How many methods and functions in a row are read. */
  private static final int MAX_DEPTH = 6;

  private static final String SCHEDULER = "reactor/core/scheduler/Scheduler";

  private final Program program;
  private final Values values;
  private final Map<Call, Signal> known = new HashMap<>();

  /**
   * The thread of a signal.
   *
   * @param decided false if it is the thread that subscribes, or nothing shows another
   * @param loop null if that thread may block
   */
  record Signal(boolean decided, @Nullable Loop loop) {
    static final Signal SUBSCRIBER = new Signal(false, null);
    static final Signal MAY_BLOCK = new Signal(true, null);

    Signal orElse(Signal other) {
      return decided ? this : other;
    }

    /** Of two threads of which either may signal, the one on which blocking does no harm. */
    Signal orSafer(Signal other) {
      return !decided || (other.decided && other.loop == null) ? other : this;
    }
  }

  Pipelines(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  static boolean isPublisher(Program program, String type) {
    return type.length() > 1 && program.isSubtype(type, "org/reactivestreams/Publisher");
  }

  /** Whether an operator is of a kind that the models name, such as "publish-on". */
  boolean is(Call operator, String kind) {
    return program.roles(operator).labels(Role.REACTIVE_STAGE).contains(kind);
  }

  /** Where the signals come from that an operator's functions handle. */
  Signal into(Call operator) {
    // Within one question only, so that no answer depends on an earlier one.
    known.clear();
    return into(operator, 0);
  }

  private Signal into(Call operator, int depth) {
    Signal signal = operator.hasReceiver() ? of(operator.receiver(), depth) : Signal.SUBSCRIBER;
    if (operator.name().startsWith("zip")) {
      for (Value argument : operator.arguments()) {
        signal = signal.orSafer(of(argument, depth));
      }
    }
    return signal;
  }

  private Signal of(Value publisher, int depth) {
    Signal signal = Signal.SUBSCRIBER;
    for (Value option : publisher.alternatives()) {
      if (option instanceof Value.Result made) {
        signal = signal.orSafer(outOf(made.call(), depth));
      } else if (option instanceof Value.Field && depth < MAX_DEPTH) {
        for (Value stored : values.sources(option)) {
          signal = signal.orSafer(of(stored, depth + 1));
        }
      }
    }
    return signal;
  }

  private Signal outOf(Call call, int depth) {
    Signal signal = known.get(call);
    if (signal == null) {
      known.put(call, Signal.SUBSCRIBER);
      signal =
          program.is(call, Role.REACTIVE_STAGE) ? ofOperator(call, depth) : ofSource(call, depth);
      known.put(call, signal);
    }
    return signal;
  }

  private Signal ofOperator(Call operator, int depth) {
    if (is(operator, "publish-on")) {
      return onScheduler(operator).orElse(into(operator, depth));
    } else if (is(operator, "subscribe-on")) {
      return into(operator, depth).orElse(onScheduler(operator));
    } else if (is(operator, "timer")) {
      return onScheduler(operator);
    } else if (is(operator, "transform") && switchesThreads(operator)) {
      return Signal.MAY_BLOCK;
    }
    Signal inner = Signal.SUBSCRIBER;
    for (Value argument : is(operator, "inner") ? operator.arguments() : List.<Value>of()) {
      inner =
          inner.orSafer(
              argument instanceof Value.Lambda function
                  ? returnedBy(function.body(), depth)
                  : of(argument, depth));
    }
    return operator.name().startsWith("zipWith")
        ? inner.orSafer(into(operator, depth))
        : inner.orElse(into(operator, depth));
  }

  private Signal ofSource(Call call, int depth) {
    if (!isPublisher(program, call.target().returnType())) {
      return Signal.SUBSCRIBER;
    } else if (program.is(call, Role.NON_BLOCKING_THREADS)) {
      return ofClient(call);
    }
    Signal signal = Signal.SUBSCRIBER;
    if (program.isOwn(call.target().owner())) {
      for (Body callee : Callees.of(program).deciding(call)) {
        signal = signal.orSafer(returnedBy(callee, depth));
      }
    }
    return signal;
  }

  /** Where the answer to a call of a non-blocking client comes. */
  Signal ofClient(Call call) {
    String client = Names.simple(Names.topLevel(call.target().owner()));
    return new Signal(true, Loop.reactor("the event loop that " + client + " answers on"));
  }

  private Signal returnedBy(Body body, int depth) {
    Signal signal = Signal.SUBSCRIBER;
    for (Step end : depth < MAX_DEPTH ? body.steps(Step.Kind.RETURN) : List.<Step>of()) {
      signal = signal.orSafer(of(end.value(), depth + 1));
    }
    return signal;
  }

  /**
   * The threads of the scheduler that an operator is given; the parallel one's if it takes none.
   */
  Signal onScheduler(Call operator) {
    int position = operator.target().parameterTypes().indexOf(SCHEDULER);
    if (position < 0) {
      return new Signal(
          true, Loop.reactor("the parallel scheduler, which " + operator.name() + " uses"));
    }
    return ofScheduler(operator.argument(position));
  }

  Signal ofScheduler(Value scheduler) {
    if (values.alwaysFrom(scheduler, maker -> maker.name().equals("immediate"))) {
      return Signal.SUBSCRIBER;
    }
    if (!values.alwaysFrom(scheduler, Role.NON_BLOCKING_THREADS)) {
      return Signal.MAY_BLOCK;
    }
    boolean own =
        values.alwaysFrom(
            scheduler,
            maker -> program.roles(maker).label(Role.NON_BLOCKING_THREADS).equals("own"));
    return new Signal(
        true,
        Loop.reactor("a non-blocking scheduler")
            .restingOn(
                Evidence.shownIf(!own, "the scheduler's one thread may be there for this work")));
  }

  /** Whether code that a call gives a publisher to may put it on a scheduler. */
  boolean switchesThreads(Call call) {
    List<Body> code =
        new ArrayList<>(
            program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of());
    for (Value argument : is(call, "transform") ? call.arguments() : List.<Value>of()) {
      for (Value origin : values.origins(argument)) {
        if (!(origin instanceof Value.Lambda function)) {
          return program.isOwn(origin.type()) || program.isJdk(origin.type());
        }
        code.add(function.body());
      }
    }
    for (Body body : code) {
      for (Call inner : body.calls()) {
        if (inner.target().descriptor().contains(SCHEDULER + ";")
            || (is(call, "transform") && !is(inner, "transform") && switchesThreads(inner))) {
          return true;
        }
      }
    }
    return false;
  }
}
