package dev.threadlint.gate.checkout;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The lines of a source file, and its path from the repository's root. */
public final class SourceText {
  private static final int CONTEXT_LINES = 2;

  private final String path;
  private final String content;
  private final List<String> lines;

  SourceText(String path, String text) {
    this.path = path;
    this.content = text;
    // The analysis counts a byte order mark as a column.
    this.lines = text.replace('\uFEFF', ' ').lines().toList();
  }

  /** The path from the repository's root. */
  public String path() {
    return path;
  }

  /** The text as the file has it, in which the offsets of edits count. */
  public String content() {
    return content;
  }

  /** The lines, with a line feed between them. */
  public String text() {
    return String.join("\n", lines);
  }

  /** Whether the file has a line of this number, counted from 1. */
  public boolean has(int number) {
    return number >= 1 && number <= lines.size();
  }

  /** A line and its neighbours, by number. */
  public SortedMap<Integer, String> around(int number) {
    SortedMap<Integer, String> excerpt = new TreeMap<>();
    for (int each = number - CONTEXT_LINES; each <= number + CONTEXT_LINES; each++) {
      if (has(each)) {
        excerpt.put(each, line(each));
      }
    }
    return excerpt;
  }

  /** A line without its end; empty if there is no such line. */
  public String line(int number) {
    return has(number) ? lines.get(number - 1) : "";
  }
}
