package dev.threadlint.gate.verdict;

import dev.threadlint.checks.finding.Edit;
import dev.threadlint.gate.checkout.SourceText;
import java.io.Serializable;
import java.util.List;

/** One edit of a fix: the text that takes the place of a stretch, which may be empty. */
public record Replacement(Place place, String text) implements Serializable {
  static Replacement of(Edit edit, SourceText file) {
    List<String> toStart = linesBefore(edit.start(), file);
    List<String> toEnd = linesBefore(edit.end(), file);
    return new Replacement(
        new Place(file.path(), toStart.size(), column(toStart), toEnd.size(), column(toEnd)),
        edit.replacementIn(file.content()));
  }

  private static List<String> linesBefore(int offset, SourceText file) {
    return List.of(file.content().substring(0, offset).split("\r\n?|\n", -1));
  }

  private static int column(List<String> lines) {
    return lines.get(lines.size() - 1).length() + 1;
  }
}
