package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges a chain of calls by the constants that each call passes to the next.
 *
 * <pre>{@code
 * flush(true);
 * void flush(boolean later) { if (!later) drain(); } // drain is not on that chain
 * }</pre>
 */
final class Chains {
  private final Program program;

  /** The parameters of the current body whose arguments are known. */
  private Map<Value, Value> given = Map.of();

  private Chains(Program program) {
    this.program = program;
  }

  /**
   * How sure it is that a chain runs; null if a constant argument switches it off.
   *
   * @param calls each is in a body that the one before it runs
   * @param end the body that the last call runs
   */
  static @Nullable Evidence evidence(Program program, List<Call> calls, Body end) {
    Chains chain = new Chains(program);
    Evidence evidence = Evidence.SHOWN;
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i);
      if (chain.isSwitchedOff(call)) {
        return null;
      } else if (chain.isOneCaseOfMany(call)) {
        evidence =
            Evidence.suspected(
                "the constant that "
                    + call.body().method().ref().display()
                    + " is given may choose another branch");
      }
      chain.enter(call, i + 1 < calls.size() ? calls.get(i + 1).body() : end);
    }
    return evidence;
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
}
