package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * What is behind a stream that an object keeps, going by what the module gives to it.
 *
 * <pre>{@code
 * Log(PrintStream out) { this.out = out; }
 * static Log console() { return new Log(System.out); } // and no caller gives anything else
 * }</pre>
 */
public final class GivenStreams {
  private static final int MAX_DEPTH = 4;

  private final Program program;
  private final Streams streams;

  public GivenStreams(Program program) {
    this.program = program;
    this.streams = new Streams(program);
  }

  /** Whether all that the module stores in a field is in memory, the console or a file. */
  public boolean areLocal(Value.Field field) {
    return isLocal(field, 0);
  }

  private boolean isLocal(Value stream, int depth) {
    Streams.Origin origin = streams.origin(stream);
    if (origin.kind() != Block.STREAM || depth == MAX_DEPTH) {
      return origin.kind() == null || origin.kind() == Block.FILE;
    }
    List<Value> sources = new ArrayList<>();
    if (origin.holder() instanceof Value.Field field) {
      sources.addAll(Values.of(program).sources(field));
    } else if (origin.holder() instanceof Value.Parameter parameter
        && !parameter.body().isLambda()) {
      for (Call caller : Callees.of(program).callersOf(parameter.body().method())) {
        sources.add(caller.argument(parameter.index()));
      }
    }
    sources.removeIf(Value.Constant.NULL::equals);
    return !sources.isEmpty() && sources.stream().allMatch(source -> isLocal(source, depth + 1));
  }
}
