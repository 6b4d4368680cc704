package dev.threadlint.checks.facts;

import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the methods that calls name. The analyses ask about each call many times, so a reference
 * is looked up once and then remembers its number.
 */
public final class MethodNumbers {
  private final Map<MethodRef, Numbered> known = new HashMap<>();

  /** The number that one numbering gave. */
  record Numbered(MethodNumbers among, int number) {}

  /** A small number that equal references share. */
  @SuppressWarnings("ReferenceEquality") // A constant reference may be shown to several programs.
  public int of(MethodRef ref) {
    Numbered numbered = ref.numbered;
    if (numbered == null || numbered.among != this) {
      numbered = known.get(ref);
      if (numbered == null) {
        numbered = new Numbered(this, known.size());
        known.put(ref, numbered);
      }
      ref.numbered = numbered;
    }
    return numbered.number;
  }
}
