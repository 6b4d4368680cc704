package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the choice of the common pool behind an executor, through fields, parameters and defaults.
 *
 * <pre>{@code
 * Client() { this(ForkJoinPool.commonPool()); }
 * Client(Executor executor) { this.executor = executor; } // may be the common pool
 * }</pre>
 */
public final class CommonPool {
  private static final int MAX_VALUES = 200;

  private CommonPool() {}

  /** Whether the module's own code asks for the common pool anywhere. */
  public static boolean isMentioned(Program program) {
    return !Mentions.of(program).calling("commonPool").isEmpty();
  }

  /** A call of {@code commonPool()} whose result the executor may be, or null. */
  public static @Nullable Call choiceOf(Program program, Value executor) {
    List<Value> open = new ArrayList<>(Values.of(program).origins(executor));
    Set<Value> seen = new HashSet<>(open);
    for (int i = 0; i < open.size() && i < MAX_VALUES; i++) {
      if (open.get(i) instanceof Value.Result made && program.is(made.call(), Role.COMMON_POOL)) {
        return made.call();
      }
      for (Value source :
          isMentioned(program) ? sourcesOf(program, open.get(i)) : List.<Value>of()) {
        Values.of(program).origins(source).stream().filter(seen::add).forEach(open::add);
      }
    }
    return null;
  }

  private static List<Value> sourcesOf(Program program, Value value) {
    if (value instanceof Value.Parameter given && !given.body().isLambda()) {
      return Callees.of(program).callersOf(given.body().method()).stream()
          .map(caller -> caller.argument(given.index()))
          .toList();
    } else if (value instanceof Value.Lambda supplier
        && supplier.type().equals("java/util/function/Supplier")) {
      return supplier.body().steps(Step.Kind.RETURN).stream().map(Step::value).toList();
    } else if (value instanceof Value.Result result && givesDefault(result.call())) {
      return result.call().operands();
    }
    return Values.of(program).sources(value);
  }

  /** As {@code given.orElse(fallback)} and {@code requireNonNullElse(given, fallback)} do. */
  private static boolean givesDefault(Call call) {
    return call.target().owner().equals("java/util/Optional")
        || call.target().owner().equals("java/util/Objects");
  }
}
