package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Results;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the writes to concurrent maps that rest on an answer which may no longer hold. */
final class MapUpdates {
  private static final Set<String> READS = Set.of("get", "getOrDefault", "containsKey");

  private MapUpdates() {}

  /** The read of the same key that decides what a {@code put} stores, or whether; or null. */
  static @Nullable Call readBehind(Program program, Call put) {
    Value stored = put.argument(1);
    for (Call read : put.body().calls().subList(0, put.body().calls().indexOf(put))) {
      Predicate<Value> isAnswer = read.result()::equals;
      if (READS.contains(read.name())
          && Values.of(program).same(read.receiver(), put.receiver())
          && Values.of(program).same(read.argument(0), put.argument(0))
          && !isAnswer.test(stored)
          && put.body().flow().after(read).contains(put)
          && (Values.derives(stored, isAnswer)
              || (decides(isAnswer, put) && !skipsEqualValue(read, put)))) {

        return read;
      }
    }
    return null;
  }

  /** To put a value unless it is there already ends as a plain {@code put} does. */
  private static boolean skipsEqualValue(Call read, Call put) {
    List<Value> pair = List.of(read.result(), put.argument(1));
    return put.body().flow().nodes().stream()
        .anyMatch(
            node ->
                node.test
                    && node.truth != null
                    && comparedBy(node.truth.value()).containsAll(pair)
                    && NormalPaths.decides(node, put));
  }

  private static List<Value> comparedBy(Value test) {
    if (test instanceof Value.Result result) {
      return result.call().name().equals("equals") ? result.call().operands() : List.of();
    }
    // Numbers are also compared by size, and the greater is kept.
    return test instanceof Value.Opaque comparison
            && (comparison.operator().equals("==") || comparison.operator().equals("!="))
        ? comparison.parts()
        : List.of();
  }

  private static boolean decides(Predicate<Value> isAnswer, Call put) {
    Flow flow = put.body().flow();
    for (Flow.Node node : flow.nodes()) {
      if (node.test
          && node.truth != null
          && Values.derives(node.truth.value(), isAnswer)
          && NormalPaths.decides(node, put)) {
        return true;
      }
    }
    return false;
  }

  /** Where code goes on with the new object that it offered a map, which may have refused it. */
  static @Nullable Step useOfLoser(Program program, Call offer) {
    Value offered = offer.argument(1);
    if (!Values.of(program).alwaysFrom(offered, made -> MutableTypes.canChange(program, made))
        || !Results.isIgnored(offer)) {
      return null;
    }
    for (Step step : offer.body().flow().after(offer)) {
      if (step.index() > offer.index() && isLookUpAgain(program, step, offer)) {
        return null;
      }
      boolean relies =
          step instanceof Call call
              ? call.hasReceiver() && call.receiver().alternatives().contains(offered)
              : step.value().alternatives().contains(offered);
      if (relies && step.index() > offer.index()) {
        return step;
      }
    }
    return null;
  }

  private static boolean isLookUpAgain(Program program, Step step, Call offer) {
    return step instanceof Call call
        && call.name().equals("get")
        && Values.of(program).same(call.receiver(), offer.receiver());
  }
}
