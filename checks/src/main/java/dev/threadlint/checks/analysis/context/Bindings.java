package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a call leaves bound for its caller to clear. Whether a method passes its duty on can turn
 * either way as more is learnt of its callees, so this has no fixed point. Instead each instance
 * sees one setter deeper than the next, and no answer depends on the order of the questions.
 */
final class Bindings {
  /** As many setters as {@link Accesses} follows, and the lambdas that they may bind in. */
  private static final int DEPTH = 6;

  private final Program program;
  private final Accesses accesses;
  private final @Nullable Summaries<Set<Access>> passedOn;

  private Bindings(Program program, int depth) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.passedOn =
        depth == 0
            ? null
            : Summaries.ofSets(new Duties(program, new Bindings(program, depth - 1))::passedOn);
  }

  static Bindings of(Program program) {
    return program.analysis(Bindings.class, key -> new Bindings(key, DEPTH));
  }

  /** Whether a call of this method can bind anything; for triggers. */
  boolean mayBind(MethodRef ref) {
    if (!accesses.isNearBinding(ref)) {
      return false;
    }
    for (MethodInfo method : Implementations.of(program).of(ref)) {
      Body body = method.body();
      if (body != null && !passedOnBy(body).isEmpty()) {
        return true;
      }
    }
    return program.library().roles(ref).hasAny(Accesses.BINDS);
  }

  /** What a call leaves bound. */
  Set<Slot> of(Call call) {
    return accesses.binds(call, this::passedOnBy);
  }

  private Set<Access> passedOnBy(Body body) {
    return passedOn == null ? Set.of() : passedOn.of(body);
  }
}
