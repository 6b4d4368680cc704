package dev.threadlint.gate.report;

import com.google.common.base.Ascii;
import com.google.common.net.PercentEscaper;
import com.google.gson.stream.JsonWriter;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.pages.RulePage;
import dev.threadlint.gate.verdict.Chain;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Replacement;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * SARIF 2.1.0 with one run. Baselined and suppressed findings are left out, because GitHub shows
 * every result as an open alert.
 */
final class SarifReport implements Report {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final int LONGEST_DESCRIPTION = 1024;
  private static final PercentEscaper URI_PATH = new PercentEscaper("-._~/", false);

  private final Heading heading;

  SarifReport(Heading heading) {
    this.heading = heading;
  }

  @Override
  public String fileName() {
    return "threadlint.sarif";
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    List<JudgedFinding> findings = Outcome.reportedBy(outcomes);
    JsonWriter json = new JsonWriter(out);
    json.beginObject().name("$schema").value(SCHEMA).name("version").value("2.1.0");
    json.name("runs").beginArray().beginObject();
    tool(json, findings);
    invocation(json, outcomes);
    json.name("columnKind").value("utf16CodeUnits").name("results").beginArray();
    for (JudgedFinding finding : findings) {
      result(json, finding);
    }
    json.endArray().endObject().endArray().endObject().flush();
    out.write('\n');
  }

  private void tool(JsonWriter json, List<JudgedFinding> findings) throws IOException {
    // GitHub wants at least one rule, also for a clean run.
    Set<RuleId> rules = EnumSet.noneOf(RuleId.class);
    for (JudgedFinding finding : findings) {
      rules.add(finding.rule());
    }
    json.name("tool").beginObject().name("driver").beginObject();
    json.name("name").value("threadlint").name("version").value(heading.version());
    json.name("rules").beginArray();
    for (RuleId rule : rules.isEmpty() ? List.of(RuleId.UNBOUNDED_EXECUTOR) : rules) {
      rule(json, RulePage.of(rule));
    }
    json.endArray().endObject().endObject();
  }

  private static void rule(JsonWriter json, RulePage page) throws IOException {
    String name = page.rule().ruleName();
    String level = Severity.of(page.rule().level()).word();
    json.beginObject().name("id").value(name).name("name").value(name);
    text(json, "shortDescription", page.summary());
    text(json, "fullDescription", Ascii.truncate(page.harm(), LONGEST_DESCRIPTION, "..."));
    json.name("help").beginObject().name("text").value(page.summary() + " " + page.harm());
    json.name("markdown").value(page.markdown()).endObject();
    json.name("defaultConfiguration").beginObject().name("level").value(level).endObject();
    json.name("properties").beginObject().name("problem.severity").value(level);
    json.name("tags").beginArray().value("concurrency").value("reliability").endArray();
    json.endObject().endObject();
  }

  private void invocation(JsonWriter json, List<Outcome> outcomes) throws IOException {
    json.name("invocations").beginArray().beginObject();
    json.name("executionSuccessful").value(Verdict.on(outcomes) != Verdict.INCOMPLETE);
    json.name("toolExecutionNotifications").beginArray();
    if (!heading.summary().isEmpty()) {
      notification(json, "note", heading.summary());
    }
    for (Outcome outcome : outcomes) {
      if (outcome.problem().isPresent()) {
        notification(json, "error", outcome.problem().get());
      }
      for (String notice : outcome.notices()) {
        notification(json, "warning", outcome.part().name() + ": " + notice);
      }
    }
    json.endArray().endObject().endArray();
  }

  private static void notification(JsonWriter json, String level, String text) throws IOException {
    message(json.beginObject().name("level").value(level), text);
    json.endObject();
  }

