package dev.threadlint.checks.source;

import dev.threadlint.checks.catalog.RuleId;

/** Tells from a file's text whether it must be parsed for its suppressions. It loads no javac. */
public final class SuppressionText {
  private static final String WARNINGS = "SuppressWarnings";

  private SuppressionText() {}

  /** Whether the file may hold a suppression of one of our rules, valid or not. */
  public static boolean maySuppress(String text) {
    for (int at = text.indexOf(WARNINGS); at >= 0; at = text.indexOf(WARNINGS, at + 1)) {
      if (mayNameRule(text, at + WARNINGS.length())) {
        return true;
      }
    }
    return text.contains("SuppressThreadlint");
  }

  /** Whether the arguments from here on are anything but plain literals of other names. */
  private static boolean mayNameRule(String text, int start) {
    for (int at = start; at < text.length() && text.charAt(at) != ')'; at++) {
      if (text.charAt(at) == '"') {
        int end = text.indexOf('"', at + 1);
        if (end < 0 || RuleId.named(text.substring(at + 1, end)).isPresent()) {
          return true;
        }
        at = end;
      } else if (text.startsWith("value", at)) {
        at += "value".length() - 1;
      } else if ("({},= \t\r\n".indexOf(text.charAt(at)) < 0) {
        return true;
      }
    }
    return false;
  }
}
