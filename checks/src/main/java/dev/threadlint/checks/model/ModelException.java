package dev.threadlint.checks.model;

/** A model file cannot be read. The message names the file, the line and the cause. */
public final class ModelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ModelException(String message) {
    super(message);
  }

  ModelException(String message, Throwable cause) {
    super(message, cause);
  }
}
