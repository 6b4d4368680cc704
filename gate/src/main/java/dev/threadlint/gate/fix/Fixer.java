package dev.threadlint.gate.fix;

import static dev.threadlint.gate.verdict.Tally.count;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Mends the sources of one part. After each round of edits the part is analysed again. That proves
 * that the edited files compile, and brings up the fixes that overlapped, so a second run finds
 * nothing to do.
 */
public final class Fixer {
  /** Far more than fixes ever nest; it only ends a fix that does not mend its finding. */
  private static final int MOST_ROUNDS = 25;

  /** Analyses the part's sources as they are now. */
  public interface Analysis {
    /** Fails if a source does not compile. */
    ModuleResult run() throws AnalysisException;
  }

  private final Analysis analysis;
  private final Charset encoding;
  private final Repository repository;
  private final Console console;
  private final Set<Path> leftAlone = new HashSet<>();

  /** A fixer for sources in an encoding. */
  public Fixer(Analysis analysis, Charset encoding, Repository repository, Console console) {
    this.analysis = analysis;
    this.encoding = encoding;
    this.repository = repository;
    this.console = console;
  }

  /** Changes nothing, and gives the first round of edits as a unified diff. */
  public byte[] preview() throws AnalysisException, IOException {
    ModuleResult result = analysis.run();
    ByteArrayOutputStream diff = new ByteArrayOutputStream();
    int mended = 0;
    for (Rewrite rewrite : rewrites(result)) {
      diff.writeBytes(rewrite.diff(repository.pathOf(rewrite.file())));
      mended += rewrite.mended().size();
    }
    int overlapping = fixable(result).size() - mended;
    console.info(
        "threadlint would fix "
            + count(mended, "finding")
            + (overlapping > 0 ? ", then look again at " + overlapping + " that overlap" : ""));
    return diff.toByteArray();
  }

  /** Edits the sources. A file that would not compile afterwards is left as it was. */
  public void fix() throws AnalysisException, IOException {
    ModuleResult result = analysis.run();
    int mended = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Rewrite> rewrites = rewrites(result);
      if (rewrites.isEmpty()) {
        break;
      }
      try {
        result = applyAndAnalyse(rewrites);
        mended += announce(rewrites);
      } catch (AnalysisException someFileBroke) {
        for (Rewrite rewrite : rewrites) {
          try {
            result = applyAndAnalyse(List.of(rewrite));
            mended += announce(List.of(rewrite));
          } catch (AnalysisException e) {
            leaveAlone(rewrite, "it could not be analysed once fixed: " + e.getMessage());
          }
        }
      }
    }
    int left = shown(result).size();
    console.info("threadlint fixed " + count(mended, "finding") + "; " + left + " left for you");
  }

  private ModuleResult applyAndAnalyse(List<Rewrite> rewrites)
      throws AnalysisException, IOException {
    List<Rewrite> unproven = new ArrayList<>();
    try {
      for (Rewrite rewrite : rewrites) {
        rewrite.apply();
        unproven.add(rewrite);
      }
      ModuleResult result = analysis.run();
      unproven.clear();
      return result;
    } finally {
      for (Rewrite rewrite : unproven) {
        rewrite.undo();
      }
    }
  }

  private List<Rewrite> rewrites(ModuleResult result) throws IOException {
    Map<String, List<Finding>> byFile = new TreeMap<>();
    for (Finding finding : fixable(result)) {
      byFile.computeIfAbsent(finding.location().file(), file -> new ArrayList<>()).add(finding);
    }
    List<Rewrite> rewrites = new ArrayList<>();
    for (Map.Entry<String, List<Finding>> file : byFile.entrySet()) {
      Rewrite rewrite = new Rewrite(Path.of(file.getKey()), encoding, file.getValue());
      Path backup = SourceWriter.backupOf(rewrite.file());
      if (Files.exists(backup)) {
        leaveAlone(
            rewrite,
            "an interrupted fix left its old text in "
                + backup.getFileName()
                + ". Compare the two, and delete that copy");
      } else if (!Files.isWritable(rewrite.file())) {
        leaveAlone(rewrite, "it is read-only");
      } else if (rewrite.keepsEncoding()) {
        rewrites.add(rewrite);
      } else {
        leaveAlone(rewrite, "writing it as " + encoding + " would change other bytes too");
      }
    }
    return rewrites;
  }

  /** A fault that is only suspected is no reason to edit a file. */
  private static List<Finding> shown(ModuleResult result) {
    return result.files().stream()
        .flatMap(file -> file.findings().stream())
        .filter(each -> !each.isNote())
        .toList();
  }

  private List<Finding> fixable(ModuleResult result) {
    return shown(result).stream()
        .filter(each -> !each.fix().isEmpty())
        .filter(each -> !leftAlone.contains(Path.of(each.location().file())))
        .toList();
  }

  private int announce(List<Rewrite> rewrites) {
    int mended = 0;
    for (Rewrite rewrite : rewrites) {
      for (Finding finding : rewrite.mended()) {
        String where = repository.pathOf(rewrite.file()) + ":" + finding.location().line();
        console.info("Fixed " + where + " [" + finding.rule().ruleName() + "]");
        mended++;
      }
    }
    return mended;
  }

  private void leaveAlone(Rewrite rewrite, String reason) {
    leftAlone.add(rewrite.file());
    console.warn("Left " + repository.pathOf(rewrite.file()) + " as it is, because " + reason);
  }
}
