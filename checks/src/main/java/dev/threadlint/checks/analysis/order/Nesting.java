package dev.threadlint.checks.analysis.order;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Hop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One way in which a thread waits for a lock while it holds another.
 *
 * @param calls those that lead from the outer hold's body to the inner one's
 */
public record Nesting(LockName from, Hold outer, LockName to, Hold inner, List<Call> calls) {
  /** The step under the outer lock at which it starts. */
  public Step start() {
    return calls.isEmpty() ? Objects.requireNonNull(inner.entry()) : calls.get(0);
  }

  /** The way from under the outer lock to the inner acquisition. */
  public List<Hop> chain() {
    List<Hop> hops = new ArrayList<>();
    for (Call call : calls) {
      if (!call.body().method().name().startsWith("access$")) {
        add(Hops.at(call), hops);
      }
    }
    Step entry = inner.entry();
    add(entry == null ? Hops.into(inner.body()) : Hops.at(entry), hops);
    return hops;
  }

  /** A lambda's calls belong to the method that it is written in. */
  private static void add(Hop hop, List<Hop> hops) {
    if (!hops.isEmpty() && hops.get(hops.size() - 1).method().equals(hop.method())) {
      hops.remove(hops.size() - 1);
    }
    hops.add(hop);
  }
}
