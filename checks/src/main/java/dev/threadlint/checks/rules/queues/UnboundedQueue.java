package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports blocking queues that have no capacity. */
public final class UnboundedQueue implements Rule {
  private static final Set<Role> QUEUES =
      EnumSet.of(Role.UNBOUNDED_QUEUE, Role.SIZED_QUEUE, Role.CONCURRENT_QUEUE);

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    Set<ClassInfo> subclasses = new HashSet<>();
    for (Call call : unit.calls()) {
      if (call.target().isConstructor()
          ? !program.isSubtype(call.target().owner(), "java/util/Queue")
          : !program.roles(call).hasAny(QUEUES)) {
        continue;
      }
      Creation creation = Creation.of(program, call);
      ClassInfo subclass = Creation.isSuperCall(call) ? call.body().method().owner() : null;
      if (creation.answersFor(each -> isUnbounded(unit, each))
          && !isInModelledFactory(program, call)
          && !limitsItself(program, subclass == null ? call.target().owner() : subclass.name())
          && (subclass == null || subclasses.add(subclass))) {
        MethodRef target = creation.target();
        String queue = Names.simple(target.isConstructor() ? target.owner() : target.returnType());
        unit.report(
                call,
                queue,
                queue + " has no capacity" + effectOnPool(program, call),
                "If producers outrun consumers, the queue will not hold them back. Use a queue with"
                    + " a capacity, and decide what happens when it is full.")
            .restsOn(subclass == null ? QueueBounds.isUnlimited(program, call) : Evidence.SHOWN);
      }
    }
  }

  private static boolean isUnbounded(Unit unit, Creation creation) {
    Roles roles = unit.program().library().roles(creation.target());
    return roles.has(Role.UNBOUNDED_QUEUE)
        || (roles.has(Role.CONCURRENT_QUEUE) && unit.settings().has(Option.CONCURRENT_QUEUES))
        || (roles.has(Role.SIZED_QUEUE)
            && Values.of(unit.program()).isMaxValue(creation.argument(0)));
  }

  /** A factory that the models name is reported where it is called. */
  private static boolean isInModelledFactory(Program program, Call call) {
    MethodInfo method = call.body().method();
    return method.isStatic() && program.library().roles(method.ref()).has(Role.UNBOUNDED_QUEUE);
  }

  /** A subclass has a capacity of its own if it takes over {@code put} and may refuse an offer. */
  private static boolean limitsItself(Program program, String subclass) {
    MethodInfo put = program.resolve(new MethodRef(subclass, "put", "(Ljava/lang/Object;)V"));
    MethodInfo offer = program.resolve(new MethodRef(subclass, "offer", "(Ljava/lang/Object;)Z"));
    Body body =
        put == null || offer == null || !program.isOwn(put.owner().name()) ? null : offer.body();
    return body != null
        && body.calls().stream()
            .anyMatch(
                call ->
                    call.dispatch() == Call.Dispatch.DIRECT
                        && call.name().equals("offer")
                        && body.flow().canReturnWithout(call));
  }

  /** A pool adds threads beyond its core size only when its queue is full. */
  private static String effectOnPool(Program program, Call queue) {
    Values values = Values.of(program);
    Creation pool = poolOf(program, queue);
    if (pool == null || values.same(pool.argument(0), pool.argument(1))) {
      return "";
    }
    Long core = values.number(pool.argument(0));
    Long maximum = values.number(pool.argument(1));
    if (core == null || maximum == null) {
      return ", so a maximum size above the pool's core size is never reached";
    }
    return maximum > Math.max(core, 1) ? ", so the pool's maximum size is never reached" : "";
  }

  private static @Nullable Creation poolOf(Program program, Call queue) {
    for (Use use : Escapes.ofResult(program, queue).uses()) {
      if (use.step() instanceof Call call
          && Creation.constructs(program, call.target(), Pools.JDK_POOL)) {
        return Creation.of(program, call);
      }
    }
    return null;
  }
}
