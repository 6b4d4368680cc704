package dev.threadlint.checks.refactoring;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.Cases;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.harness.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Names and layout make no difference to what is found in the labelled cases. */
class RewrittenCasesTest {
  private static final long SEED = Long.getLong("seed", 1);

  @Test
  void reformattingKeepsEveryFindingAndItsBaselineKey() {
    Random random = new Random(SEED);

    assertSameFindings(
        Cases.JAVA_17.sources().stream().map(source -> Layout.shuffled(source, random)).toList(),
        finding -> true,
        finding -> finding.member() + " " + finding.subject());
  }

  @Test
  void renamingAllThatTheProjectOwnsKeepsEveryShownFinding() {
    List<Source> sources = Cases.JAVA_17.sources();
    List<Source> renamed;
    try (Build build = new Build(List.of())) {
      build.sources(sources);
      renamed = Renaming.of(sources, build.attribute(), new Random(SEED));
    }

    assertSameFindings(
        renamed, finding -> !finding.isNote(), finding -> "line " + finding.location().line());
  }

  private static void assertSameFindings(
      List<Source> rewritten, Predicate<Finding> compared, Function<Finding, String> place) {
    List<Source> sources = Cases.JAVA_17.sources();
    assertThat(rewritten).containsNoneIn(sources);
    List<Finding> found;
    try (Build build = new Build(List.of())) {
      build.compile(rewritten);
      try (GateRun run = new GateRun(build, Project.settings(Set.of()))) {
        found = GateRun.findings(run.results());
      }
    }

    List<String> differences = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      Source changed = rewritten.get(i);
      Multiset<Key> before =
          keys(Cases.JAVA_17.findings().stream().filter(source::holds).filter(compared), place);
      Multiset<Key> after = keys(found.stream().filter(changed::holds).filter(compared), place);
      for (Key lost : Multisets.difference(before, after)) {
        differences.add(lost.describe("lost", source, changed));
      }
      for (Key gained : Multisets.difference(after, before)) {
        differences.add(gained.describe("gained", source, changed));
      }
    }
    Collections.sort(differences);
    assertWithMessage("With -Dseed=%s:\n%s", SEED, String.join("\n", differences))
        .that(differences.size())
        .isEqualTo(0);
  }

  private static Multiset<Key> keys(Stream<Finding> findings, Function<Finding, String> place) {
    Multiset<Key> keys = HashMultiset.create();
    // Any acquisition of a cycle may carry its finding.
    findings.forEach(
        each ->
            keys.add(
                new Key(
                    each.rule(), each.rule() == RuleId.LOCK_ORDER_CYCLE ? "" : place.apply(each))));
    return keys;
  }

  private record Key(RuleId rule, String place) {
    /** Also saves the rewritten file, for a look at it. */
    String describe(String change, Source source, Source rewritten) {
      Path copy = Path.of("target", "rewritten-cases", source.path());
      try {
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, rewritten.text());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return rule.ruleName() + " " + change + " in " + copy + ", " + place;
    }
  }
}
