package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.checkout.SourceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of the user's that a frame lies in.
 *
 * @param source its path below a source root
 * @param text null if only its classes are there
 * @param level that of the rule in its module
 * @param findings the static ones of a rule that is about a monitor
 * @param suppressions those of {@code PinnedVirtualThread}
 */
record OwnFile(
    String source,
    @Nullable SourceText text,
    Level level,
    List<Finding> findings,
    List<Suppression> suppressions) {

  /** The path from the repository's root; without a source, that from a source root. */
  String path() {
    return text != null ? text.path() : source;
  }

  @Nullable Finding findingAt(int line) {
    for (Finding finding : findings) {
      if (finding.location().line() == line) {
        return finding;
      }
    }
    return null;
  }

  /** The innermost suppression whose declaration holds a line. */
  @Nullable Suppression suppressionAt(int line) {
    Suppression innermost = null;
    for (Suppression each : suppressions) {
      if (each.firstLine() <= line
          && line <= each.lastLine()
          && (innermost == null || each.firstLine() > innermost.firstLine())) {
        innermost = each;
      }
    }
    return innermost;
  }
}
