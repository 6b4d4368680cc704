package dev.threadlint.gate.console;

/** A console that keeps what it is told, with the prefixes that Maven would add. */
public final class Transcript implements Console {
  private final StringBuilder text = new StringBuilder();

  @Override
  public void info(String line) {
    text.append("[INFO] ").append(line).append('\n');
  }

  @Override
  public void warn(String line) {
    text.append("[WARNING] ").append(line).append('\n');
  }

  @Override
  public void error(String line) {
    text.append("[ERROR] ").append(line).append('\n');
  }

  public String text() {
    return text.toString().replace(System.lineSeparator(), "\n");
  }
}
