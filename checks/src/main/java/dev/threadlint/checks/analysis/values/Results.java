package dev.threadlint.checks.analysis.values;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Value;

/** What becomes of the results of calls. */
public final class Results {
  private Results() {}

  /** Whether a call's result is neither used nor tested. */
  public static boolean isIgnored(Call call) {
    Value result = call.result();
    for (Flow.Node node : call.body().flow().nodes()) {
      if (node.truth != null && Values.derives(node.truth.value(), result::equals)) {
        return false;
      }
    }
    return call.body().uses(result).isEmpty();
  }
}
