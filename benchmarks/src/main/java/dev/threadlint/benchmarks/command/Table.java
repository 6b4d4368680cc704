package dev.threadlint.benchmarks.command;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A Markdown table whose first column is a name and whose others are figures. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table(List<String> headings) {
    row(headings);
    text.append("|---").append("|--:".repeat(headings.size() - 1)).append("|\n");
  }

  Table(String... headings) {
    this(Arrays.asList(headings));
  }

  void add(Object... cells) {
    row(Arrays.asList(cells));
  }

  /** Adds a row. A figure that is not a finite number shows as a dash. */
  void row(List<?> cells) {
    for (Object cell : cells) {
      text.append("| ").append(format(cell)).append(' ');
    }
    text.append("|\n");
  }

  private static String format(Object cell) {
    if (cell instanceof Double figure) {
      return Double.isFinite(figure) ? String.format(Locale.ROOT, "%.2f", figure) : "-";
    }
    return cell instanceof Long count ? String.format(Locale.ROOT, "%,d", count) : cell.toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
