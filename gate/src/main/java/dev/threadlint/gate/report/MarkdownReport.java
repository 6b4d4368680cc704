package dev.threadlint.gate.report;

import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Standing;
import dev.threadlint.gate.verdict.Tally;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A summary for a job's page or a comment on a pull request. */
final class MarkdownReport implements Report {
  private static final Escaper TEXT = textEscaper();

  private final String summary;
  private final int budget;

  /** A report that leaves out what does not fit in about this many characters. */
  MarkdownReport(String summary, int budget) {
    this.summary = summary;
    this.budget = budget;
  }

  @Override
  public String fileName() {
    return "threadlint.md";
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    List<String> blocks = new ArrayList<>();
    blocks.add("## threadlint: " + Verdict.titleOf(outcomes) + "\n\n");
    blocks.add(Tally.of(outcomes).inWords() + "\n\n");
    if (!summary.isEmpty()) {
      blocks.add(TEXT.escape(summary) + "\n\n");
    }
    for (Outcome outcome : outcomes) {
      if (outcome.problem().isPresent()) {
        blocks.add("> " + TEXT.escape(outcome.problem().get().strip()) + "\n\n");
      }
      for (String notice : outcome.notices()) {
        blocks.add("> " + TEXT.escape(outcome.part().name() + ": " + notice) + "\n\n");
      }
    }
    blocks.add(table(CountsTable.byRule(outcomes)));
    blocks.add(table(CountsTable.byModule(outcomes)));
    List<JudgedFinding> reported = Outcome.reportedBy(outcomes);
    section(blocks, "Errors", findings(reported, Standing.OPEN, Severity.ERROR));
    section(blocks, "Added to the baseline by this branch", baselineGrowth(outcomes));
    section(blocks, "Warnings", findings(reported, Standing.OPEN, Severity.WARNING));
    section(blocks, "Notes", findings(reported, Standing.OPEN, Severity.NOTE));
    section(
        blocks, "Errors in unchanged code", findings(reported, Standing.UNTOUCHED, Severity.ERROR));
    section(
        blocks,
        "Warnings in unchanged code",
        findings(reported, Standing.UNTOUCHED, Severity.WARNING));
    section(
        blocks, "Notes in unchanged code", findings(reported, Standing.UNTOUCHED, Severity.NOTE));
    section(blocks, "Suppressions", suppressions(outcomes));
    int left = budget;
    for (String block : blocks) {
      left -= block.length();
      if (left < 0) {
        out.write("\nThe rest does not fit here. See `" + HtmlReport.FILE_NAME + "`.\n");
        return;
      }
      out.write(block);
    }
  }

  private static void section(List<String> blocks, String heading, List<String> items) {
    if (!items.isEmpty()) {
      blocks.add("### " + heading + "\n\n");
      blocks.addAll(items);
      blocks.add("\n");
    }
  }

  private static String table(CountsTable table) {
    if (table.rows().isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder("| " + table.title() + " | ");
    text.append(String.join(" | ", table.headings())).append(" |\n|---|");
    text.append("--:|".repeat(table.headings().size())).append('\n');
    for (Map.Entry<String, List<Integer>> row : table.rows().entrySet()) {
      text.append("| ").append(TEXT.escape(row.getKey())).append(" |");
      for (int count : row.getValue()) {
        text.append(' ').append(count).append(" |");
      }
      text.append('\n');
    }
    return text + "\n";
  }

  private static List<String> findings(
      List<JudgedFinding> reported, Standing standing, Severity severity) {
    List<String> items = new ArrayList<>();
    for (JudgedFinding finding : reported) {
      if (finding.standing() == standing && finding.severity() == severity) {
        List<String> lines = finding.details();
        lines.add(0, finding.message());
        items.add(item(finding.rule(), finding.place(), lines));
      }
    }
    return items;
  }

  private static List<String> baselineGrowth(List<Outcome> outcomes) {
    List<String> items = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      for (String entry : outcome.baselineGrowth()) {
        items.add("- " + TEXT.escape(outcome.part().name() + ": " + entry) + "\n");
      }
    }
    return items;
  }

  private static List<String> suppressions(List<Outcome> outcomes) {
    List<String> items = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      for (LedgerEntry entry : outcome.suppressions()) {
        String expiry = entry.until() == null ? "No expiry" : "Until " + entry.until();
        items.add(item(entry.rule(), entry.place(), List.of(expiry + ": " + entry.reason())));
      }
    }
    return items;
  }

  private static String item(RuleId rule, Place at, List<String> lines) {
    StringBuilder item = new StringBuilder("- **").append(rule.ruleName()).append("** ");
    item.append(TEXT.escape(at.path())).append(':').append(at.line());
    for (String line : lines) {
      item.append("<br>").append(TEXT.escape(line));
    }
    return item.append('\n').toString();
  }

  /** Text never starts a line of the file, so only inline markup needs escaping. */
  private static Escaper textEscaper() {
    Escapers.Builder escapes = Escapers.builder();
    for (char markup : new char[] {'\\', '`', '*', '_', '[', ']', '|', '~', '$'}) {
      escapes.addEscape(markup, "\\" + markup);
    }
    for (char control = 0; control < ' '; control++) {
      escapes.addEscape(control, " ");
    }
    // The joiner keeps "@Async" from calling on a user of that name.
    return escapes
        .addEscape('\n', "<br>")
        .addEscape('<', "&lt;")
        .addEscape('&', "&amp;")
        .addEscape('@', "@&#8288;")
        .build();
  }
}
