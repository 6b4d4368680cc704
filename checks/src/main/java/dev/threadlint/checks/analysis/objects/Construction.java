package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether code uses an object, or a class, that no other thread can have yet. */
public final class Construction {
  private Construction() {}

  /**
   * Whether a step runs while an object is being made: in its constructor, in a private helper that
   * only such code calls, or on a new object or clone in the method that makes it.
   *
   * @param object null for the static state of the step's class
   */
  public static boolean covers(Program program, Step step, @Nullable Value object) {
    return covers(program, step.body(), object, new HashSet<>());
  }

  private static boolean covers(
      Program program, Body body, @Nullable Value object, Set<Body> seen) {
    if (isAtWork(body, object) || !seen.add(body)) {
      return true;
    } else if (body.isLambda()) {
      Call runner = Callbacks.of(program).runnerOf(body);
      return runner != null && covers(program, runner.body(), object, seen);
    }
    List<Call> callers =
        body.method().isPrivate() ? Callees.of(program).callersOf(body.method()) : List.of();
    for (Call caller : callers) {
      Value bound = object == null ? null : Values.of(program).bind(object, caller, body);
      if (!covers(program, caller.body(), bound, seen)) {
        return false;
      }
    }
    return !callers.isEmpty();
  }

  /** Whether this very body makes the object. */
  public static boolean isAtWork(Body body, @Nullable Value object) {
    if (object instanceof Value.Result made && made.call().body().equals(body)) {
      return made.call().isNew() || made.call().name().equals("clone");
    }
    MethodInfo method = body.method();
    if (body.isLambda()) {
      return false;
    } else if (method.isInitialiser() && method.isStatic()) {
      return true;
    }
    boolean deserialises =
        method.name().equals("readObject")
            && method.ref().descriptor().equals("(Ljava/io/ObjectInputStream;)V");
    return (method.isInitialiser() || deserialises)
        && object != null
        && Values.root(object) instanceof Value.This self
        && !self.outer();
  }
}
