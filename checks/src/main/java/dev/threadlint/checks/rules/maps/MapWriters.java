package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.SecondThreads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Whether a second thread can be at the entry that a call writes. */
final class MapWriters {
  /** How {@code Map} starts the names of the methods that change it. */
  private static final List<String> WRITES =
      List.of("put", "remove", "compute", "merge", "replace", "clear");

  private MapWriters() {}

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
                !(write.receiver() instanceof Value.Field map && areOneThread(program, map)),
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

  private static boolean areOneThread(Program program, Value.Field map) {
    List<Call> writes = new ArrayList<>();
    for (Call call : Escapes.ofField(program, map).calls()) {
      if (WRITES.stream().anyMatch(call.name()::startsWith)
          && EntryPoints.of(program).runsConcurrently(call).isShown()) {
        writes.add(call);
      }
    }
    return new SecondThreads(program).areOnOneThread(writes, map);
  }
}
