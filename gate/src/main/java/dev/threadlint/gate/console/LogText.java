package dev.threadlint.gate.console;

import java.util.StringJoiner;

/** Keeps users' text in a log from steering a terminal or a CI runner. */
public final class LogText {
  private LogText() {}

  /** The lines of a text, each made {@linkplain #inertLine inert}. */
  public static String inert(String text) {
    StringJoiner lines = new StringJoiner(System.lineSeparator());
    for (String line : text.split("\n", -1)) {
      lines.add(inertLine(line).stripTrailing());
    }
    return lines.toString();
  }

  /**
   * The text with a space for each control character, and with no command of a CI runner. GitHub
   * takes {@code ::error::} at the start of a line and {@code ##[error]} anywhere in it; Azure and
   * TeamCity put their name before the bracket.
   */
  static String inertLine(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i])) {
        chars[i] = ' ';
      }
    }
    String line = new String(chars);
    if (line.contains("::")) {
      line = line.replaceFirst("^(?U)(\\s*)::", "$1... ::");
    }
    return line.contains("##") ? line.replaceAll("##(\\w*)\\[", "##$1 [") : line;
  }
}
