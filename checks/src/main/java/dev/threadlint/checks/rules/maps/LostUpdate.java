package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is lost if two threads both make a read of a map and then the {@code put} behind it. */
final class LostUpdate {
  private final Program program;
  private final Values values;
  private final Call read;
  private final Call put;
  private final Flow flow;
  private final Value stored;

  LostUpdate(Program program, Call read, Call put) {
    this.program = program;
    this.values = Values.of(program);
    this.read = read;
    this.put = put;
    this.flow = put.body().flow();
    this.stored = put.argument(1);
  }

  /** The loss, to follow "so" in a message; null if the method shows none. */
  @Nullable String loss() {
    if (counts()) {
      return "one thread's change to the value is lost";
    } else if (claimsKey()) {
      return "two callers can both take the key";
    } else if (collectsInNewObject()) {
      return "what goes into the object that is replaced is lost";
    }
    return keepsFirstValue() ? "the first caller's value is overwritten" : null;
  }

  /**
   * Whether one thread's value is as good as another's: it describes a class, the JDK computes it
   * from the key alone, or the method computes a text, number or table, which has no identity.
   */
  boolean isMemo() {
    Value key = put.argument(0);
    if (key.type().equals("java/lang/Class")
        || (Values.derives(stored, key::equals)
            && !Values.derives(stored, part -> isOtherInput(part, key)))) {
      return true;
    }
    for (Value option : stored.alternatives()) {
      if (!isEntry(option)
          && (option instanceof Value.Parameter
              || Values.derives(option, this::isEntry)
              || !(option instanceof Value.Constant || hasNoIdentity(option.type())))) {
        return false;
      }
    }
    return true;
  }

  private boolean hasNoIdentity(String type) {
    return type.length() == 1
        || type.startsWith("[")
        || program.isSubtype(type, "java/lang/constant/Constable");
  }

  private boolean isOtherInput(Value part, Value key) {
    if (part instanceof Value.Result made) {
      return made.call().isNew()
          ? MutableTypes.canChange(program, made.call())
          : !program.isJdk(made.call().target().owner());
    }
    return part instanceof Value.Parameter && !Values.derives(key, part::equals);
  }

  /** {@code put(key, get(key) + 1)}, or {@code put(key, get(key).add(amount))}. */
  private boolean counts() {
    for (Value option : stored.alternatives()) {
      if (!isEntry(option)
          && (option.type().length() == 1 || program.isSubtype(option.type(), "java/lang/Number"))
          && Values.derives(option, read.result()::equals)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A caller that finds the key taken is turned away: by an exception, by {@code return false}
   * where the first gets {@code true}, or by getting null where the first gets the new value.
   */
  private boolean claimsKey() {
    if (isIfTaken(put)) {
      return false;
    }
    List<Step> won = flow.after(put);
    boolean answersWinner = false;
    boolean answersLoser = false;
    for (Step step : put.body().steps()) {
      if (step.kind() == Step.Kind.THROW && !flow.isHandler(step) && isIfTaken(step)) {
        return true;
      } else if (step.kind() == Step.Kind.RETURN && won.contains(step)) {
        if (Values.derives(step.value(), this::isEntry)) {
          return Values.derives(step.value(), put.result()::equals);
        }
        answersWinner = true;
        answersLoser |=
            step.value().alternatives().containsAll(stored.alternatives())
                && flow.canReturnWithout(put)
                && put.body().steps(Step.Kind.RETURN).size() == 1;
      } else if (step.kind() == Step.Kind.RETURN) {
        answersLoser |= step.value() instanceof Value.Constant && isIfTaken(step);
      }
    }
    return answersWinner && answersLoser;
  }

  private boolean isIfTaken(Step step) {
    return flow.isGuarded(step, (truth, taken) -> taken && truth.value().equals(read.result()));
  }

  /**
   * {@code put(key, list = new ArrayList<>())}, where the method adds to the entry, or returns it
   * empty for its caller to add to. One that is filled on a miss and then only read is a cache.
   */
  private boolean collectsInNewObject() {
    boolean collects = false;
    for (Value origin : stored.alternatives()) {
      collects |=
          origin instanceof Value.Result made && MutableTypes.collects(program, made.call());
    }
    if (!collects) {
      return false;
    }
    boolean filled = false;
    boolean returned = false;
    for (Step step : put.body().steps()) {
      for (Value option : step.equals(put) ? List.<Value>of() : optionsOf(step)) {
        boolean isNew = stored.alternatives().contains(option) && !isEntry(option);
        if (isNew && step.index() < put.index()) {
          filled = true;
        } else if (isNew || isEntry(option)) {
          returned |= step.kind() == Step.Kind.RETURN;
          if (changes(step, option)) {
            return true;
          }
        }
      }
    }
    return returned && !filled;
  }

  private static List<Value> optionsOf(Step step) {
    List<Value> options = new ArrayList<>();
    for (Value operand : step.operands()) {
      options.addAll(Values.root(operand).alternatives());
    }
    return options;
  }

  private boolean changes(Step step, Value entry) {
    return step.kind() == Step.Kind.MONITOR
        || (step instanceof Call call
            && Values.root(call.receiver()).alternatives().contains(entry)
            && MutableTypes.mayAdd(program, call.target()));
  }

  /** {@code if (!map.containsKey(key)) map.put(key, parameter)}. */
  private boolean keepsFirstValue() {
    return read.name().equals("containsKey")
        && !put.body().method().isPrivate()
        && stored instanceof Value.Parameter
        && !Values.derives(put.argument(0), stored::equals);
  }

  /** Whether a value is what the map gave for the key. */
  private boolean isEntry(Value value) {
    return value instanceof Value.Result result
        && result.call().name().startsWith("get")
        && values.same(result.call().receiver(), put.receiver());
  }
}
