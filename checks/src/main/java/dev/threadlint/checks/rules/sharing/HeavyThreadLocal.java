package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.pools.VirtualTasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reports a per-thread cache of something costly that virtual threads read. */
public final class HeavyThreadLocal implements Rule {
  private static final int LEAST_COSTLY_BYTES = 8 * 1024;
  private static final MethodRef INITIAL_VALUE =
      new MethodRef("java/lang/ThreadLocal", "initialValue", "()Ljava/lang/Object;");

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (ClassInfo type : unit.classes()) {
      for (FieldInfo field : type.fields()) {
        if (field.type().length() > 1
            && !field.isSynthetic()
            && program.library().hasMethodWith(field.type(), Set.of(Role.THREAD_LOCAL_GET))) {
          check(unit, field);
        }
      }
    }
  }

  private static void check(Unit unit, FieldInfo field) {
    Program program = unit.program();
    List<Call> reads = new ArrayList<>();
    List<Value> cached = initialValuesOf(program, field);
    for (Call call : Escapes.ofField(program, Accesses.valueOf(field)).calls()) {
      if (program.is(call, Role.THREAD_LOCAL_GET)) {
        reads.add(call);
      } else if (program.is(call, Role.THREAD_LOCAL_SET) && fillsWhenEmpty(program, call)) {
        cached.add(call.value());
      } else if (program.is(call, Role.THREAD_LOCAL_REMOVE) && call.site().inFinally()) {
        // It is a task's own resource, and was never meant to outlive it.
        return;
      }
    }
    String costly = null;
    for (Value value : cached) {
      costly = costly == null ? describeIfCostly(program, value) : costly;
    }
    String why = costly == null ? null : whyVirtual(unit, reads);
    if (why != null) {
      unit.report(
          new Place.AtField(field),
          field.name(),
          "'" + field.name() + "' keeps " + costly + " for each thread, but " + why,
          "A virtual thread runs one task, so every task builds its own and nothing is reused."
              + " Share a thread-safe one, borrow one from a pool, or make it where it is used.");
    }
  }

  private static @Nullable String whyVirtual(Unit unit, List<Call> reads) {
    Program program = unit.program();
    for (Call read : reads) {
      Call starter = VirtualTasks.of(program).starterAbove(read.body());
      if (starter != null) {
        return "the virtual threads that "
            + starter.body().method().ref().display()
            + " starts read it";
      }
    }
    Settings settings = unit.settings();
    if (reads.isEmpty()
        || !(settings.has(Option.VIRTUAL_THREADS) || settings.has(Option.PINNING))) {
      return null;
    }
    return settings.has(Option.VIRTUAL_THREADS)
        ? "Spring's configuration puts this code on virtual threads"
        : "the option pinning says that this code runs on virtual threads";
  }

  private static List<Value> initialValuesOf(Program program, FieldInfo field) {
    List<Body> suppliers = new ArrayList<>();
    for (Value origin : Values.of(program).origins(Accesses.valueOf(field))) {
      Call maker = Values.callOf(origin);
      Body own = Callees.of(program).methodOf(origin, INITIAL_VALUE);
      if (own != null && !program.isJdk(own.method().owner().name())) {
        suppliers.add(own);
      } else if (maker != null && maker.name().equals("withInitial")) {
        suppliers.addAll(
            Callbacks.of(program).codeOf(maker.value(), "java/util/function/Supplier"));
      }
    }
    List<Value> initial = new ArrayList<>();
    for (Body supplier : suppliers) {
      supplier.steps(Step.Kind.RETURN).forEach(returned -> initial.add(returned.value()));
    }
    return initial;
  }

  /** As in {@code if (local.get() == null) { local.set(make()); }}. */
  private static boolean fillsWhenEmpty(Program program, Call set) {
    Predicate<Value> isRead =
        value ->
            value instanceof Value.Result read && program.is(read.call(), Role.THREAD_LOCAL_GET);
    Flow flow = set.body().flow();
    return flow.nodes().stream()
        .anyMatch(
            node ->
                node.test
                    && node.truth != null
                    && Values.derives(node.truth.value(), isRead)
                    && NormalPaths.decides(node, set));
  }

  /** Null if the value is cheap, or one that exists anyway. */
  private static @Nullable String describeIfCostly(Program program, Value value) {
    Values values = Values.of(program);
    Deque<Value> open = new ArrayDeque<>(value.alternatives());
    Set<Value> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Value next = values.simplify(open.remove());
      Call maker = Values.callOf(next);
      long bytes = bytesOf(program, next);
      if (bytes >= LEAST_COSTLY_BYTES) {
        return "a buffer of " + bytes / 1024 + " KB";
      } else if (maker != null && !program.is(maker, Role.THREAD_LOCAL_GET)) {
        List<Value> made = new ArrayList<>(values.sources(next));
        if (made.isEmpty() && program.library().roles(next.type()).has(Role.COSTLY)) {
          return "a " + Names.simple(next.type());
        } else if (maker.isNew() || maker.name().equals("wrap") || maker.name().equals("order")) {
          // A wrapper costs what it wraps.
          made.addAll(maker.operands());
        }
        made.stream()
            .flatMap(each -> each.alternatives().stream())
            .filter(seen::add)
            .forEach(open::add);
      }
    }
    return null;
  }

  private static long bytesOf(Program program, Value value) {
    Value length = null;
    String element = "B";
    if (value instanceof Value.Opaque array
        && array.type().matches("\\[.")
        && array.operator().isEmpty()
        && array.parts().size() == 1) {
      length = array.parts().get(0);
      element = array.type().substring(1);
    } else if (value instanceof Value.Result made && program.is(made.call(), Role.COSTLY)) {
      length = made.call().argument(0);
    }
    Long count = length == null ? null : Values.of(program).number(length);
    int width =
        "JD".contains(element) ? 8 : "IF".contains(element) ? 4 : "CS".contains(element) ? 2 : 1;
    return count == null ? 0 : count * width;
  }
}
