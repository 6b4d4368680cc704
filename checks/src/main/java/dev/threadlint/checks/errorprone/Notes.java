package dev.threadlint.checks.errorprone;

import com.google.errorprone.ErrorProneFlags;

/** What a compilation does with findings that are only suspected. */
enum Notes {
  SILENT,
  /** They are javac's notes, which fail nothing, even under {@code -Werror}. */
  PRINTED,
  /** They have the severity of their check. */
  COUNTED;

  /**
   * What the user chose.
   *
   * @throws IllegalArgumentException if a flag has a bad value
   */
  static Notes of(ErrorProneFlags flags) {
    boolean printed = flags.getBoolean("threadlint:showNotes").orElse(false);
    String failOn = flags.get("threadlint:failOn").orElse("error");
    if (failOn.equalsIgnoreCase("note")) {
      return COUNTED;
    } else if (failOn.equalsIgnoreCase("error")) {
      return printed ? PRINTED : SILENT;
    }
    throw new IllegalArgumentException(
        "threadlint:failOn is error or note, not " + failOn + ". Set a check's level with -Xep");
  }
}
