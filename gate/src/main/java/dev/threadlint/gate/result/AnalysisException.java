package dev.threadlint.gate.result;

/** The gate could not analyse something. That always fails the build, whatever was found. */
public final class AnalysisException extends Exception {
  private static final long serialVersionUID = 1L;

  /** The message names the cause and, where there is one, the way out. */
  public AnalysisException(String message) {
    super(message);
  }

  /** The message names the cause and, where there is one, the way out. */
  public AnalysisException(String message, Throwable cause) {
    super(message, cause);
  }
}
