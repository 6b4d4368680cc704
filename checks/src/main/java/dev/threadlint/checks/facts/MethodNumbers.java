package dev.threadlint.checks.facts;

import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the methods that calls name. The analyses ask about each call many times, so a reference
 * is looked up once and then remembers its number.
 */
public final class MethodNumbers {
  private final Reads reads;
  private final Map<MethodRef, Numbered> known = new HashMap<>();

  /** The number that one numbering gave, with the subject for the declarations of the owner. */
  record Numbered(MethodNumbers among, int number, Reads.Reader api) {}

  public MethodNumbers(Reads reads) {
    this.reads = reads;
  }

  /** A small number that equal references share. Who asks depends on their owner's declarations. */
  @SuppressWarnings("ReferenceEquality") // A constant reference may be shown to several programs.
  public int of(MethodRef ref) {
    Numbered numbered = ref.numbered;
    if (numbered == null || numbered.among != this) {
      numbered = known.get(ref);
      if (numbered == null) {
        numbered = new Numbered(this, known.size(), reads.subject(Reads.API, ref.owner()));
        known.put(ref, numbered);
      }
      ref.numbered = numbered;
    }
    reads.use(numbered.api);
    return numbered.number;
  }
}
