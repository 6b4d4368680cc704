package dev.threadlint.gate.verdict;

import dev.threadlint.checks.finding.Location;
import dev.threadlint.gate.checkout.SourceText;
import java.io.Serializable;

/** A stretch of a file whose path counts from the repository's root; otherwise as a location. */
public record Place(String path, int line, int column, int endLine, int endColumn)
    implements Serializable {
  static Place of(SourceText file, Location at) {
    return new Place(file.path(), at.line(), at.column(), at.endLine(), at.endColumn());
  }
}
