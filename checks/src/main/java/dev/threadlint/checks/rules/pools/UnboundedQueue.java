package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports blocking queues that have no capacity. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A queue has no capacity",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnboundedQueue extends Rule {
  @Override
  protected void check(Unit unit) {
    Set<ClassInfo> subclasses = new HashSet<>();
    for (Call call : unit.calls()) {
      MethodRef target = Creations.constructorOf(call);
      if (!isUnbounded(unit, call, target) || Creations.isAnonymousSuper(call)) {
        continue;
      }
      if (call.dispatch() != Call.Dispatch.DIRECT || subclasses.add(call.body().method().owner())) {
        String queue =
            target.isConstructor()
                ? Names.simple(target.owner())
                : Names.simple(target.returnType());
        unit.report(
            Creations.placeOf(call, unit),
            queue,
            queue
                + " has no capacity"
                + (starvesPool(unit.program(), call)
                    ? ", so the pool's maximum size is never reached"
                    : ""),
            "When producers outrun consumers it grows until the heap is full. Use a queue with a"
                + " capacity, and decide what happens when it is full.");
      }
    }
  }

  private static boolean isUnbounded(Unit unit, Call call, MethodRef target) {
    Roles roles = unit.program().library().roles(target);
    return roles.has(Role.UNBOUNDED_QUEUE)
        || (roles.has(Role.CONCURRENT_QUEUE) && unit.settings().has(Option.CONCURRENT_QUEUES))
        || (roles.has(Role.SIZED_QUEUE)
            && Creations.argumentsOf(call).stream()
                .limit(1)
                .anyMatch(Values.of(unit.program())::isMaxValue));
  }

  /** A pool adds threads beyond its core size only when its queue is full. */
  private static boolean starvesPool(Program program, Call queue) {
    Values values = Values.of(program);
    for (Call pool : queue.body().calls()) {
      List<Value> arguments = Creations.argumentsOf(pool);
      if (Creations.constructorOf(pool).owner().equals("java/util/concurrent/ThreadPoolExecutor")
          && arguments.size() >= 5
          && arguments.get(4).alternatives().contains(queue.result())) {
        Long core = values.number(arguments.get(0));
        Long maximum = values.number(arguments.get(1));
        return core != null && maximum != null && maximum > Math.max(core, 1);
      }
    }
    return false;
  }

  /** Any making of a queue that is not plainly bounded. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.UNBOUNDED_QUEUE)
          || method.calls(Role.SIZED_QUEUE)
          || (method.calls(Role.CONCURRENT_QUEUE)
              && method.settings().has(Option.CONCURRENT_QUEUES));
    }
  }
}
