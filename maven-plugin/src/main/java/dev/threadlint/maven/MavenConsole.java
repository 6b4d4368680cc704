package dev.threadlint.maven;

import dev.threadlint.gate.console.Console;
import org.apache.maven.plugin.logging.Log;

/** Prints to Maven's log. */
record MavenConsole(Log log) implements Console {
  @Override
  public void info(String text) {
    log.info(text);
  }

  @Override
  public void warn(String text) {
    log.warn(text);
  }

  @Override
  public void error(String text) {
    log.error(text);
  }
}
