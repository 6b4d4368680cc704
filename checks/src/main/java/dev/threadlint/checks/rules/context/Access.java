package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call does to thread-bound state.
 *
 * @param stored what is stored, as far out as a caller can name it; null's constant if nothing is
 * @param inner the access in the callee that this one stands for; null if the models name the call
 * @param evidence suspected if only some of a callee's implementations make the access
 */
record Access(
    Kind kind, Slot slot, Call call, Value stored, @Nullable Access inner, Evidence evidence) {
  /** A kind of access. */
  enum Kind {
    /** Stores a value, and leaves it there. */
    SET,
    /** Stores a value for work of its own, as {@code runAs(user, job)} does. */
    SET_INSIDE,
    /** Stores the earlier value again, or {@code false}. */
    RESTORE,
    /** Stores null, which leaves the entry in place. */
    NULLIFY,
    REMOVE,
    READ
  }

  /** Whether it ends a value's time on the thread. */
  boolean undoes() {
    return kind == Kind.REMOVE || kind == Kind.NULLIFY || kind == Kind.RESTORE;
  }

  Access as(Kind other) {
    return new Access(other, slot, call, stored, inner, evidence);
  }

  /** The access by the call that the models name. */
  Access innermost() {
    return inner == null ? this : inner.innermost();
  }

  /** Whether what is stored is text, or comes from a caller or an object; a new buffer is not. */
  boolean storesGivenData() {
    return stored.type().equals("java/lang/String")
        || Values.derives(
            stored, part -> part instanceof Value.Parameter || part instanceof Value.This);
  }

  /** The calls that lead to the one that the models name. */
  List<Hop> chain() {
    List<Hop> hops = new ArrayList<>();
    for (Access next = inner; next != null; next = next.inner) {
      hops.add(Hops.at(next.call));
    }
    hops.add(new Hop(innermost().call.target().display(), null, 0));
    return hops;
  }
}
