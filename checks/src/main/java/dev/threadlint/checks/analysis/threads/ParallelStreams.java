package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the stream pipelines that run in parallel. */
public final class ParallelStreams {
  private static final String PACKAGE = "java/util/stream/";

  /** How many fields and factories are followed back from a pipeline. */
  private static final int MAX_DEPTH = 3;

  private ParallelStreams() {}

  /** Whether a method can return a parallel stream that it was not given. */
  public static boolean mayGiveOne(Program program, MethodRef ref) {
    return ref.descriptor().endsWith("Stream;")
        && (program.library().roles(ref).has(Role.PARALLEL_STREAM)
            || ref.owner().equals(PACKAGE + "StreamSupport")
            || (program.isOwn(ref.owner()) && ref.returnType().startsWith(PACKAGE)));
  }

  /** Whether a parallel stream runs a lambda on several threads at once. */
  public static boolean runs(Program program, Body lambda) {
    Callbacks callbacks = Callbacks.of(program);
    for (Step use : lambda.usesOfLambda()) {
      if (use instanceof Call stage && stage.target().owner().startsWith(PACKAGE)) {
        Call terminal = program.is(stage, Role.RUNS_NOW) ? stage : callbacks.terminalOf(stage);
        // It hands over one element after the other.
        if (terminal != null
            && !stage.name().equals("forEachOrdered")
            && !endingIn(program, terminal).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  /** The stages and collectors of a terminal operation, and itself; none unless it is parallel. */
  public static List<Call> endingIn(Program program, Call terminal) {
    if (!terminal.target().owner().startsWith(PACKAGE)
        || !program.is(terminal, Role.RUNS_NOW)
        || !isParallel(program, terminal.receiver(), 0)) {
      return List.of();
    }
    List<Call> pipeline = new ArrayList<>(List.of(terminal));
    for (int i = 0; i < pipeline.size(); i++) {
      for (Value operand : pipeline.get(i).operands()) {
        for (Value option : operand.alternatives()) {
          Call stage = Values.callOf(option);
          if (stage != null && program.is(stage, Role.STREAM_STAGE) && !pipeline.contains(stage)) {
            pipeline.add(stage);
          }
        }
      }
    }
    return pipeline;
  }

  /** The last {@code parallel()} or {@code sequential()} decides for the whole pipeline. */
  private static boolean isParallel(Program program, Value stream, int depth) {
    Set<Value> seen = new HashSet<>();
    Deque<Value> open = new ArrayDeque<>(stream.alternatives());
    while (!open.isEmpty()) {
      Value value = open.pop();
      Call call = Values.callOf(value);
      if (call == null || !seen.add(value) || program.is(call, Role.SEQUENTIAL_STREAM)) {
        continue;
      }
      if (program.is(call, Role.PARALLEL_STREAM) || isAskedFor(call)) {
        return true;
      } else if (program.is(call, Role.STREAM_STAGE)) {
        open.addAll(call.receiver().alternatives());
      } else if (depth < MAX_DEPTH) {
        for (Value returned : Values.of(program).sources(value)) {
          if (isParallel(program, returned, depth + 1)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean isAskedFor(Call call) {
    return call.target().owner().equals(PACKAGE + "StreamSupport")
        && call.value() instanceof Value.Constant parallel
        && parallel.truthy();
  }
}
