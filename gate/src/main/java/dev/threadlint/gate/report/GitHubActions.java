package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Standing;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Inline annotations and the job summary of a build that runs on GitHub Actions. */
public final class GitHubActions {
  /** A summary over 1 MiB is dropped whole, and a character takes up to three bytes. */
  private static final int SUMMARY_CHARACTERS = 100_000;

  private GitHubActions() {}

  /**
   * Publishes the outcomes if the environment is that of GitHub Actions.
   *
   * @param out standard output itself: a logger's prefix would spoil the commands
   */
  public static void publish(
      List<Outcome> outcomes, Map<String, String> environment, PrintStream out) throws IOException {
    if (!"true".equals(environment.get("GITHUB_ACTIONS"))) {
      return;
    }
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        if (finding.standing() == Standing.OPEN) {
          out.println(annotation(finding));
        }
      }
    }
    // Only ten errors are shown, and these can be many when a build stops early.
    for (Outcome outcome : outcomes) {
      outcome.problem().ifPresent(text -> out.println("::error title=threadlint::" + data(text)));
    }
    out.flush();
    String summary = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (!summary.isEmpty()) {
      StringWriter text = new StringWriter().append('\n');
      new MarkdownReport(SUMMARY_CHARACTERS).write(outcomes, text);
      Files.write(
          Path.of(summary),
          text.toString().getBytes(UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  private static String annotation(JudgedFinding finding) {
    Place at = finding.place();
    return "::"
        + finding.severity()
        + (" file=" + data(at.path()).replace(":", "%3A").replace(",", "%2C"))
        + (",line=" + at.line() + ",endLine=" + at.endLine())
        + (at.line() == at.endLine() ? ",col=" + at.column() + ",endColumn=" + at.endColumn() : "")
        + (",title=" + finding.rule().ruleName())
        + ("::" + data(finding.fullText()));
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }
}
