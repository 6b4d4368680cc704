package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.MethodNumbers;
import dev.threadlint.checks.facts.MethodRef;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map from the methods that calls name, which needs no hashing. */
public final class MethodTable<V> {
  private final MethodNumbers numbers;
  private @Nullable Object[] values = new Object[256];

  public MethodTable(Program program) {
    this(program.numbers());
  }

  MethodTable(MethodNumbers numbers) {
    this.numbers = numbers;
  }

  /** What was put for a method, or null. */
  @SuppressWarnings("unchecked") // Only put() writes.
  public @Nullable V get(MethodRef ref) {
    int number = numbers.of(ref);
    return number < values.length ? (V) values[number] : null;
  }

  /** Sets the entry of a method. */
  public void put(MethodRef ref, V value) {
    int number = numbers.of(ref);
    if (number >= values.length) {
      values = Arrays.copyOf(values, 2 * number);
    }
    values[number] = value;
  }
}
