package dev.threadlint.benchmarks.labels;

import com.google.common.base.Splitter;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.tool.Alert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The judgement of one finding in its source.
 *
 * @param file the path from the source root
 * @param textbook whether the code has the textbook form of its fault
 */
public record Label(
    Library release,
    String rule,
    String level,
    String file,
    int line,
    boolean textbook,
    Verdict verdict) {
  private static final List<String> COLUMNS =
      List.of("release", "extra_dependencies", "rule", "level", "file", "line", "form", "verdict");

  /** What the finding is worth. */
  public enum Verdict {
    /** The maintainers would change the code. */
    FAULT,
    /** It is true, and worth a written justification. */
    DELIBERATE,
    WRONG
  }

  /** Reads a table of tab-separated values. Columns after the verdict are for people. */
  public static List<Label> read(Path table) throws IOException {
    List<Label> labels = new ArrayList<>();
    int number = 0;
    boolean headed = false;
    for (String line : Files.readString(table).replace("\uFEFF", "").lines().toList()) {
      number++;
      if (line.isBlank()) {
        continue;
      }
      List<String> cells = Splitter.on('\t').trimResults().splitToList(line);
      try {
        if (cells.size() < COLUMNS.size()
            || !(headed || lower(String.join(" ", cells)).startsWith(String.join(" ", COLUMNS)))) {
          throw new IllegalArgumentException("expected the columns " + COLUMNS);
        } else if (headed) {
          labels.add(of(cells));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(table + ":" + number + ": " + e.getMessage(), e);
      }
      headed = true;
    }
    return labels;
  }

  private static Label of(List<String> cells) {
    String release = (cells.get(0) + " " + cells.get(1)).strip().replaceAll(" +", "+");
    return new Label(
        Library.parse(release),
        cells.get(2),
        lower(cells.get(3)),
        cells.get(4).replaceFirst("^" + Project.SOURCES + "/", ""),
        Integer.parseInt(cells.get(5)),
        cells.get(6).equalsIgnoreCase("textbook"),
        Verdict.valueOf(cells.get(7).toUpperCase(Locale.ROOT)));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** Whether a finding stands on this label's line, or lists it among the faults of its cause. */
  boolean judges(Alert alert) {
    return alert.rule().equalsIgnoreCase(rule)
        && alert.file().equals(file)
        && (alert.line() == line || alert.otherLines().contains(line));
  }
}
