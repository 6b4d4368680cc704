package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Whether code is likely to fail some day. Unlike {@link Throwing} it trusts work in memory, such
 * as on collections and strings, and whatever a {@code catch} or {@code finally} block calls.
 */
public final class Failures {
  private static final List<String> IN_MEMORY =
      List.of(
          "java/lang/",
          "java/util/",
          "java/time/",
          "java/math/",
          "java/text/",
          "java/io/PrintStream",
          "[");
  private static final List<String> BOOKKEEPING =
      List.of(
          "io/micrometer/core/instrument/",
          "com/github/benmanes/caffeine/cache/",
          "com/google/common/cache/");
  private static final Set<Role> REMOTE = EnumSet.range(Role.NETWORK_IO, Role.PROCESS_IO);
  private static final Set<String> FALLIBLE =
      Set.of("parse", "orElseThrow", "invoke", "newInstance", "forName");

  /** How many calls on the task itself are followed with its class in mind. */
  private static final int MAX_STEPS = 2;

  /** So many classes away, a throw is a check of some invariant, and a callback is plumbing. */
  private static final int FAR = 2;

  private final Program program;
  private final Callees callees;

  /** By how many times the calls have left one top-level class for another. */
  private final List<Summaries<Boolean>> summaries = new ArrayList<>();

  private Failures(Program program) {
    this.program = program;
    this.callees = Callees.of(program);
    for (int i = 0; i <= FAR; i++) {
      int distance = i;
      summaries.add(
          new Summaries<>(
              false,
              body -> mayFail(body, distance, call -> mayFail(call, distance)),
              Boolean::logicalOr));
    }
  }

  public static Failures of(Program program) {
    return program.analysis(Failures.class, Failures::new);
  }

  /** Whether the task that a call is given is known, and a likely exception can leave it. */
  public boolean taskMayFail(Call call) {
    List<Body> code = Tasks.givenTo(program, call);
    Value task = Values.of(program).origins(Tasks.argumentOf(program, call)).get(0);
    boolean exact = code.size() == 1 && task instanceof Value.Result made && made.call().isNew();
    return exact ? mayFailOn(task, code.get(0), 0) : mayFail(code);
  }

  /**
   * Where the object's class is known, a template method runs that class's steps and no other's.
   */
  private boolean mayFailOn(Value object, Body body, int depth) {
    return summaries.get(0).of(body)
        && mayFail(
            body,
            0,
            call -> {
              boolean step =
                  depth < MAX_STEPS
                      && call.dispatch() == Call.Dispatch.VIRTUAL
                      && call.receiver() instanceof Value.This self
                      && !self.outer();
              Body own = step ? callees.methodOf(object, call.target()) : null;
              return own == null ? mayFail(call, 0) : mayFailOn(object, own, depth + 1);
            });
  }

  /** Whether a likely exception can leave one of these bodies. */
  public boolean mayFail(List<Body> bodies) {
    return bodies.stream().anyMatch(summaries.get(0)::of);
  }

