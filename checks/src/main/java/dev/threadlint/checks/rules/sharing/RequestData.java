package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Threads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Tells whether a shared field is used to carry one call's data from one step to another. */
final class RequestData {
  /** How many of the class's own helpers are followed in search of a read. */
  private static final int MAX_DEPTH = 3;

  private final Program program;
  private final FieldInfo field;

  RequestData(Program program, FieldInfo field) {
    this.program = program;
    this.field = field;
  }

  /** Whether the store at the end of a way keeps something that belongs to that one call. */
  boolean isStoredOn(Runner way) {
    if (way.path().get(0).value() instanceof Value.Constant) {
      return false;
    }
    return (comesFromArguments(way) && (isOwnHandler(way) || isReadOn(way)))
        || isHandedToLaterCallback(way);
  }

  /** A handler that calls another object's setter, and reads nothing back, changes a setting. */
  private boolean isOwnHandler(Runner way) {
    return way.kind() == Runner.Kind.MANY
        && Fields.isAtHome(program, way.path().get(way.path().size() - 1), field);
  }

  /** Shown if the call that stores it reads it again, or another request's code does. */
  Evidence isReadBack(Runner way) {
    boolean read = isReadOn(way) || isHandedToLaterCallback(way);
    for (MethodInfo reader : read ? List.<MethodInfo>of() : readers()) {
      Body body = Objects.requireNonNull(reader.body());
      Runner runner =
          body.steps().isEmpty() ? null : Threads.of(program).busiest(body.steps().get(0));
      read |= runner != null && runner.isConcurrent();
    }
    return Evidence.shownIf(read, "no concurrent code is shown to read it");
  }

  /**
   * Follows the stored value up the calls, to a parameter of the first or to the thread's state.
   */
  private boolean comesFromArguments(Runner way) {
    List<Value> parts = List.of(way.path().get(0).value());
    for (int i = 0; i < way.path().size(); i++) {
      Set<Value.Parameter> parameters = new LinkedHashSet<>();
      for (Value part : parts) {
        if (Values.derives(part, each -> isOfThread(each, parameters))) {
          return true;
        }
      }
      if (i + 1 == way.path().size()) {
        return !parameters.isEmpty();
      }
      Call caller = (Call) way.path().get(i + 1);
      Body body = way.path().get(i).body();
      parts = new ArrayList<>();
      for (Value.Parameter parameter : parameters) {
        parts.add(
            !parameter.body().equals(body)
                ? parameter
                : body.isLambda() ? caller.receiver() : caller.argument(parameter.index()));
      }
    }
    return false;
  }

  /** Collects the parameters on the way. */
  private boolean isOfThread(Value part, Set<Value.Parameter> parameters) {
    if (part instanceof Value.Parameter parameter) {
      parameters.add(parameter);
    }
    return part instanceof Value.Result read && program.is(read.call(), Role.READS_CONTEXT);
  }

  /** Whether code that comes after the store, in any method on the way, reads the field. */
  private boolean isReadOn(Runner way) {
    for (Step step : way.path()) {
      Flow flow = step.body().flowWithReads();
      List<Flow.Node> starts = new ArrayList<>();
      for (Flow.Node node : flow.nodes()) {
        starts.addAll(step.equals(node.step) ? node.next : List.of());
      }
      for (Flow.Node node : NormalPaths.from(starts, each -> true)) {
        if (node.step instanceof Call call
            ? reads(call, 0)
            : node.step != null
                && node.step.kind() == Step.Kind.READ
                && Values.of(program).names(node.step.value(), field)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean reads(Call call, int depth) {
    List<Body> code = new ArrayList<>(Callbacks.of(program).runNow(call));
    if (program.isSubtype(call.target().owner(), field.owner().name())
        || program.isSubtype(field.owner().name(), call.target().owner())) {
      code.addAll(program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of());
    }
    for (Body body : code) {
      if (body.reads().stream().anyMatch(read -> Values.of(program).names(read.value(), field))
          || (depth < MAX_DEPTH
              && body.calls().stream().anyMatch(next -> reads(next, depth + 1)))) {
        return true;
      }
    }
    return false;
  }

  /** As an interceptor does that notes the time in one callback, and reads it in the next. */
  private boolean isHandedToLaterCallback(Runner way) {
    MethodInfo first = way.entry().method();
    if (way.kind() != Runner.Kind.MANY || way.entry().isLambda() || way.path().size() > 1) {
      return false;
    }
    Library library = program.library();
    for (MethodInfo reader : readers()) {
      if (!reader.equals(first)
          && reader.owner().equals(first.owner())
          && !library.labels(reader, Role.CONCURRENT_CALLBACK).isEmpty()
          && library.labels(reader, Role.HANDLER).isEmpty()
          && library.labels(first, Role.HANDLER).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private List<MethodInfo> readers() {
    List<MethodInfo> readers = new ArrayList<>(Mentions.of(program).using(field));
    readers.removeIf(method -> !Fields.mentions(program, method, field, /* write= */ false));
    return readers;
  }
}
