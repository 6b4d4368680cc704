package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells the code whose thread serves no pool and no caller. */
public final class Runners {
  private static final String THREAD = "java/lang/Thread";
  private static final Set<String> THREAD_MAKERS =
      Set.of(THREAD, THREAD + "$Builder", "java/util/concurrent/ThreadFactory");

  /** How many helpers may lie between the start of a thread and the code. */
  private static final int MAX_HELPERS = 3;

  private Runners() {}

  /** Whether a body is {@code main}, or a helper in its class that nothing else leads to. */
  public static boolean isMainThread(Program program, Body body) {
    return isOnlyRunBy(program, body, Tasks::isMain, MAX_HELPERS);
  }

  /** Whether a body runs only on threads that were made for it. */
  public static boolean hasOwnThread(Program program, Body body) {
    return isOnlyRunBy(
        program,
        body,
        task -> startsThread(program, task),
        body.method().isPublic() ? 0 : MAX_HELPERS);
  }

  private static boolean isOnlyRunBy(
      Program program, Body body, Predicate<Body> start, int helpers) {
    if (start.test(body)) {
      return true;
    }
    String home = Names.topLevel(body.method().owner().name());
    List<Call> callers =
        body.isLambda()
            ? Stream.ofNullable(Callbacks.of(program).runnerOf(body)).toList()
            : Callees.of(program).callersOf(body.method());
    return helpers > 0
        && !callers.isEmpty()
        && callers.stream()
            .allMatch(
                call ->
                    Names.topLevel(call.body().method().owner().name()).equals(home)
                        && isOnlyRunBy(program, call.body(), start, helpers - 1));
  }

  private static boolean startsThread(Program program, Body task) {
    List<Call> submitters = new ArrayList<>(Functions.of(program).submittersOf(task));
    if (!task.isLambda() && Tasks.isTaskMethod(program, task.method())) {
      String type = task.method().owner().name();
      if (program.isSubtype(type, THREAD)) {
        return true;
      }
      submitters.addAll(threadsFor(program, type));
    }
    return !submitters.isEmpty()
        && submitters.stream()
            .allMatch(
                call ->
                    !Collections.disjoint(
                        program.supertypes(call.target().owner()), THREAD_MAKERS));
  }

  /** The threads that are given a task of a class, wherever that task was made. */
  private static List<Call> threadsFor(Program program, String type) {
    return Mentions.of(program).creating(THREAD).stream()
        .flatMap(method -> Objects.requireNonNull(method.body()).withLambdas().stream())
        .flatMap(body -> body.calls().stream())
        .filter(call -> call.isNew() && call.target().owner().equals(THREAD))
        .filter(call -> Tasks.argumentOf(program, call).type().equals(type))
        .toList();
  }
}
