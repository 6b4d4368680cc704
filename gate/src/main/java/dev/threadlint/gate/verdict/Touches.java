package dev.threadlint.gate.verdict;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.changes.ChangedLines;
import dev.threadlint.gate.changes.Declarations;
import dev.threadlint.gate.changes.Deletion;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells the findings that a branch may have caused from those that it left alone. */
final class Touches {
  private final ChangedLines changes;
  private final SourceFiles sources;
  private final Map<String, Declarations> parsed = new HashMap<>();

  Touches(ChangedLines changes, SourceFiles sources) {
    this.changes = changes;
    this.sources = sources;
  }

  boolean has(Finding finding) throws IOException {
    return hasChangedLine(finding) || hasDeletion(finding);
  }

  private boolean hasChangedLine(Finding finding) throws IOException {
    SourceText own = sources.at(finding.location().file());
    boolean touched = !changes.tracks(own.path()) || isChanged(own, finding.location().line());
    for (int line : finding.relatedLines()) {
      touched |= isChanged(own, line);
    }
    for (List<Hop> chain : finding.chains()) {
      for (Hop hop : chain) {
        String source = hop.source();
        if (source != null && !touched) {
          SourceText file = sources.find(source).orElse(null);
          touched =
              file == null ? changes.hasInAnyRoot(source, hop.line()) : isChanged(file, hop.line());
        }
      }
    }
    return touched;
  }

  /** Where git numbers the lines otherwise than javac, any of them may be the one that changed. */
  private boolean isChanged(SourceText file, int line) {
    return file.hasLoneReturn() ? changes.hasAny(file.path()) : changes.has(file.path(), line);
  }

  private boolean hasDeletion(Finding finding) throws IOException {
    SourceText file = sources.at(finding.location().file());
    for (Deletion deletion : changes.deletionsIn(file.path())) {
      Declarations declarations = parsed.get(file.path());
      if (declarations == null) {
        declarations = new Declarations(file.text());
        parsed.put(file.path(), declarations);
      }
      if (declarations.bearsOn(deletion, finding)) {
        return true;
      }
    }
    return false;
  }
}
