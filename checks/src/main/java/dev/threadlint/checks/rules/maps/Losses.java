package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.values.Results;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells the reads and puts whose own method shows what a race would lose. The others are as often a
 * harmless cache, or a record that one thread keeps.
 */
public final class Losses {
  private static final Set<String> NUMBERS =
      Set.of("BigDecimal", "BigInteger", "Double", "Integer", "Long");

  private Losses() {}

  /** Whether it is a count, an object that is worked on, or the promise that a key is new. */
  public static boolean shows(Call read, Call put) {
    return counts(read, put) || worksOnNewObject(put) || claimsKey(read, put);
  }

  private static boolean counts(Call read, Call put) {
    Predicate<Value> isAnswer = read.result()::equals;
    return put.argument(1).alternatives().stream()
        .anyMatch(
            stored ->
                !isAnswer.test(stored)
                    && isNumber(stored.type())
                    && Values.derives(stored, isAnswer));
  }

  private static boolean isNumber(String type) {
    return type.length() == 1 || NUMBERS.contains(Names.simple(type));
  }

  private static boolean worksOnNewObject(Call put) {
    for (Value stored : put.argument(1).alternatives()) {
      if (stored instanceof Value.Result made
          && made.call().isNew()
          && put.body().calls().stream()
              .anyMatch(
                  call -> call.hasReceiver() && call.receiver().alternatives().contains(stored))) {
        return true;
      }
    }
    return false;
  }

  /** The code asks whether the key is taken, refuses a second use, or looks at what it replaced. */
  private static boolean claimsKey(Call read, Call put) {
    return read.name().equals("containsKey")
        || !Results.isIgnored(put)
        || put.body().steps(Step.Kind.THROW).stream()
            .anyMatch(
                refusal ->
                    put.body()
                        .flow()
                        .isGuarded(
                            refusal, (truth, set) -> set && truth.value().equals(read.result())));
  }
}
