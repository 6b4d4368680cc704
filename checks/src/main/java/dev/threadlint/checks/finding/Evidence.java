package dev.threadlint.checks.finding;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one link of a finding rests on. A link is <em>shown</em> if it is read from code or from a
 * model. One that rests on a sample of implementations, on code that could not be read or on a
 * budget that ran out is only <em>suspected</em>, and so is one whose harm may have no way to
 * happen. The weakest link decides: a finding with a suspected one is a note.
 *
 * @param doubt why the link is only suspected, as a clause that can follow "Only suspected: "; null
 *     if it is shown
 */
public record Evidence(@Nullable String doubt) implements Serializable {
  public static final Evidence SHOWN = new Evidence(null);

  public static Evidence suspected(String doubt) {
    return new Evidence(doubt);
  }

  /** Shown if the condition holds, and otherwise suspected for this reason. */
  public static Evidence shownIf(boolean condition, String doubt) {
    return condition ? SHOWN : suspected(doubt);
  }

  public boolean isShown() {
    return doubt == null;
  }

  /** The sentence that tells users why it is only suspected; empty if it is shown. */
  public String inWords() {
    return doubt == null ? "" : "Only suspected: " + doubt + ".";
  }

  /** For two links that must both hold: the weaker, or the first. */
  public Evidence and(Evidence other) {
    return isShown() ? other : this;
  }

  /** For two ways of which one is enough: the stronger, or the first. */
  public Evidence or(Evidence other) {
    return isShown() || !other.isShown() ? this : other;
  }

  // Written out: a record's own are slow to link in a short-lived JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Evidence that && Objects.equals(doubt, that.doubt);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(doubt);
  }
}
