package dev.threadlint.gate.match;

/**
 * How well class files fit a source.
 *
 * @param evidence the first thing that does not fit, for a log or a test; empty if all does
 */
public record Fit(Grade grade, String evidence) {
  /** From best to worst. */
  public enum Grade {
    /** No difference shows. */
    FITS,
    /** No difference shows, but the classes do not name their local variables. */
    LACKS_LOCALS,
    /** No difference shows, but the source has too few lines to tell its statements apart. */
    CROWDED,
    /** The classes have too little debug information to be compared, or to place a finding. */
    STRIPPED,
    /** A weaver, an enhancer or a coverage tool has added to the classes. */
    REWRITTEN,
    /** The classes come from another text. */
    DIFFERS
  }
}
