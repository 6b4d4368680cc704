package dev.threadlint.checks.finding;

/** Replaces the characters of a source file from {@code start} up to {@code end}. */
public record Edit(int start, int end, String replacement) {
  /**
   * The replacement with the end of the edited line, so that a file's line ends stay as they are.
   */
  public String replacementIn(String text) {
    return replacement.replace("\r\n", "\n").replace("\n", lineEnd(text));
  }

  private String lineEnd(String text) {
    int next = text.indexOf('\n', start);
    int at = next >= 0 ? next : text.lastIndexOf('\n');
    if (at < 0) {
      return text.contains("\r") ? "\r" : "\n";
    }
    return text.startsWith("\r", at - 1) ? "\r\n" : "\n";
  }
}
