package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Lifecycle;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Whether a second thread can be at the entry that a call writes. */
final class MapWriters {
  /** How {@code Map} starts the names of the methods that change it. */
  private static final List<String> WRITES =
      List.of("put", "remove", "compute", "merge", "replace", "clear");

  private final Program program;
  private final Tasks tasks;
  private final Set<Object> threads = new HashSet<>();

  private MapWriters(Program program) {
    this.program = program;
    this.tasks = Tasks.of(program);
  }

  /** Whether surely none can: a lock is held, or the map or the key belongs to one thread. */
  static boolean isAlone(Program program, Call write) {
    for (Value map : write.receiver().alternatives()) {
      if (map instanceof Value.Result made
          && (made.call().isNew()
              ? write.receiver().equals(map)
                  && isOnThreadOf(program, write.body(), made.call().body())
              : program.is(made.call(), Role.THREAD_LOCAL_GET))) {
        return true;
      }
    }
    return isCurrentThread(write.argument(0)) || !Guards.exclusiveAt(program, write).isEmpty();
  }

  /** Shown unless the write is part of start-up or shut-down, or one thread makes all writes. */
  static Evidence secondThread(Program program, Call write) {
    String key = write.argument(0).type();
    return EntryPoints.of(program)
        .runsConcurrently(write)
        .and(
            Evidence.shownIf(
                !program.library().roles(key).has(Role.THREAD_CONFINED),
                "the key is a " + Names.simple(key) + ", which one thread has at a time"))
        .and(
            Evidence.shownIf(
                !(write.receiver() instanceof Value.Field map
                    && new MapWriters(program).areOneThread(map)),
                "one thread makes all the writes to the map that can be seen"));
  }

  /** {@code Thread.currentThread()}, or its id or name. */
  private static boolean isCurrentThread(Value key) {
    Call maker = Values.callOf(key);
    return maker != null
        && maker.target().owner().equals("java/lang/Thread")
        && (maker.name().equals("currentThread")
            || (List.of("getId", "threadId", "getName").contains(maker.name())
                && isCurrentThread(maker.receiver())));
  }

  private static boolean isOnThreadOf(Program program, Body body, Body maker) {
    if (body.equals(maker)) {
      return true;
    }
    Call runner = Callbacks.of(program).runnerOf(body);
    return runner != null
        && maker.calls().stream().noneMatch(call -> program.is(call, Role.PARALLEL_STREAM))
        && isOnThreadOf(program, runner.body(), maker);
  }

  private boolean areOneThread(Value.Field map) {
    for (Call call : Escapes.ofField(program, map).calls()) {
      if (WRITES.stream().anyMatch(call.name()::startsWith)
          && EntryPoints.of(program).runsConcurrently(call).isShown()
          && !tasks.isOnlyRunBy(call.body(), this::addThreadOf)) {
        return false;
      }
    }
    return threads.size() == 1;
  }

  /** Notes the threads of a task that never runs beside itself; false for any other body. */
  private boolean addThreadOf(Body task) {
    List<Call> submitters = tasks.submittersOf(task);
    if (submitters.isEmpty()) {
      return Lifecycle.of(program).starts(task);
    }
    Values values = Values.of(program);
    for (Call submitter : submitters) {
      if (submitter.receiver() instanceof Value.Field pool
          && values.alwaysFrom(pool, this::makesOneThread)) {
        threads.add(values.key(pool));
      } else if (NormalPaths.repeats(submitter)
          || EntryPoints.of(program).runsConcurrently(submitter).isShown()) {
        return false;
      } else {
        threads.add(submitter);
      }
    }
    return true;
  }

  private boolean makesOneThread(Call maker) {
    return maker.target().owner().equals("java/util/concurrent/Executors")
        && (maker.name().startsWith("newSingleThread")
            || Objects.equals(Values.of(program).number(maker.argument(0)), 1L));
  }
}
