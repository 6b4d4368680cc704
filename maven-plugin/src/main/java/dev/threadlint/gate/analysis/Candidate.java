package dev.threadlint.gate.analysis;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.engine.Pick;
import java.util.EnumSet;
import java.util.List;
import java.util.TreeSet;

/** A source that could hold a finding, with its classes and the part that must be attributed. */
record Candidate(Source source, List<String> classes, Pick pick) {
  static final Pick WHOLE = new Pick(true, new TreeSet<>(), EnumSet.allOf(RuleId.class));
}
