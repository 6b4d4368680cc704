package dev.threadlint.checks.model;

import dev.threadlint.checks.catalog.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the headings of one model file, and finds the lines under each. */
final class ModelParser {
  private final String file;
  private final List<ModelLine> lines = new ArrayList<>();
  private int number;
  private @Nullable Role role;
  private String label = "";

  private ModelParser(String file) {
    this.file = file;
  }

  static List<ModelLine> parse(String file, String text) {
    ModelParser parser = new ModelParser(file);
    // In a JVM that has just started, lines() takes five times as long as indexOf.
    String lines = text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n') + "\n";
    for (int start = 0, end; (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
      parser.number++;
      parser.read(withoutComment(lines.substring(start, end)));
    }
    return parser.lines;
  }

  /** A comment starts at a {@code #} that opens the line or follows white space. */
  private static String withoutComment(String line) {
    // The advice in a heading may hold one, as in "see ticket #12".
    int hash = line.indexOf('#', line.stripLeading().startsWith("[") ? line.indexOf(']') : 0);
    while (hash > 0 && !Character.isWhitespace(line.charAt(hash - 1))) {
      hash = line.indexOf('#', hash + 1);
    }
    return (hash < 0 ? line : line.substring(0, hash)).strip();
  }

  private void read(String line) {
    if (line.isEmpty()) {
      return;
    } else if (line.charAt(0) == '[') {
      readHeading(line);
    } else if (role == null) {
      throw fault("'" + line + "' stands before any heading such as [http-call]");
    } else {
      lines.add(new ModelLine(file, number, role, label, line));
    }
  }

  private void readHeading(String line) {
    if (!line.endsWith("]")) {
      throw fault("the heading '" + line + "' has no closing ]");
    }
    String heading = line.substring(1, line.length() - 1).strip();
    int space = heading.replace('\t', ' ').indexOf(' ');
    String name = space < 0 ? heading : heading.substring(0, space);
    try {
      role = Role.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException unknown) {
      Role nearest =
          Spelling.nearest(name.toLowerCase(Locale.ROOT), List.of(Role.values()), Role::section);
      throw fault("unknown role [" + name + "]; did you mean [" + nearest.section() + "]?");
    }
    String text = heading.substring(name.length()).strip();
    label = role == Role.FORBIDDEN ? text : text.toLowerCase(Locale.ROOT);
  }

  private ModelException fault(String cause) {
    return new ModelException(file, number, cause);
  }
}
