package dev.threadlint.gate.console;

import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Place;
import java.util.StringJoiner;

/** A finding as the log shows it: the fault, the evidence, the remedy, where to read more. */
public final class FindingText {
  private static final String CODE_INDENT = "    ";
  private static final String CUT = "... ";
  private static final int MOST_AROUND_CARET = 100;

  private FindingText() {}

  /** The first line alone, for a file that the user knows by the given path. */
  public static String headline(JudgedFinding finding, String path) {
    Place at = finding.place();
    return LogText.inertLine(
        path
            + ":["
            + at.line()
            + ","
            + at.column()
            + "] ["
            + finding.rule().ruleName()
            + (finding.isNote() ? "] Note: " : "] ")
            + finding.message());
  }

  /** All lines, for a file that the user knows by the given path. */
  public static String inFull(JudgedFinding finding, String path, Commands commands) {
    StringJoiner text = new StringJoiner(System.lineSeparator());
    text.add(headline(finding, path));
    String code = finding.excerpt().getOrDefault(finding.place().line(), "");
    if (!code.isBlank()) {
      addCode(text, code, finding.place().column());
    }
    for (String detail : finding.details()) {
      text.add("  " + LogText.inertLine(detail));
    }
    return text.add("  " + commands.explain() + finding.rule().ruleName()).toString();
  }

  private static void addCode(StringJoiner text, String line, int column) {
    int caret = Math.max(0, Math.min(column - 1, line.length()));
    String before = line.substring(0, caret).stripLeading();
    String after = line.substring(caret).stripTrailing();
    if (before.length() > MOST_AROUND_CARET) {
      before = CUT + before.substring(before.length() - MOST_AROUND_CARET);
    }
    if (after.length() > MOST_AROUND_CARET) {
      after = after.substring(0, MOST_AROUND_CARET) + " ...";
    }
    text.add(CODE_INDENT + LogText.inertLine(before + after));
    text.add(CODE_INDENT + " ".repeat(width(LogText.inertLine(before))) + "^");
  }

  /** The columns that a terminal gives the text: two for each East Asian character. */
  private static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean wide =
          (c >= 0x2E80 && c <= 0xD7A3)
              || (c >= 0xF900 && c <= 0xFAFF)
              || (c > 0xFF00 && c <= 0xFF60);
      width += wide ? 2 : 1;
    }
    return width;
  }
}
