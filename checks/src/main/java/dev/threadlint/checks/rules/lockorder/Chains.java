package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.reach.Odds;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Rules out chains of calls by what each call hands to the next. */
final class Chains {
  /** Over more calls than this, the conditions on the way seldom all hold at once. */
  private static final int SHORT = 5;

  private static final int FEW_CONDITIONS = 5 * Odds.EVEN;

  private final Program program;

  /** The parameters of the current body whose arguments are known. */
  private Map<Value, Value> given = Map.of();

  private Chains(Program program) {
    this.program = program;
  }

  /**
   * Whether a chain cannot run, or runs only by a guess.
   *
   * @param calls each is in a body that the one before it runs
   * @param end the body that the last call runs
   */
  static boolean isUnlikely(Program program, List<Call> calls, Body end) {
    Chains chain = new Chains(program);
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i);
      Body callee = i + 1 < calls.size() ? calls.get(i + 1).body() : end;
      if (chain.isSwitchedOff(call)
          || chain.isOneCaseOfMany(call)
          || chain.isFallback(call)
          || completesFuture(call, callee)) {
        return true;
      }
      chain.enter(call, callee);
    }
    return calls.size() > SHORT && chain.weightOf(calls) > FEW_CONDITIONS;
  }

  private int weightOf(List<Call> calls) {
    return calls.stream().mapToInt(call -> new Odds(program, call.body()).before(call)).sum();
  }

  private void enter(Call call, Body callee) {
    Map<Value, Value> next = new HashMap<>();
    List<String> types = callee.isLambda() ? List.of() : call.target().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Value argument = given.getOrDefault(call.argument(i), call.argument(i));
      if ((argument instanceof Value.Constant && types.get(i).equals("Z"))
          || isEnumConstant(argument)) {
        next.put(new Value.Parameter(callee, i, ""), argument);
      }
    }
    given = next;
  }

  private boolean isEnumConstant(Value value) {
    return value instanceof Value.Field field
        && field.base() == null
        && field.type().equals(field.owner())
        && program.isOwn(field.type())
        && program.isSubtype(field.type(), "java/lang/Enum");
  }

  private boolean isSwitchedOff(Call call) {
    return !given.isEmpty()
        && call.body()
            .flow()
            .isGuarded(
                call,
                (truth, holds) ->
                    given.get(truth.value()) instanceof Value.Constant flag
                        && flag.truthy() != holds);
  }

  /** A method that is given an enum's constant as its command runs one branch of many. */
  private boolean isOneCaseOfMany(Call call) {
    Predicate<Value> isCommand = value -> given.get(value) instanceof Value.Field;
    return given.keySet().stream().anyMatch(isCommand)
        && !Values.derives(call.result(), isCommand)
        && call.body().flow().canReturnWithout(call);
  }

  /** A task that is run in place only where there is no executor to hand it to. */
  private boolean isFallback(Call call) {
    return call.name().equals("run")
        && call.body().uses(call.receiver().alternatives().get(0)).stream()
            .anyMatch(use -> use instanceof Call other && program.is(other, Role.SUBMITS_TASK));
  }

  /** Each future has listeners of its own, so which of the module's it runs is not known. */
  private static boolean completesFuture(Call call, Body callee) {
    String type = call.body().method().owner().name();
    return Names.hasWord(Names.simple(type), Set.of("future", "promise"))
        && call.target().owner().endsWith("Listener")
        && !Names.topLevel(callee.method().owner().name()).equals(Names.topLevel(type));
  }
}
