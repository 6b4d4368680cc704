package dev.threadlint.gate.verdict;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.changes.EditedMembers;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells a branch's findings from the others. A finding is the branch's if it edited the enclosing
 * member, another member that makes the fault, or a member of the call chain.
 */
final class Touches {
  private final Branch branch;
  private final SourceFiles sources;
  private final Map<String, EditedMembers> byPath = new HashMap<>();

  Touches(Branch branch, SourceFiles sources) {
    this.branch = branch;
    this.sources = sources;
  }

  boolean has(Finding finding) throws IOException, AnalysisException {
    String own = sources.at(finding.location().file()).path();
    boolean touched = !branch.tracks(own) || isEdited(own, finding.location().line());
    for (int line : finding.relatedLines()) {
      touched = touched || isEdited(own, line);
    }
    for (List<Hop> chain : finding.chains()) {
      for (Hop hop : chain) {
        touched = touched || isEdited(hop);
      }
    }
    return touched;
  }

  private boolean isEdited(Hop hop) throws IOException, AnalysisException {
    String source = hop.source();
    if (source == null) {
      return false;
    }
    SourceText file = sources.find(source).orElse(null);
    for (String path : file == null ? branch.changedInAnyRoot(source) : List.of(file.path())) {
      if (isEdited(path, hop.line())) {
        return true;
      }
    }
    return false;
  }

  private boolean isEdited(String path, int line) throws IOException, AnalysisException {
    if (!branch.changed(path)) {
      return false;
    }
    EditedMembers edited = byPath.get(path);
    if (edited == null) {
      edited =
          new EditedMembers(
              sources.decode(path, branch.before(path)).text(), sources.inRepository(path).text());
      byPath.put(path, edited);
    }
    return edited.include(line);
  }
}
