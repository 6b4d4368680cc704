package dev.threadlint.gate.result;

/**
 * A Java source file whose findings are not reported. Calls into it are still followed.
 *
 * @param path absolute
 */
public record LeftOut(String path, Reason reason) {
  /** Why a file is left out. */
  public enum Reason {
    /** The user's {@code excludes} match it. */
    EXCLUDED("excluded"),
    /** It lies below the build folder, or in the compiler's folder for generated sources. */
    GENERATED_ROOT("in a folder of generated sources"),

    /**
     * It was analysed, and counts as such, but some findings lie under a generator's annotation.
     */
    GENERATED_MEMBERS("has findings in code that is marked as generated");

    private final String words;

    Reason(String words) {
      this.words = words;
    }

    /** What follows the file's name in a list. */
    public String inWords() {
      return words;
    }
  }
}
