package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;

/** One lock, permit or thread-bound variable, as {@link Exits} follows it through a body. */
public interface Resource {
  /** What a call does to the resource. */
  enum Action {
    NONE,
    ACQUIRE,
    /** Acquires if it returns true. */
    TRY,
    RELEASE,
    /** Returns whether this thread holds it. */
    TEST;

    /** Whether it acquires, or tries to. */
    public boolean acquires() {
      return this == ACQUIRE || this == TRY;
    }
  }

  /** What a call does to the resource. */
  Action on(Call call);

  /** Whether each acquisition needs a release of its own. */
  default boolean counts() {
    return true;
  }

  /** Whether a value is true, or not null, whenever the resource is held. */
  default boolean isTrueWhileHeld(Value value) {
    return false;
  }

  /** Whether a value may be taken to be false, or null, whenever the resource is held. */
  default boolean isFalseWhileHeld(Value value) {
    return false;
  }

  /** Whether a call's exceptions are not held against the code, although it can throw. */
  default boolean excuses(Call call) {
    return false;
  }
}
