package dev.threadlint.checks.analysis.context;

import org.jspecify.annotations.Nullable;

/** What a call does to thread-bound state. */
public record Access(Kind kind, Slot slot) {
  /** A kind of access. */
  public enum Kind {
    BIND,
    /** Stores null, which leaves the entry in place. */
    NULLIFY,
    CLEAR,
    READ
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Access that && kind == that.kind && slot.equals(that.slot);
  }

  @Override
  public int hashCode() {
    return slot.hashCode() * 31 + kind.ordinal();
  }
}