  private boolean mayFail(List<Body> bodies, Call from, int distance) {
    String home = Names.topLevel(from.body().method().owner().name());
    for (Body body : bodies) {
      boolean leaves = !Names.topLevel(body.method().owner().name()).equals(home);
      if (summaries.get(leaves ? Math.min(distance + 1, FAR) : distance).of(body)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call only logs, or does something else that is no work to speak of. */
  public boolean isTrivial(Call call) {
    return program.is(call, Role.NEVER_THROWS)
        || isLog(call)
        || call.target().owner().endsWith("/MDC")
        || call.target().owner().equals("java/io/PrintStream");
  }

  private static boolean isLog(Call call) {
    String type = call.target().owner();
    return type.endsWith("Logger") || type.endsWith("/Log");
  }

  private boolean mayFail(Body body, int distance, Predicate<Call> failing) {
    if (distance == FAR) {
      return body.calls().stream()
          .anyMatch(call -> !call.site().inFinally() && !isCaught(call) && failing.test(call));
    } else if (body.method().outline().caught().isEmpty()
        && body.steps(Step.Kind.THROW).isEmpty()) {
      return body.calls().stream().anyMatch(call -> !call.site().inFinally() && failing.test(call));
    }
    Flow flow = body.flow();
    Set<Flow.Node> normal = NormalPaths.from(flow.entry());
    Set<Step> work = new HashSet<>();
    normal.forEach(node -> Optional.ofNullable(node.step).ifPresent(work::add));
    boolean rethrows = !body.steps(Step.Kind.THROW).isEmpty();
    // A guarded call is taken to fail, so its code need not be read: what counts is the handler.
    return flow.canFail(
        call ->
            work.contains(call)
                && !call.site().inFinally()
                && (isCaught(call) ? rethrows : failing.test(call)));
  }

  private static boolean isCaught(Call call) {
    List<String> caught = call.site().caught();
    return caught.contains("java/lang/Exception")
        || caught.contains("java/lang/Throwable")
        || caught.contains("java/lang/RuntimeException");
  }

  private boolean mayFail(Call call, int distance) {
    return !isTrivial(call) && isRisky(call, distance) && !onlyFeedsLog(call);
  }

  /** A getter that gives a word of a log line. */
  private boolean onlyFeedsLog(Call call) {
    List<Step> uses =
        call.name().startsWith("get") && call.target().returnType().equals("java/lang/String")
            ? call.body().uses(call.result())
            : List.of();
    return !uses.isEmpty()
        && !isRemote(call)
        && uses.stream().allMatch(use -> use instanceof Call user && isLog(user));
  }

  /** A client's own methods inherit the role of its interface, also those that only do sums. */
  private boolean isRemote(Call call) {
    return program.roles(call).hasAny(REMOTE)
        && !(call.receiver() instanceof Value.This && !callees.of(call).isEmpty());
  }

  /** A call on a meter or a cache in memory that runs none of the caller's code. */
  private static boolean keepsBooks(MethodRef method) {
    return BOOKKEEPING.stream().anyMatch(method.owner()::startsWith)
        && !method.owner().endsWith("LoadingCache")
        && Stream.of("/function/", "Runnable;", "Callable;")
            .noneMatch(method.descriptor()::contains);
  }

  private boolean isRisky(Call call, int distance) {
    Roles roles = program.roles(call);
    if (roles.has(Role.FUTURE_RESULT)) {
      return !call.site().caught().contains("java/util/concurrent/ExecutionException");
    } else if (call.target().owner().equals("java/io/File") || call.name().equals("toFile")) {
      // A File answers a failure with false, zero or null.
      return call.name().startsWith("list") || Throwing.of(program).declaresChecked(call);
    } else if (roles.has(Role.STREAM_IO) || isRemote(call)) {
      return true;
    } else if (keepsBooks(call.target())) {
      return false;
    }
    List<Body> targets = callees.deciding(call);
    if (!targets.isEmpty()) {
      boolean guards =
          targets.stream().anyMatch(body -> !body.method().outline().caught().isEmpty());
      return mayFail(targets, call, distance)
          || (distance > 0
              && !guards
              && mayFail(Callbacks.of(program).runNow(call), call, distance));
    }
    String type = call.target().owner();
    MethodInfo declared = program.resolve(call.target());
    String home = declared == null ? type : declared.owner().name();
    if (IN_MEMORY.stream().noneMatch(home::startsWith)) {
      return true;
    }
    return FALLIBLE.stream().anyMatch(call.name()::startsWith)
        || (callees.isFunctionCall(call.target())
            && !(distance == FAR && call.receiver() instanceof Value.Parameter)
            && !roles.has(Role.SUBMITS_TASK)
            && !call.name().equals("iterator")
            && !call.name().equals("compareTo"))
        || mayFail(Callbacks.of(program).runNow(call), call, distance);
  }
}
