package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.threads.Functions;
import dev.threadlint.checks.analysis.threads.Handovers;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports a thread that a bean's business code makes and starts. */
public final class UnmanagedThread implements Rule {
  private static final String THREAD = "java/lang/Thread";
  private static final Set<String> STOPS = Set.of("stop", "close", "shutdown", "destroy");

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    Beans beans = Beans.of(program);
    for (Call call : unit.calls()) {
      if (call.isNew()
          && program.isSubtype(call.target().owner(), THREAD)
          && beans.isBeanCode(call.body().method().owner().name())
          && !isOwnWorker(program, call)
          && startersOf(program, call).stream().anyMatch(beans::isBusinessCode)) {
        unit.report(
            call,
            "new Thread",
            "A bean starts a thread of its own",
            "A burst of calls becomes a burst of threads, and shutdown does not wait for them. Hand"
                + " the work to an injected, bounded executor.");
      }
    }
  }

  /** The one thread of a bean that has its own {@code start()} and {@code stop()}. */
  private static boolean isOwnWorker(Program program, Call creation) {
    MethodRef method = creation.body().method().ref();
    return method.name().equals("start")
        && method.parameterTypes().isEmpty()
        && Use.ofResult(creation).stream()
            .map(Use::storedIn)
            .filter(Objects::nonNull)
            .flatMap(field -> Use.ofField(program, field).stream())
            .anyMatch(use -> STOPS.contains(use.step().body().method().name()));
  }

  /** The bodies that start the thread: its maker, or those that a private helper returns it to. */
  private static List<Body> startersOf(Program program, Call creation) {
    List<Call> sources = new ArrayList<>(List.of(creation));
    Body body = creation.body();
    if (!body.isLambda()
        && body.method().isPrivate()
        && body.uses(creation.result()).stream().anyMatch(use -> use.kind() == Step.Kind.RETURN)) {
      sources.addAll(Callees.of(program).callersOf(body.method()));
    }
    return sources.stream().filter(source -> isStarted(program, source)).map(Call::body).toList();
  }

  /** A thread may reach its {@code start} through a field, a list or a stream. */
  private static boolean isStarted(Program program, Call source) {
    if (!Handovers.of(program).startsWork(source) && source.isNew()) {
      return false;
    }
    for (Body body : Functions.methodBodyOf(source.body()).withLambdas()) {
      for (Call start : body.calls()) {
        if (start.arguments().contains(source.result())
            && Callees.of(program).of(start).stream().anyMatch(UnmanagedThread::startsParameter)) {
          return true;
        } else if (start.name().equals("start")
            && program.isSubtype(start.target().owner(), THREAD)) {
          Call other = Values.callOf(start.receiver());
          if (other == null || other.equals(source) || !other.isNew()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean startsParameter(Body helper) {
    return helper.calls().stream()
        .anyMatch(
            call -> call.name().equals("start") && call.receiver() instanceof Value.Parameter);
  }
}
