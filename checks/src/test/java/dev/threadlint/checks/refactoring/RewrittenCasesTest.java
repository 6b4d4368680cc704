package dev.threadlint.checks.refactoring;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.sun.source.tree.CompilationUnitTree;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.Cases;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.harness.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Names and layout make no difference to what is found in the labelled cases. */
class RewrittenCasesTest {
  private static final long SEED = Long.getLong("seed", 1);

  @Test
  void reformattingKeepsEveryFindingAndItsBaselineKey() {
    Random random = new Random(SEED);

    assertSameFindings(
        Cases.JAVA_17.sources().stream().map(source -> Layout.shuffled(source, random)).toList(),
        finding -> finding.member() + " " + finding.subject());
  }

  @Test
  void renamingKeepsEveryFinding() {
    Random random = new Random(SEED);
    List<Source> sources = Cases.JAVA_17.sources();
    List<Source> renamed = new ArrayList<>();
    try (Build build = new Build(List.of())) {
      build.sources(sources);
      for (CompilationUnitTree unit : build.attribute()) {
        renamed.add(Renaming.of(sources.get(renamed.size()), unit, random));
      }
    }

    assertSameFindings(renamed, finding -> "line " + finding.location().line());
  }

  private static void assertSameFindings(List<Source> rewritten, Function<Finding, String> place) {
    assertThat(rewritten).isNotEqualTo(Cases.JAVA_17.sources());
    try (Build build = new Build(List.of())) {
      build.compile(rewritten);
      try (GateRun run = new GateRun(build, Project.settings(Set.of()))) {
        Multiset<String> before = keys(Cases.JAVA_17.findings(), place);
        Multiset<String> after = keys(GateRun.findings(run.results()), place);

        assertWithMessage("lost; gained: %s", Multisets.difference(after, before))
            .that(Multisets.difference(before, after))
            .isEmpty();
        assertWithMessage("gained").that(Multisets.difference(after, before)).isEmpty();
      }
    }
  }

  private static Multiset<String> keys(List<Finding> findings, Function<Finding, String> place) {
    Multiset<String> keys = HashMultiset.create();
    for (Finding finding : findings) {
      // Any acquisition of a cycle may carry its finding.
      String where = finding.rule() == RuleId.LOCK_ORDER_CYCLE ? "" : place.apply(finding);
      keys.add(
          finding.rule().ruleName()
              + " "
              + Path.of(finding.location().file()).getFileName()
              + " "
              + where);
    }
    return keys;
  }
}
