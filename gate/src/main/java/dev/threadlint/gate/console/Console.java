package dev.threadlint.gate.console;

/** Where the gate's words go: a build tool's log. */
public interface Console {
  /** Prints progress and results. */
  void info(String text);

  /** Prints what the user should look at. */
  void warn(String text);

  /** Prints what the user must mend. */
  void error(String text);
}
