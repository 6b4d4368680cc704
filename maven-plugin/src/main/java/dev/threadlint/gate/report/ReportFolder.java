package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.verdict.Outcome;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder {@code target/threadlint}, as far as it holds reports. */
public final class ReportFolder {
  private final Path folder;
  private final List<Report> reports;

  /** The folder below a build directory, for reports that name this version of threadlint. */
  public ReportFolder(Path buildDirectory, String version) {
    this.folder = buildDirectory.resolve("threadlint");
    this.reports =
        List.of(
            new SarifReport(version),
            new GitLabReport(),
            new CheckstyleReport(),
            new MarkdownReport(Integer.MAX_VALUE),
            new HtmlReport(version));
  }

  /** The report for people to open. */
  public Path page() {
    return folder.resolve(HtmlReport.FILE_NAME);
  }

  /** Replaces every report. */
  public void write(List<Outcome> outcomes) throws IOException {
    // If writing stops half way, no old report must be left among the new ones.
    clear();
    Files.createDirectories(folder);
    for (Report report : reports) {
      CharArrayWriter text = new CharArrayWriter();
      report.write(outcomes, text);
      AtomicFile.write(folder.resolve(report.fileName()), text.toString().getBytes(UTF_8));
    }
  }

  /** Removes the reports, and nothing else. */
  public void clear() throws IOException {
    for (Report report : reports) {
      Files.deleteIfExists(folder.resolve(report.fileName()));
    }
  }
}
