package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A folder such as {@code target/threadlint}, as far as it holds reports. */
public final class ReportFolder {
  private static final String STAMP = "reports.stamp";

  private final Path folder;
  private final Heading heading;
  private final List<Report> reports;

  /** Touches nothing yet. */
  public ReportFolder(Path folder, Heading heading) {
    this.folder = folder;
    this.heading = heading;
    this.reports =
        List.of(
            new SarifReport(heading),
            new GitLabReport(),
            new CheckstyleReport(),
            new MarkdownReport(heading.summary(), Integer.MAX_VALUE),
            new HtmlReport(heading),
            new LeftOutList());
  }

  /** The usual folder below a build directory. */
  public static Path below(Path buildDirectory) {
    return buildDirectory.resolve("threadlint");
  }

  /** The list of the source files whose findings are not reported. */
  public Path leftOutList() {
    return folder.resolve(LeftOutList.FILE_NAME);
  }

  /** The report for people to open. */
  public Path page() {
    return folder.resolve(HtmlReport.FILE_NAME);
  }

  /** Makes every report say what the outcomes say. Reports that already do are only touched. */
  public void write(List<Outcome> outcomes) throws IOException {
    Path stamp = folder.resolve(STAMP);
    String inputs = Stamp.ofData(List.of(heading, outcomes));
    if (Files.exists(stamp) && Arrays.equals(Files.readAllBytes(stamp), stamp(inputs))) {
      for (Path file : files()) {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      }
      return;
    }
    // If writing stops half way, no old report must be left among the new ones.
    clear();
    Files.createDirectories(folder);
    for (Report report : reports) {
      StringWriter text = new StringWriter();
      report.write(outcomes, text);
      AtomicFile.write(folder.resolve(report.fileName()), text.toString().getBytes(UTF_8));
    }
    Files.write(stamp, stamp(inputs));
  }

  /** Removes the reports, and nothing else. */
  public void clear() throws IOException {
    Files.deleteIfExists(folder.resolve(STAMP));
    for (Path file : files()) {
      Files.deleteIfExists(file);
    }
  }

  private byte[] stamp(String inputs) throws IOException {
    return (inputs + " " + Stamp.ofFiles(files())).getBytes(UTF_8);
  }

  private List<Path> files() {
    List<Path> files = new ArrayList<>();
    for (Report report : reports) {
      files.add(folder.resolve(report.fileName()));
    }
    return files;
  }
}
