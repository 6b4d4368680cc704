package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Functions;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A fact that code has from whoever runs it, such as the transaction that it is in. */
final class Callers<T> {
  private final Program program;
  private final T outside;
  private final Function<Body, @Nullable T> own;
  private final Summaries<Set<T>> summaries;

  /**
   * Makes an empty table.
   *
   * @param outside the fact where code is entered from outside the module
   * @param own the fact that a body has whoever runs it, or null if it has its callers'
   */
  Callers(Program program, T outside, Function<Body, @Nullable T> own) {
    this.program = program;
    this.outside = outside;
    this.own = own;
    this.summaries = Summaries.ofSets(this::summarise);
  }

  /** The facts that may hold while a body runs. */
  Set<T> of(Body body) {
    return summaries.of(body);
  }

  private Set<T> summarise(Body body) {
    T fixed = own.apply(body);
    if (fixed != null) {
      return Set.of(fixed);
    }
    Body outer = Functions.of(program).outerOf(body);
    if (outer != null) {
      return summaries.of(outer);
    }
    MethodInfo method = body.method();
    List<Call> callers = Callees.of(program).callersOf(method);
    Set<T> facts = new HashSet<>();
    if (callers.isEmpty()
        || Beans.of(program).isCalledByFramework(method)
        || (method.isPublic() && callers.stream().allMatch(Advice::isSelfCall))) {
      facts.add(outside);
    }
    for (Call call : callers) {
      facts.addAll(summaries.of(call.body()));
    }
    return facts;
  }
}
