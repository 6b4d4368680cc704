package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Results;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Counts the writes to a database that the project's code makes on its caller's thread. */
public final class DatabaseWrites {
  /** Stands for two writes or more. */
  public static final int SEVERAL = 2;

  private final Program program;
  private final Summaries<Integer> counts;

  private DatabaseWrites(Program program) {
    this.program = program;
    this.counts = new Summaries<>(0, this::count, Math::max);
  }

  public static DatabaseWrites of(Program program) {
    return program.analysis(DatabaseWrites.class, DatabaseWrites::new);
  }

  /** The most writes on one path through a body: 0, 1 or {@link #SEVERAL}. */
  public int in(Body body) {
    return counts.of(body);
  }

  private int count(Body body) {
    List<Call> writing = new ArrayList<>();
    for (Call call : body.calls()) {
      int count = count(call);
      if (count == SEVERAL) {
        return SEVERAL;
      } else if (count == 1) {
        writing.add(call);
      }
    }
    for (Call write : writing) {
      if (!Collections.disjoint(body.flow().after(write), writing)) {
        return SEVERAL;
      }
    }
    return writing.isEmpty() ? 0 : 1;
  }

  private int count(Call call) {
    if (isWrite(call)) {
      return program.roles(call).labels(Role.DATABASE_WRITE).contains("batch") ? SEVERAL : 1;
    }
    int most = 0;
    for (Body callback : Callbacks.of(program).runNow(call)) {
      // The JDK runs a callback for each element, as in rows.forEach(this::save).
      int times = program.isJdk(call.target().owner()) && !isOnOptional(call) ? SEVERAL : 1;
      most = Math.max(most, Math.min(SEVERAL, times * counts.of(callback)));
    }
    if (program.isOwn(call.target().owner()) && !Advice.of(program).leavesThread(call)) {
      for (Body callee : Callees.of(program).of(call)) {
        if (program.isOwn(callee.method().owner().name())) {
          most = Math.max(most, counts.of(callee));
        }
      }
    }
    return most;
  }

  private static boolean isOnOptional(Call call) {
    return call.target().owner().startsWith("java/util/Optional");
  }

  /** A call whose answer nobody wants, as {@code mapper.archive(id);}, is made for its effect. */
  public boolean isWrite(Call call) {
    if (!program.is(call, Role.DATABASE_CALL)) {
      return false;
    }
    MethodInfo method = program.resolve(call.target());
    return program.is(call, Role.DATABASE_WRITE)
        || (method != null
            && program.library().roles(method.annotations()).has(Role.DATABASE_WRITE))
        || (program.isOwn(call.target().owner()) && Results.isIgnored(call));
  }
}
