package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Standing;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Inline annotations and the job summary of a build that runs on GitHub Actions. */
public final class GitHubActions {
  /** A summary over 1 MiB is dropped whole, and a character takes up to three bytes. */
  private static final int SUMMARY_CHARACTERS = 100_000;

  private GitHubActions() {}

  /** Publishes the outcomes if the environment is that of GitHub Actions. */
  public static void publish(List<Outcome> outcomes, Map<String, String> environment)
      throws IOException {
    // Maven 4 and mvnd put a prefix on what goes to System.out. The process's own output has none,
    // but that of a daemon does not reach the runner.
    System.out.flush();
    boolean daemon = System.getProperty("mvnd.home") != null;
    publish(
        outcomes,
        environment,
        daemon ? System.out : new FileOutputStream(FileDescriptor.out),
        daemon);
  }

  /** The same through a stream of the build tool's, whose lines may get a prefix. */
  public static void publish(
      List<Outcome> outcomes, Map<String, String> environment, OutputStream out, boolean prefixed)
      throws IOException {
    if (!"true".equals(environment.get("GITHUB_ACTIONS"))) {
      return;
    }
    StringBuilder commands = new StringBuilder();
    for (Annotation each : annotations(outcomes)) {
      commands.append('\n').append(prefixed ? each.afterPrefix() : each.atLineStart());
    }
    if (commands.length() > 0) {
      out.write(commands.append('\n').toString().getBytes(UTF_8));
      out.flush();
    }
    String summary = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (!summary.isEmpty()) {
      StringWriter text = new StringWriter().append('\n');
      new MarkdownReport("", SUMMARY_CHARACTERS).write(outcomes, text);
      Files.write(
          Path.of(summary),
          text.toString().getBytes(UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  private static List<Annotation> annotations(List<Outcome> outcomes) {
    List<JudgedFinding> open = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        if (finding.standing() == Standing.OPEN
            && (!finding.isNote() || outcome.failOn() == FailOn.NOTE)) {
          open.add(finding);
        }
      }
    }
    open.sort(JudgedFinding::worstFirst);
    List<Annotation> annotations = new ArrayList<>();
    for (JudgedFinding finding : open) {
      annotations.add(Annotation.of(finding));
    }
    // Only ten errors are shown, and these can be many when a build stops early.
    for (Outcome outcome : outcomes) {
      if (outcome.problem().isPresent()) {
        annotations.add(
            new Annotation("error", Map.of("title", "threadlint"), outcome.problem().get()));
      }
    }
    return annotations;
  }
}
