package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Tells the calls that a method makes only until it has kept their result. */
public final class FirstUses {
  private FirstUses() {}

  /** As in {@code if (config == null) { config = load(); }}, also where other code resets it. */
  public static boolean initialisesField(Call call) {
    Set<Value> set = new HashSet<>();
    Set<Value> cleared = new HashSet<>();
    for (Step write : call.body().steps(Step.Kind.WRITE)) {
      boolean clears = write.value() instanceof Value.Constant constant && !constant.truthy();
      if (write.operands().get(0) instanceof Value.Field field && !isNumber(field)) {
        (clears ? cleared : set).add(field);
      }
    }
    set.removeAll(cleared);
    return !set.isEmpty() && runsWhileUnset(call, set::contains);
  }

  private static boolean isNumber(Value.Field field) {
    return field.type().length() == 1 && !field.type().equals("Z");
  }

  /** As in {@code if (cache.get(key) == null) { cache.put(key, load(key)); }}. */
  static boolean fillsCache(Call call) {
    return fills(call, lookUp -> true);
  }

  /**
   * Whether a call fills a holder or the entry of a constant key, or reads a file for each key. A
   * remote call for each new key goes on stalling for as long as new keys come.
   */
  public static boolean fillsCacheOnce(Call call, Effect effect) {
    return fills(
        call,
        lookUp -> effect.what() == Block.FILE || lookUp.argument(0) instanceof Value.Constant);
  }

  private static boolean fills(Call call, Predicate<Call> counts) {
    return runsWhileUnset(
        call,
        tested ->
            tested instanceof Value.Result found
                && counts.test(found.call())
                && call.body().calls().stream().anyMatch(put -> storesFor(put, found.call())));
  }

  /** Whether a call has the receiver and key of a look-up, and one more argument. */
  private static boolean storesFor(Call put, Call lookUp) {
    int count = lookUp.operands().size();
    return lookUp.hasReceiver()
        && put.hasReceiver()
        && put.operands().size() == count + 1
        && put.operands().subList(0, count).equals(lookUp.operands())
        && (count == 2
            || (count == 1
                && put.target().parameterTypes().equals(List.of(lookUp.result().type()))));
  }

  private static boolean runsWhileUnset(Call call, Predicate<Value> kept) {
    Flow flow = call.body().flow();
    // A call that is not in the graph, as that of the field initialisers, passes for guarded.
    return flow.isGuarded(
            call, (truth, holds) -> !holds && truth.value().alternatives().stream().anyMatch(kept))
        && !flow.isGuarded(call, (truth, holds) -> false);
  }
}
