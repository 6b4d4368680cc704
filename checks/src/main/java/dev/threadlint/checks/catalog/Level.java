package dev.threadlint.checks.catalog;

/** How seriously a rule's findings are taken. */
public enum Level {
  OFF,
  WARNING,
  ERROR
}
