package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The locks that are held at a step whichever way the module's code gets there. */
public final class Guards {
  /** How many callers up the search goes. */
  public static final int MAX_DEPTH = 5;

  private static final LockName UNNAMED = new LockName("", "");

  private final Program program;
  private final boolean shared;
  private final Map<Body, Set<LockName>> onEntry = new HashMap<>();

  private Guards(Program program, boolean shared) {
    this.program = program;
    this.shared = shared;
  }

  /** The locks that keep other threads out at a step. */
  public static Set<LockName> exclusiveAt(Program program, Step step) {
    return new Guards(program, false).at(step, 0);
  }

  /** The locks that the thread holds at a step, for reading too. */
  public static Set<LockName> heldAt(Program program, Step step) {
    return new Guards(program, true).at(step, 0);
  }

  /** Whether one of these locks is of a class that is not known, and so may be any monitor. */
  public static boolean anyUnknown(Set<LockName> held) {
    return held.stream().anyMatch(lock -> lock.equals(UNNAMED) || lock.key().endsWith("[]"));
  }

  private Set<LockName> at(Step step, int depth) {
    Set<LockName> names = new HashSet<>(onEntry(step.body(), depth));
    for (Hold hold : new Holds(program, step.body()).at(step)) {
      add(hold, names);
    }
    return names;
  }

  private void add(Hold hold, Set<LockName> names) {
    if (shared || !hold.shared()) {
      names.add(Objects.requireNonNullElse(LockName.of(program, hold), UNNAMED));
    }
  }

  private Set<LockName> onEntry(Body body, int depth) {
    Set<LockName> known = onEntry.get(body);
    if (known == null) {
      onEntry.put(body, Set.of());
      known = body.isLambda() ? aroundLambda(body, depth) : aroundCallers(body.method(), depth);
      onEntry.put(body, known);
    }
    return known;
  }

  private Set<LockName> aroundLambda(Body lambda, int depth) {
    Call runner = Callbacks.of(program).runnerOf(lambda);
    if (runner == null) {
      return Set.of();
    }
    Set<LockName> names = at(runner, depth);
    for (Holds.Lent lent : Holds.lentTo(program, runner)) {
      if (lent.code().equals(lambda)) {
        add(lent.hold(), names);
      }
    }
    return names;
  }

  private Set<LockName> aroundCallers(MethodInfo method, int depth) {
    Set<LockName> common = null;
    for (Call caller :
        depth < MAX_DEPTH ? Callees.of(program).callersOf(method) : List.<Call>of()) {
      MethodInfo from = caller.body().method();
      if (!caller.body().isLambda() && (from.isInitialiser() || from.ref().equals(method.ref()))) {
        continue;
      }
      Set<LockName> names = at(caller, depth + 1);
      if (common != null) {
        names.retainAll(common);
      }
      if (names.isEmpty()) {
        return names;
      }
      common = names;
    }
    return common == null ? Set.of() : common;
  }
}
