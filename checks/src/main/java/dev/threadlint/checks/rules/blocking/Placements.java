package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the module puts its handlers: on an event loop, or on threads that may block.
 *
 * <pre>{@code
 * pipeline.addLast(workers, new Lookup());                       // in an executor group
 * vertx.deployVerticle(new Reports(), options.setWorker(true));  // in a worker verticle
 * }</pre>
 */
final class Placements {
  private static final String HANDLER = "io/netty/channel/ChannelHandler";
  private static final String VERTICLE = "io/vertx/core/Verticle";
  private static final String DEPLOYABLE = "io/vertx/core/Deployable";

  private final Program program;
  private final Values values;
  private final Memo<String, List<Call>> callsByName;

  Placements(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callsByName = new Memo<>(this::findCalls);
  }

  /** Whether a call runs a function on a thread that may block. */
  boolean movesOff(Call call, Value function) {
    return program.is(call, Role.LEAVES_EVENT_LOOP)
        && call.argument(0).alternatives().contains(function);
  }

  /** What the methods that make an object of a class do with it. */
  List<Use> usesOf(String type) {
    List<Use> uses = new ArrayList<>();
    for (Call creation : Tasks.of(program).creationsOf(type)) {
      uses.addAll(Use.ofResult(creation));
    }
    return uses;
  }

  /** The loop of a Netty handler; null if it is only ever added with an executor group. */
  @Nullable Loop inPipeline(String handler) {
    boolean grouped = false;
    boolean unknownGrouped = false;
    for (String name : List.of("addLast", "addFirst", "addBefore", "addAfter")) {
      for (Call add : callsByName.get(name)) {
        boolean off =
            program.is(add, Role.LEAVES_EVENT_LOOP) && !add.argument(0).equals(Value.Constant.NULL);
        for (String type :
            program.is(add, Role.EVENT_LOOP) ? typesGivenTo(add) : List.<String>of()) {
          if (program.isSubtype(type, handler) && !off) {
            return Loop.NETTY;
          }
          grouped |= off && program.isSubtype(type, handler);
          unknownGrouped |= off && (type.equals("[L" + HANDLER + ";") || isVague(type, handler));
        }
      }
    }
    return grouped
        ? null
        : Loop.NETTY.restingOn(
            Evidence.shownIf(
                !unknownGrouped || usesOf(handler).isEmpty(),
                "it may be among the handlers that are added with an executor group"));
  }

  private boolean isVague(String type, String handler) {
    return !type.isEmpty() && program.isSubtype(handler, type);
  }

  /** Whether a Vert.x handler of a class, or of a type above it, is routed as a blocking one. */
  boolean isBlockingHandler(String handler) {
    for (Call route : callsByName.get("blockingHandler")) {
      for (String type : typesGivenTo(route)) {
        if (program.isSubtype(type, handler) || (program.isOwn(type) && isVague(type, handler))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The loop of the Vert.x handlers that a method sets; null in a worker verticle. */
  @Nullable Loop inVerticleOf(MethodInfo method) {
    String home = method.owner().name();
    while (!isVerticle(home) && home.indexOf('$') > 0) {
      home = home.substring(0, home.lastIndexOf('$'));
    }
    boolean anyWorker = false;
    boolean worker = false;
    for (Call deployment : callsByName.get("deployVerticle")) {
      boolean off = isOfWorker(deployment);
      boolean named = false;
      for (String type : typesGivenTo(deployment)) {
        named |= isVerticle(home) && program.isSubtype(type, home);
        anyWorker |= off && (isVerticle(home) ? isVague(type, home) : uses(type, home));
      }
      if (named && !off) {
        return Loop.VERTX;
      }
      worker |= named;
    }
    return worker
        ? null
        : Loop.VERTX.restingOn(
            Evidence.shownIf(!anyWorker, "it may run in one of the module's worker verticles"));
  }

  /** Whether a verticle makes an object of a class, or calls one of its methods. */
  private boolean uses(String verticle, String type) {
    ClassInfo user = isVerticle(verticle) ? program.type(verticle) : null;
    for (MethodInfo method : user == null ? List.<MethodInfo>of() : user.methods()) {
      for (MethodRef call : method.outline().calls()) {
        if (program.isOwn(call.owner()) && program.isSubtype(type, call.owner())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isVerticle(String type) {
    return program.isSubtype(type, VERTICLE) || program.isSubtype(type, DEPLOYABLE);
  }

  private boolean isOfWorker(Call deployment) {
    for (Value options : values.origins(deployment.argument(1))) {
      Call start = Values.callOf(options);
      while (start != null
          && start.hasReceiver()
          && start.receiver() instanceof Value.Result earlier) {
        start = earlier.call();
      }
      for (Value setting :
          start == null
              ? List.<Value>of()
              : Configuration.of(program, start).argumentsOf("setWorker", "setThreadingModel")) {
        boolean onLoop =
            setting instanceof Value.Field model
                ? model.name().equals("EVENT_LOOP")
                : Objects.equals(values.number(setting), 0L);
        if (!onLoop) {
          return true;
        }
      }
    }
    return false;
  }

  /** The classes that a call is given: as objects, by a supplier, as literals or by name. */
  private List<String> typesGivenTo(Call call) {
    List<String> types = new ArrayList<>();
    for (Value argument : call.arguments()) {
      for (Value origin : values.origins(argument)) {
        addTypes(origin, types);
        // A field of the handler's own type says more than the parameter that fills it.
        if (program.isSubtype(argument.type(), origin.type())) {
          types.set(types.size() - 1, argument.type());
        }
      }
    }
    return types;
  }

  private void addTypes(Value origin, List<String> types) {
    Call call = Values.callOf(origin);
    if (origin instanceof Value.Lambda supplier) {
      supplier.body().calls().forEach(made -> types.add(made.result().type()));
    } else if (origin instanceof Value.ClassLiteral literal) {
      types.add(literal.named());
    } else if (origin instanceof Value.Constant constant
        && constant.value() instanceof String name) {
      types.add(name.replace('.', '/'));
    }
    for (Value operand : call == null || call.isNew() ? List.<Value>of() : call.operands()) {
      // As in Reports.class.getName() and context.getBean(Lookup.class).
      if (operand instanceof Value.ClassLiteral literal) {
        types.add(literal.named());
      }
    }
    types.add(origin.type());
  }

  private List<Call> findCalls(String name) {
    List<Call> found = new ArrayList<>();
    for (MethodInfo method : Mentions.of(program).calling(name)) {
      for (Body body : Objects.requireNonNull(method.body()).withLambdas()) {
        for (Call call : body.calls()) {
          if (call.name().equals(name) && !program.isJdk(call.target().owner())) {
            found.add(call);
          }
        }
      }
    }
    return found;
  }
}
