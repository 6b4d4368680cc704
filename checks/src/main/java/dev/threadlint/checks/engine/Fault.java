package dev.threadlint.checks.engine;

import com.sun.source.util.TreePath;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Hop;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A finding while its rule is still adding to it. */
public final class Fault {
  final RuleId rule;
  final TreePath path;
  final String subject;
  final String message;
  final String remedy;
  final List<List<Hop>> chains = new ArrayList<>();
  final SortedSet<Integer> relatedLines = new TreeSet<>();
  List<Edit> fix = List.of();

  Fault(RuleId rule, TreePath path, String subject, String message, String remedy) {
    this.rule = rule;
    this.path = path;
    this.subject = subject;
    this.message = message;
    this.remedy = remedy;
  }

  /** Adds a chain of calls as evidence. One hop says nothing that the source line does not. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  public Fault via(List<Hop> chain) {
    if (chain.size() > 1 || (chain.size() == 1 && chain.get(0).source() != null)) {
      chains.add(chain);
    }
    return this;
  }

  /** Adds another line of the file that makes the fault. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  public Fault related(int line) {
    if (line > 0) {
      relatedLines.add(line);
    }
    return this;
  }

  /** Adds the line of a step of the file, if there is one. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  public Fault related(@Nullable Step step) {
    return related(step == null ? 0 : step.line());
  }

  /** Offers edits that surely mend the fault; none if the list is empty. */
  public void fix(List<Edit> edits) {
    fix = edits;
  }
}
