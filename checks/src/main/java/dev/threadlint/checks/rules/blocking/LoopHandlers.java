package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the methods and lambdas that Netty, Vert.x or WebFlux runs on an event loop. */
final class LoopHandlers {
  private static final List<String> FRAMEWORKS =
      List.of("io/netty/channel/Channel", "io/vertx/core/Vertx", ReactiveServer.WEBFLUX);

  private final Program program;
  private final Library library;
  private final Placements placements;
  private final ReactiveServer server;

  LoopHandlers(Program program) {
    this.program = program;
    this.library = program.library();
    this.placements = new Placements(program);
    this.server = new ReactiveServer(program);
  }

  /** Whether any of the frameworks is on the class path. */
  static boolean mayExist(Program program) {
    for (String type : FRAMEWORKS) {
      if (program.type(type) != null) {
        return true;
      }
    }
    return false;
  }

  /** The event loop that runs a body; null if it is no handler, or runs elsewhere. */
  @Nullable Loop running(Body body) {
    return body.isLambda() ? ofLambda(body) : ofMethod(body);
  }

  private @Nullable Loop ofLambda(Body lambda) {
    String type = "";
    for (Value.Lambda each : Objects.requireNonNull(lambda.parent()).lambdas()) {
      type = each.body().equals(lambda) ? each.type() : type;
    }
    MethodInfo function = Callees.of(program).functionOf(type);
    String kind =
        function == null
            ? ""
            : kindOf(new MethodRef(type, function.name(), function.ref().descriptor()));
    if (kind.equals("webflux") || kind.equals("listener")) {
      return kind.equals("webflux") ? Loop.WEBFLUX : Loop.NETTY;
    }
    for (Step use : mayBeGiven(lambda.method(), kind) ? lambda.usesOfLambda() : List.<Step>of()) {
      if (use instanceof Call call) {
        Loop loop = givenBy(call, new Value.Lambda(lambda, type), kind);
        if (loop != null) {
          return loop;
        }
      }
    }
    return null;
  }

  private boolean mayBeGiven(MethodInfo maker, String kind) {
    for (MethodRef call : maker.outline().calls()) {
      if (library.roles(call).has(Role.EVENT_LOOP) || library.roles(call).has(Role.SUBMITS_TASK)) {
        return true;
      }
    }
    return kind.equals("vertx");
  }

  /** The loop on which a call runs one of its functions, whose type is of some kind. */
  private @Nullable Loop givenBy(Call call, Value function, String kind) {
    String owner = call.target().owner();
    if (placements.movesOff(call, function) || program.isOwn(owner)) {
      return null;
    } else if (owner.startsWith("io/vertx/")) {
      return kind.equals("vertx") || kindOf(call.target()).equals("given")
          ? placements.inVerticleOf(call.body().method())
          : null;
    } else if (kindOf(call.target()).equals("given")) {
      boolean once = program.is(call, Role.SUBMITS_TASK) && !program.is(call, Role.PERIODIC_TASK);
      return once
          ? Loop.NETTY.restingOn(EntryPoints.of(program).runsConcurrently(call))
          : Loop.NETTY;
    }
    // A handler's context has the handler's own thread as its executor.
    Call executor = call.hasReceiver() ? Values.callOf(call.receiver()) : null;
    return executor != null
            && program.is(call, Role.SUBMITS_TASK)
            && executor.target().owner().equals("io/netty/channel/ChannelHandlerContext")
        ? placements.inPipeline(call.body().method().owner().name())
        : null;
  }

  private @Nullable Loop ofMethod(Body body) {
    MethodInfo method = body.method();
    String type = method.owner().name();
    String kind = method.isStatic() || method.isPrivate() ? "" : kindOf(method.ref());
    Loop loop =
        switch (kind) {
          case "netty" -> placements.inPipeline(type);
          case "listener" -> Loop.NETTY;
          case "webflux" -> Loop.WEBFLUX;
          case "vertx" -> ofVertxHandler(method);
          case "verticle" -> ofVerticle(method);
          default -> server.serves(method, takesRequest(method)) ? Loop.WEBFLUX : null;
        };
    return loop != null || !kind.isEmpty() ? loop : ofOtherMethod(body);
  }

  /** A method that a method reference makes a handler, or a task of an anonymous class. */
  private @Nullable Loop ofOtherMethod(Body body) {
    MethodInfo method = body.method();
    Tasks tasks = Tasks.of(program);
    if (Names.isAnonymous(method.owner().name()) && tasks.isCalledByFramework(method)) {
      for (Use use : placements.usesOf(method.owner().name())) {
        if (use.step() instanceof Call call && use.callOnIt() == null) {
          return givenBy(call, use.object(), "");
        }
      }
    }
    for (Call caller : takesRequest(method) ? tasks.callersOf(body) : List.<Call>of()) {
      Loop loop = caller.body().isMethodReference() ? ofLambda(caller.body()) : null;
      if (loop != null) {
        return loop;
      }
    }
    return null;
  }

  private @Nullable Loop ofVertxHandler(MethodInfo handle) {
    boolean moved = false;
    for (Use use : placements.usesOf(handle.owner().name())) {
      if (use.step() instanceof Call call && use.callOnIt() == null) {
        Loop loop = givenBy(call, use.object(), "vertx");
        if (loop != null) {
          return loop;
        }
        moved |= call.target().owner().startsWith("io/vertx/");
      }
    }
    return !moved && takesRequest(handle) && !placements.isBlockingHandler(handle.owner().name())
        ? placements.inVerticleOf(handle)
        : null;
  }

  private @Nullable Loop ofVerticle(MethodInfo callback) {
    Loop loop = placements.inVerticleOf(callback);
    return loop == null
        ? null
        : loop.restingOn(Evidence.suspected("it runs only as the verticle starts or stops"));
  }

  private boolean takesRequest(MethodInfo method) {
    if (method.ref().descriptor().startsWith("()")) {
      return false;
    }
    for (String type : method.ref().parameterTypes()) {
      if (type.length() > 1 && library.roles(type).has(Role.NON_BLOCKING_THREADS)) {
        return true;
      }
    }
    return false;
  }

  private String kindOf(MethodRef method) {
    return library.roles(method).label(Role.EVENT_LOOP);
  }
}
