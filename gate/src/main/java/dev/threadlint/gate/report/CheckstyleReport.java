package dev.threadlint.gate.report;

import com.google.common.xml.XmlEscapers;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Place;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checkstyle's XML, which Jenkins, reviewdog and many others read. */
final class CheckstyleReport implements Report {
  @Override
  public String fileName() {
    return "checkstyle.xml";
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    Map<String, StringBuilder> files = new LinkedHashMap<>();
    for (Outcome outcome : outcomes) {
      if (outcome.problem().isPresent()) {
        Place pom = new Place(outcome.part().pom(), 1, 1, 1, 1);
        add(files, pom, "error", outcome.problem().get(), NOT_ANALYSED);
      }
      for (JudgedFinding each : outcome.reported()) {
        String severity = each.isNote() ? "info" : each.severity().word();
        add(files, each.place(), severity, each.fullText(), each.rule().ruleName());
      }
    }
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<checkstyle version=\"8.0\">\n");
    for (Map.Entry<String, StringBuilder> file : files.entrySet()) {
      out.write("<file name=\"" + escape(file.getKey()) + "\">\n" + file.getValue() + "</file>\n");
    }
    out.write("</checkstyle>\n");
  }

  private static void add(
      Map<String, StringBuilder> files, Place at, String severity, String message, String rule) {
    files
        .computeIfAbsent(at.path(), path -> new StringBuilder())
        .append("<error line=\"" + at.line() + "\" column=\"" + at.column())
        .append("\" severity=\"" + severity + "\" message=\"" + escape(message))
        .append("\" source=\"" + rule + "\"/>\n");
  }

  private static String escape(String text) {
    return XmlEscapers.xmlAttributeEscaper().escape(text.replace("\r", ""));
  }
}
