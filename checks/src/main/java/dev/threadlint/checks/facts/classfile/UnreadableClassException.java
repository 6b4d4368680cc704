package dev.threadlint.checks.facts.classfile;

/** A class file or jar is damaged, or newer than ASM knows. The message names it. */
public final class UnreadableClassException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnreadableClassException(String what, Exception cause) {
    super("Cannot read " + what + ": " + cause, cause);
  }
}