  private static void result(JsonWriter json, JudgedFinding finding) throws IOException {
    Place at = finding.place();
    json.beginObject().name("ruleId").value(finding.rule().ruleName());
    json.name("level").value(finding.severity().word());
    message(json, finding.fullText());
    json.name("locations").beginArray().beginObject();
    physicalLocation(json, at);
    json.name("logicalLocations").beginArray().beginObject();
    json.name("fullyQualifiedName").value(finding.member()).endObject().endArray();
    json.endObject().endArray();
    json.name("partialFingerprints").beginObject();
    json.name("threadlint/v1").value(finding.fingerprint()).endObject();
    if (!finding.relatedLines().isEmpty() || !finding.others().isEmpty()) {
      json.name("relatedLocations").beginArray();
      for (int line : new TreeSet<>(finding.relatedLines())) {
        location(
            json, at.path(), line, line == finding.causeLine() ? "The cause" : "Part of the fault");
      }
      for (JudgedFinding.Other other : finding.others()) {
        physicalLocation(json.beginObject(), other.place());
        message(json, other.message());
        json.endObject();
      }
      json.endArray();
    }
    if (!finding.chains().isEmpty()) {
      json.name("codeFlows").beginArray();
      for (Chain chain : finding.chains()) {
        codeFlow(json, finding, chain);
      }
      json.endArray();
    }
    if (finding.fixable()) {
      fix(json, finding);
    }
    json.endObject();
  }

  private static void fix(JsonWriter json, JudgedFinding finding) throws IOException {
    json.name("fixes").beginArray().beginObject();
    text(json, "description", "Apply threadlint's fix for " + finding.rule().ruleName());
    json.name("artifactChanges").beginArray().beginObject();
    artifact(json, finding.place().path());
    json.name("replacements").beginArray();
    for (Replacement each : finding.fix()) {
      region(json.beginObject().name("deletedRegion"), each.place());
      text(json, "insertedContent", each.text());
      json.endObject();
    }
    json.endArray().endObject().endArray().endObject().endArray();
  }

  /** A step outside the repository stays at the last line that a viewer can open. */
  private static void codeFlow(JsonWriter json, JudgedFinding finding, Chain chain)
      throws IOException {
    String path = finding.place().path();
    int line = finding.place().line();
    json.beginObject().name("threadFlows").beginArray().beginObject();
    json.name("locations").beginArray();
    location(json.beginObject().name("location"), path, line, finding.message());
    json.endObject();
    for (Chain.Step step : chain.steps()) {
      if (step.path() != null) {
        path = step.path();
        line = step.line();
      }
      location(json.beginObject().name("location"), path, line, step.label());
      json.endObject();
    }
    json.endArray().endObject().endArray().endObject();
  }

  private static void location(JsonWriter json, String path, int line, String text)
      throws IOException {
    artifact(json.beginObject().name("physicalLocation").beginObject(), path);
    json.name("region").beginObject().name("startLine").value(line);
    message(json.endObject().endObject(), text);
    json.endObject();
  }

  private static void physicalLocation(JsonWriter json, Place at) throws IOException {
    artifact(json.name("physicalLocation").beginObject(), at.path());
    region(json.name("region"), at);
    json.endObject();
  }

  private static void artifact(JsonWriter json, String path) throws IOException {
    json.name("artifactLocation").beginObject();
    json.name("uri").value(URI_PATH.escape(path)).endObject();
  }

  private static void region(JsonWriter json, Place at) throws IOException {
    json.beginObject().name("startLine").value(at.line()).name("startColumn").value(at.column());
    json.name("endLine").value(at.endLine()).name("endColumn").value(at.endColumn()).endObject();
  }

  /** In a SARIF message, braces mark a placeholder and brackets a link. */
  private static void message(JsonWriter json, String text) throws IOException {
    text(json, "message", text.replace("{", "{{").replace("}", "}}").replace("](", "\\]("));
  }

  private static void text(JsonWriter json, String name, String text) throws IOException {
    json.name(name).beginObject().name("text").value(text).endObject();
  }
}
