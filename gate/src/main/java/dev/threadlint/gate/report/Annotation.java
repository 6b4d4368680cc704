package dev.threadlint.gate.report;

import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Place;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** A workflow command that makes GitHub Actions show a message beside the code. */
record Annotation(String level, Map<String, Object> properties, String message) {
  static Annotation of(JudgedFinding finding) {
    Place at = finding.place();
    Map<String, Object> properties = new LinkedHashMap<>();
    properties.put("file", at.path());
    properties.put("line", at.line());
    properties.put("endLine", at.endLine());
    if (at.line() == at.endLine()) {
      properties.put("col", at.column());
      properties.put("endColumn", at.endColumn());
    }
    properties.put("title", finding.rule().ruleName());
    String level = finding.isNote() ? "notice" : finding.severity().word();
    return new Annotation(level, properties, finding.fullText());
  }

  /** The form that the runner takes at the start of a line only. */
  String atLineStart() {
    return "::" + head(",", ":", "%3A", "%2C") + "::" + data();
  }

  /** The older form, which the runner also takes after a logger's prefix. */
  String afterPrefix() {
    return "##[" + head(";", "]", "%5D", "%3B") + "]" + data();
  }

  private String head(String separator, String end, String escapedEnd, String escapedSeparator) {
    StringJoiner head = new StringJoiner(separator, level + " ", "");
    for (Map.Entry<String, Object> property : properties.entrySet()) {
      String value = escape(String.valueOf(property.getValue()));
      head.add(
          property.getKey()
              + "="
              + value.replace(end, escapedEnd).replace(separator, escapedSeparator));
    }
    return head.toString();
  }

  private String data() {
    return escape(LogText.inert(message).replace("\r", ""));
  }

  private static String escape(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }
}
