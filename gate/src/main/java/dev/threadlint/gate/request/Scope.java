package dev.threadlint.gate.request;

/** Which of a module's sources are meant. */
public enum Scope {
  MAIN,
  TEST
}
