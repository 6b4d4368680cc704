package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which code an event loop runs. That is a handler, or the function of a Reactor operator: on the
 * thread that the operators above it decide, or else on that of whoever subscribes.
 *
 * <pre>{@code
 * Mono<Order> find(long id) { return Mono.fromCallable(() -> query(id)); }
 * Mono<Order> handle(long id) { return find(id); } // a handler returns it, so the loop runs query
 * }</pre>
 */
final class LoopThreads {
  private final Program program;
  private final LoopHandlers handlers;
  private final Pipelines pipelines;
  private final Memo<Body, Optional<Loop>> handling;

  private LoopThreads(Program program) {
    this.program = program;
    this.handlers = new LoopHandlers(program);
    this.pipelines = new Pipelines(program);
    this.handling = new Memo<>(body -> Optional.ofNullable(handlers.running(body)));
  }

  static LoopThreads of(Program program) {
    return program.analysis(LoopThreads.class, LoopThreads::new);
  }

  /** The loop that runs a body as a handler or a function; null if none is shown to. */
  @Nullable Loop starting(Body body) {
    Loop loop = handling.get(body).orElse(null);
    if (loop != null) {
      return loop;
    }
    Call operator = operatorOf(body);
    return operator == null || body.calls().stream().noneMatch(this::mayBlock)
        ? null
        : new Search().ofFunction(operator);
  }

  private boolean mayBlock(Call call) {
    return Blocking.of(program).mayBlock(call);
  }

  /** The operator or scheduler that is given a lambda, or an object of an anonymous class. */
  private @Nullable Call operatorOf(Body function) {
    Body maker = function.parent();
    String type = function.method().owner().name();
    if (maker == null && Names.isAnonymous(type) && !function.method().isInitialiser()) {
      return operatorGiven(type);
    } else if (maker == null || !mentionsReactor(maker.method())) {
      return null;
    }
    for (Step use : function.usesOfLambda()) {
      if (use instanceof Call call && isReactors(call.target())) {
        return call;
      }
    }
    return null;
  }

  private @Nullable Call operatorGiven(String anonymous) {
    for (Call creation : Tasks.of(program).creationsOf(anonymous)) {
      for (Use use :
          mentionsReactor(creation.body().method()) ? Use.ofResult(creation) : List.<Use>of()) {
        if (use.step() instanceof Call call
            && isReactors(call.target())
            && Callees.of(program).functionOf(use.parameterType()) != null) {
          return call;
        }
      }
    }
    return null;
  }

  private boolean mentionsReactor(MethodInfo method) {
    for (MethodRef call : method.outline().calls()) {
      if (isReactors(call)) {
        return true;
      }
    }
    return false;
  }

  private boolean isReactors(MethodRef method) {
    Roles roles = program.library().roles(method);
    return roles.has(Role.REACTIVE_STAGE)
        || roles.has(Role.NON_BLOCKING_THREADS)
        || (roles.has(Role.SUBMITS_TASK) && method.owner().startsWith("reactor/"));
  }

  /** One question. It goes down the pipeline, and up through the callers that it is returned to. */
  private final class Search {
    private final Set<Object> seen = new HashSet<>();

    @Nullable Loop ofFunction(Call operator) {
      if (program.is(operator, Role.NON_BLOCKING_THREADS)) {
        return pipelines.ofClient(operator).loop();
      } else if (program.is(operator, Role.SUBMITS_TASK)) {
        return pipelines.ofScheduler(operator.receiver()).loop();
      } else if (pipelines.is(operator, "transform")) {
        return ofCode(operator.body());
      }
      Pipelines.Signal signal = pipelines.into(operator);
      return signal.decided() ? signal.loop() : ofSubscriber(operator);
    }

    /** The loop that subscribes to what a call gives, or to the receiver of a terminal one. */
    private @Nullable Loop ofSubscriber(Call call) {
      if (!seen.add(call)) {
        return null;
      } else if (program.is(call, Role.WAIT)) {
        // The wait has the finding.
        return null;
      } else if (call.name().equals("subscribe") && program.is(call, Role.REACTIVE_STAGE)) {
        return ofCode(call.body());
      }
      for (Use use : Use.ofResult(call)) {
        Loop loop = ofUse(call, use);
        if (loop != null) {
          return loop;
        }
      }
      return null;
    }

    private @Nullable Loop ofUse(Call source, Use use) {
      if (use.step().kind() == Step.Kind.RETURN) {
        return ofReturn(use.step().body());
      }
      if (!(use.step() instanceof Call next) || pipelines.switchesThreads(next)) {
        return null;
      }
      if (use.callOnIt() == null) {
        // What is given to then(…) is subscribed to where the publisher before it ends.
        boolean follows = next.hasReceiver() && program.is(next, Role.REACTIVE_STAGE);
        Pipelines.Signal before = follows ? pipelines.into(next) : Pipelines.Signal.SUBSCRIBER;
        return before.decided() ? before.loop() : ofSubscriber(next);
      } else if (pipelines.is(next, "subscribe-on")
          || (pipelines.is(next, "publish-on") && pipelines.is(source, "callable"))) {
        Pipelines.Signal signal = pipelines.onScheduler(next);
        return signal.decided() ? signal.loop() : ofSubscriber(next);
      }
      return ofSubscriber(next);
    }

    private @Nullable Loop ofReturn(Body body) {
      Loop loop = handling.get(body).orElse(null);
      Call operator = loop == null ? operatorOf(body) : null;
      if (loop != null || operator != null) {
        return operator == null ? loop : ofFunction(operator);
      }
      for (Call caller : Tasks.of(program).callersOf(body)) {
        loop = loop != null ? loop : ofSubscriber(caller);
      }
      return loop;
    }

    /** The loop that runs a body, at any depth. */
    private @Nullable Loop ofCode(Body body) {
      Loop loop = handling.get(body).orElse(null);
      if (loop != null || !seen.add(body)) {
        return loop;
      }
      Call operator = operatorOf(body);
      if (operator != null) {
        return ofFunction(operator);
      }
      for (Call caller : Tasks.of(program).callersOf(body)) {
        if (loop == null && !Advice.of(program).leavesThread(caller)) {
          loop = ofCode(caller.body());
        }
      }
      return loop;
    }
  }
}
