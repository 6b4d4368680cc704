package dev.threadlint.checks.analysis.locks;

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
public final class Chains {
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
  public static boolean isUnlikely(Program program, List<Call> calls, Body end) {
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
    return false;
  }

  private void enter(Call call, Body callee) {
    Map<Value, Value> next = new HashMap<>();
    List<String> types = callee.isLambda() ? List.of() : call.target().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Value argument = given.getOrDefault(call.argument(i), call.argument(i));
      if ((argument instanceof Value.Constant && types.get(i).equals("Z"))
          || isEnumConstant(argument)) {
        next.put(new Value.Parameter(callee, i, "", ""), argument);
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
