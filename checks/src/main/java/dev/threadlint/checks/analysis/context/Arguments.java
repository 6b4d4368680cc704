package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the constants that a call passes make of a setter's bindings. */
final class Arguments {
  private Arguments() {}

  /** Whether the setter stores a parameter for which the call passes null. */
  static boolean storeNull(Program program, Call call, Body setter) {
    return holdsForEachSet(
        program,
        call,
        setter,
        set -> Value.Constant.NULL.equals(given(call, setter, set.argument(0))));
  }

  /** Whether the setter binds only under a test of a parameter, which the call's constant fails. */
  static boolean skipBinding(Program program, Call call, Body setter) {
    return holdsForEachSet(
        program,
        call,
        setter,
        set ->
            setter
                .flow()
                .isGuarded(
                    set,
                    (truth, holds) ->
                        given(call, setter, truth.value()) instanceof Value.Constant constant
                            && constant.truthy() != holds));
  }

  private static boolean holdsForEachSet(
      Program program, Call call, Body setter, Predicate<Call> test) {
    if (call.arguments().stream().noneMatch(Value.Constant.class::isInstance)) {
      return false;
    }
    List<Call> sets =
        setter.calls().stream().filter(set -> program.is(set, Role.THREAD_LOCAL_SET)).toList();
    return !sets.isEmpty() && sets.stream().allMatch(test);
  }

  private static @Nullable Value given(Call call, Body setter, Value value) {
    return value instanceof Value.Parameter parameter
            && parameter.body().equals(setter)
            && parameter.index() < call.arguments().size()
        ? call.argument(parameter.index())
        : null;
  }
}
