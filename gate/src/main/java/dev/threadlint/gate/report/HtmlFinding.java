package dev.threadlint.gate.report;

import com.google.common.html.HtmlEscapers;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.verdict.Chain;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Standing;
import java.util.Locale;
import java.util.Map;

/** The markup of one finding on the HTML page. */
final class HtmlFinding {
  private HtmlFinding() {}

  static String article(JudgedFinding finding, Part part) {
    StringBuilder html = new StringBuilder(2048);
    html.append("<article id=\"f-").append(finding.fingerprint()).append('"');
    html.append(filterData(finding.rule(), part));
    html.append(" data-level=\"").append(finding.severity().word());
    html.append("\" data-standing=\"").append(finding.standing().name().toLowerCase(Locale.ROOT));
    html.append("\"><h3><span class=\"level\">")
        .append(finding.severity().word())
        .append("</span> ");
    html.append(escape(finding.message())).append("</h3><p class=\"about\">");
    html.append(ruleLink(finding.rule())).append(tag(part.name()));
    if (finding.standing() != Standing.OPEN) {
      html.append(
          tag(finding.standing() == Standing.BASELINED ? "in the baseline" : "in unchanged code"));
    }
    if (finding.fixable()) {
      html.append(tag("has an automatic fix"));
    }
    html.append("</p><p>").append(where(finding.place(), finding.member())).append("</p>");
    excerpt(html, finding);
    for (Chain chain : finding.chains()) {
      html.append("<ol class=\"chain\">");
      for (Chain.Step step : chain.steps()) {
        html.append("<li>").append(escape(step.label()));
        if (!step.code().isEmpty()) {
          html.append(" <code>").append(escape(step.code())).append("</code>");
        }
      }
      html.append("</ol>");
    }
    if (!finding.others().isEmpty()) {
      html.append("<ul class=\"others\">");
      for (JudgedFinding.Other other : finding.others()) {
        html.append("<li>Also line " + other.place().line() + ": " + escape(other.message()));
      }
      html.append("</ul>");
    }
    if (finding.isNote()) {
      html.append("<p class=\"doubt\">").append(escape(finding.doubt())).append("</p>");
    }
    return html.append("<p>")
        .append(escape(finding.advice()))
        .append("</p></article>\n")
        .toString();
  }

  private static void excerpt(StringBuilder html, JudgedFinding finding) {
    Place at = finding.place();
    html.append("<pre class=\"excerpt\">");
    int previous = 0;
    for (Map.Entry<Integer, String> line : finding.excerpt().entrySet()) {
      int number = line.getKey();
      String code = line.getValue();
      html.append("<span data-line=\"").append(number).append("\" class=\"");
      html.append(previous > 0 && number > previous + 1 ? "gap " : "");
      if (number == at.line()) {
        int start = Math.max(0, Math.min(at.column() - 1, code.length()));
        int end = at.endLine() > number ? code.length() : at.endColumn() - 1;
        end = Math.max(start, Math.min(end, code.length()));
        html.append("fault\">").append(escape(code.substring(0, start)));
        html.append("<mark>").append(escape(code.substring(start, end))).append("</mark>");
        html.append(escape(code.substring(end)));
      } else {
        html.append(role(finding, number)).append("\">");
        html.append(escape(code));
      }
      html.append("\n</span>");
      previous = number;
    }
    html.append("</pre>");
  }

  /** The style of a line other than the finding's own. */
  private static String role(JudgedFinding finding, int line) {
    for (JudgedFinding.Other other : finding.others()) {
      if (other.place().line() == line) {
        return "fault";
      }
    }
    return finding.relatedLines().contains(line) ? "related" : "";
  }

  /** The attributes by which the page's script filters findings and suppressions. */
  static String filterData(RuleId rule, Part part) {
    return " data-rule=\"" + rule.ruleName() + "\" data-module=\"" + escape(part.name()) + "\"";
  }

  static String ruleLink(RuleId rule) {
    return "<a class=\"rule\" href=\"#" + rule.ruleName() + "\">" + rule.ruleName() + "</a>";
  }

  static String where(Place at, String member) {
    return "<span class=\"path\">"
        + (escape(at.path()) + ":" + at.line() + "</span> ")
        + ("<span class=\"member\">" + escape(member) + "</span>");
  }

  private static String tag(String text) {
    return " <span class=\"tag\">" + escape(text) + "</span>";
  }

  static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }
}
