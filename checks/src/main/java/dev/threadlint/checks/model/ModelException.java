package dev.threadlint.checks.model;

/** A model file cannot be read. The message names the file, the line and the cause. */
public final class ModelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ModelException(String file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }

  ModelException(String message, Throwable cause) {
    super(message, cause);
  }
}
