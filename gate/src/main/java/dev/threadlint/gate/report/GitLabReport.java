package dev.threadlint.gate.report;

import com.google.gson.stream.JsonWriter;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** GitLab's Code Quality report. */
final class GitLabReport implements Report {
  @Override
  public String fileName() {
    return "gl-code-quality.json";
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    JsonWriter json = new JsonWriter(out).beginArray();
    for (Outcome outcome : outcomes) {
      // Without this entry, a merge request would show all of the part's findings as fixed.
      if (outcome.problem().isPresent()) {
        json.beginObject().name("check_name").value(NOT_ANALYSED);
        json.name("description").value(outcome.problem().get());
        json.name("fingerprint").value(NOT_ANALYSED + ":" + outcome.part().id());
        close(json.name("severity").value("blocker"), outcome.part().pom(), 1);
      }
    }
    for (JudgedFinding finding : Outcome.reportedBy(outcomes)) {
      json.beginObject().name("check_name").value(finding.rule().ruleName());
      json.name("description").value(finding.fullText());
      json.name("fingerprint").value(finding.fingerprint());
      json.name("severity").value(severity(finding.severity()));
      close(json, finding.place().path(), finding.place().line());
    }
    json.endArray().flush();
    out.write('\n');
  }

  private static String severity(Severity severity) {
    return switch (severity) {
      case ERROR -> "critical";
      case WARNING -> "minor";
      case NOTE -> "info";
    };
  }

  private static void close(JsonWriter json, String path, int line) throws IOException {
    json.name("location").beginObject().name("path").value(path);
    json.name("lines").beginObject().name("begin").value(line).endObject();
    json.endObject().endObject();
  }
}
