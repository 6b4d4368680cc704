package dev.threadlint.checks.facts;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * An object that is equal only to itself. It has a hash of its own because the JVM's costs a native
 * call until the code is fully compiled, which in the gate's worker it never is.
 */
public abstract class Unique {
  private static final AtomicInteger MADE = new AtomicInteger();

  private final int hash = MADE.incrementAndGet() * 0x9E3779B9;

  protected Unique() {}

  @Override
  @SuppressWarnings("ReferenceEquality") // That is what this class is for.
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return hash;
  }
}
