package dev.threadlint.gate.report;

import static dev.threadlint.gate.report.HtmlFinding.escape;
import static dev.threadlint.gate.verdict.Tally.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.pages.RulePage;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Tally;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One page that needs no other file and no network, and is whole without its script. */
final class HtmlReport implements Report {
  static final String FILE_NAME = "threadlint.html";

  private final Heading heading;

  HtmlReport(Heading heading) {
    this.heading = heading;
  }

  @Override
  public String fileName() {
    return FILE_NAME;
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    String verdict = Verdict.titleOf(outcomes);
    out.write(
        """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        """);
    out.write("<title>" + escape(heading.project()) + " - threadlint: " + verdict + "</title>\n");
    out.write("<style>\n" + resource("report.css") + "</style></head><body>\n");
    header(outcomes, verdict, out);
    out.write("<main>\n");
    messages(outcomes, out);
    out.write("<section id=\"counts\">");
    table(CountsTable.byRule(outcomes), "rule", out);
    table(CountsTable.byModule(outcomes), "module", out);
    out.write("</section>\n");
    out.write(
        resource("filters.html")
            .formatted(
                CountsTable.kindOfParts(outcomes),
                CountsTable.kindOfParts(outcomes).toLowerCase(Locale.ROOT)));
    findings(outcomes, out);
    ledger(outcomes, out);
    lists(outcomes, out);
    rules(outcomes, out);
    out.write("</main><footer>threadlint " + escape(heading.version()) + "</footer>\n");
    out.write("<script>\n" + resource("report.js") + "</script></body></html>\n");
  }

  private void header(List<Outcome> outcomes, String verdict, Writer out) throws IOException {
    int sources = 0;
    for (Outcome outcome : outcomes) {
      sources += outcome.sources();
    }
    String style = Verdict.on(outcomes) == Verdict.PASSED ? "passed" : "failed";
    out.write(
        "<header class=\"" + (verdict.equals(Verdict.NONE) ? "unjudged" : style) + "\"><div>");
    out.write("<h1>" + escape(heading.project()) + " <span>" + verdict + "</span></h1>");
    out.write("<p class=\"counts\">" + Tally.of(outcomes).inWords() + "</p><p>");
    out.write(
        heading.summary().isEmpty()
            ? "threadlint analysed " + count(sources, "source file") + "."
            : escape(heading.summary()));
    out.write("</p><p>");
    if (!heading.commit().isEmpty()) {
      out.write("Commit <code>" + escape(heading.commit()) + "</code> &middot; ");
    }
    out.write("<time>" + heading.day() + "</time></p></div>");
    out.write(
        """
        <nav><a href="#findings">Findings</a><a href="#suppressions">Suppressions</a>\
        <a href="#rules">Rules</a></nav></header>
        """);
  }

  private static void messages(List<Outcome> outcomes, Writer out) throws IOException {
    for (Outcome outcome : outcomes) {
      if (outcome.problem().isPresent()) {
        out.write("<p class=\"banner error\">" + escape(outcome.problem().get()) + "</p>\n");
      }
      for (String notice : outcome.notices()) {
        String text = outcome.part().name() + ": " + notice;
        out.write("<p class=\"banner warning\">" + escape(text) + "</p>\n");
      }
    }
  }

  private static void table(CountsTable table, String filter, Writer out) throws IOException {
    if (table.rows().isEmpty()) {
      return;
    }
    out.write("<div class=\"panel\"><table data-filter=\"" + filter);
    out.write(
        "\"><thead><tr><th>" + table.title() + "<th>" + String.join("<th>", table.headings()));
    out.write("</thead><tbody>\n");
    for (Map.Entry<String, List<Integer>> row : table.rows().entrySet()) {
      out.write("<tr><th><button type=\"button\">" + escape(row.getKey()) + "</button>");
      for (int count : row.getValue()) {
        out.write(count == 0 ? "<td class=\"zero\">0" : "<td>" + count);
      }
      out.write('\n');
    }
    out.write("</tbody></table></div>");
  }

  private static void findings(List<Outcome> outcomes, Writer out) throws IOException {
    out.write("<section id=\"findings\"><h2>Findings <small></small></h2>\n");
    List<Article> articles = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        articles.add(new Article(finding, outcome.part()));
      }
    }
    Collections.sort(articles);
    for (Article article : articles) {
      out.write(HtmlFinding.article(article.finding(), article.part()));
    }
    out.write((articles.isEmpty() ? "<p class=\"none\">None.</p>" : "") + "</section>\n");
  }

  /** Notes come last. Before and among them, what is open comes first, and then the worst. */
  private record Article(JudgedFinding finding, Part part) implements Comparable<Article> {
    @Override
    public int compareTo(Article other) {
      int order = Boolean.compare(finding.isNote(), other.finding.isNote());
      order = order != 0 ? order : finding.standing().compareTo(other.finding.standing());
      return order != 0 ? order : JudgedFinding.worstFirst(finding, other.finding);
    }
  }

  private static void ledger(List<Outcome> outcomes, Writer out) throws IOException {
    StringBuilder rows = new StringBuilder();
    for (Outcome outcome : outcomes) {
      for (LedgerEntry entry : outcome.suppressions()) {
        rows.append("<tr" + HtmlFinding.filterData(entry.rule(), outcome.part()) + ">")
            .append("<td>" + HtmlFinding.ruleLink(entry.rule()))
            .append("<td>" + HtmlFinding.where(entry.place(), entry.member()))
            .append("<td class=\"reason\">" + escape(entry.reason()))
            .append(
                "<td class=\"until\">" + (entry.until() == null ? "never" : escape(entry.until())))
            .append("<td>" + entry.covered() + "\n");
      }
    }
    out.write("<section id=\"suppressions\"><h2>Suppressions <small></small></h2>\n");
    out.write(
        rows.length() == 0
            ? "<p class=\"none\">None.</p>"
            : "<div class=\"panel\"><table><thead><tr><th>Rule<th>Where<th>Reason<th>Expires"
                + ("<th>Hides</thead><tbody>\n" + rows + "</tbody></table></div>"));
    out.write("</section>\n");
  }

  private static void lists(List<Outcome> outcomes, Writer out) throws IOException {
    List<String> growth = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      for (String entry : outcome.baselineGrowth()) {
        growth.add(outcome.part().name() + ": " + entry);
      }
      leftOut.addAll(outcome.leftOut());
    }
    list("Added to the baseline by this branch", growth, out);
    list("Files that are left out", leftOut, out);
  }

  private static void list(String heading, List<String> items, Writer out) throws IOException {
    if (items.isEmpty()) {
      return;
    }
    out.write("<section><h2>" + heading + "</h2><details class=\"panel\"><summary>");
    out.write(items.size() + " in all</summary><ul>\n");
    for (String item : items) {
      out.write("<li>" + escape(item) + "\n");
    }
    out.write("</ul></details></section>\n");
  }

  private static void rules(List<Outcome> outcomes, Writer out) throws IOException {
    Set<RuleId> rules = Tally.byRule(outcomes).keySet();
    out.write("<section id=\"rules\"><h2>Rules</h2>\n");
    for (RuleId rule : rules) {
      RulePage page = RulePage.of(rule);
      out.write("<details class=\"panel\" id=\"" + rule.ruleName() + "\"><summary><b>");
      out.write(rule.ruleName() + "</b> " + escape(page.summary()) + "</summary>");
      out.write("<div class=\"page\">" + page.html() + "</div></details>\n");
    }
    out.write(
        (rules.isEmpty() ? "<p class=\"none\">No rule has a finding.</p>" : "") + "</section>");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
