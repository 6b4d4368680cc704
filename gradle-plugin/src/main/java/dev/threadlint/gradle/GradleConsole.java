package dev.threadlint.gradle;

import dev.threadlint.gate.console.Console;
import org.gradle.api.logging.Logger;

/** Prints to Gradle's log, which does not show a line's level by itself. */
record GradleConsole(Logger log) implements Console {
  @Override
  public void info(String text) {
    log.lifecycle(text);
  }

  @Override
  public void warn(String text) {
    log.warn("warning: " + text);
  }

  @Override
  public void error(String text) {
    log.error("error: " + text);
  }
}
