package dev.threadlint.maven;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Standing;
import java.util.List;
import java.util.TreeMap;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuildCacheTest {
  private static final String SKIP_SAVE = "maven.build.cache.skipSave";
  private static final Part PART = new Part("com.shop", "shop", Scope.MAIN, "pom.xml");
  private static final Place PLACE = new Place("Inbox.java", 1, 1, 1, 2);

  @SuppressWarnings("deprecation") // Maven 3 has no other way to make one.
  private final MavenSession session =
      new MavenSession(
          null,
          new DefaultRepositorySystemSession(),
          new DefaultMavenExecutionRequest(),
          new DefaultMavenExecutionResult());

  private final MavenProject module = new MavenProject();

  private boolean holds(List<JudgedFinding> findings, List<LedgerEntry> suppressions) {
    Outcome outcome =
        new Outcome(
            PART,
            FailOn.NEVER,
            false,
            findings,
            suppressions,
            1,
            List.of(),
            List.of(),
            List.of(),
            null);
    return BuildCache.holdsForKey(outcome, session, module);
  }

  private static List<JudgedFinding> finding(Standing standing) {
    return List.of(
        new JudgedFinding(
            RuleId.UNBOUNDED_QUEUE,
            Severity.ERROR,
            Harm.GROWTH,
            standing,
            PLACE,
            "",
            "",
            "",
            "",
            List.of(),
            List.of(),
            0,
            List.of(),
            new TreeMap<>(),
            "",
            List.of()));
  }

  @Test
  void cleanPassHoldsUnlessAPropertyShapedTheAnalysis() {
    session.getUserProperties().setProperty("threadlint.since", "main");
    assertThat(holds(List.of(), List.of())).isTrue();
    session.getUserProperties().setProperty("threadlint.excludes", "**");
    assertThat(holds(List.of(), List.of())).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void passWithAFindingHoldsOnlyByABaselineThatIsInTheKey(Standing standing) {
    assertThat(holds(finding(standing), List.of())).isFalse();
    module.getProperties().setProperty("maven.build.cache.input.1", "threadlint-baseline.txt");
    assertThat(holds(finding(standing), List.of())).isEqualTo(standing == Standing.BASELINED);
  }

  @Test
  void passByASuppressionThatExpiresDoesNotHold() {
    LedgerEntry entry = new LedgerEntry(RuleId.UNBOUNDED_QUEUE, PLACE, "", "", "2099-01-01", 1);
    assertThat(holds(List.of(), List.of(entry))).isFalse();
  }

  @Test
  void failureToAnalyseDoesNotHold() {
    assertThat(BuildCache.holdsForKey(Outcome.notAnalysed(PART, "No classes"), session, module))
        .isFalse();
  }

  @Test
  void storingIsBarredUntilEveryBarIsLifted() {
    new BuildCache(session).bar(module, "main");
    new BuildCache(session).bar(module, "test");
    new BuildCache(session).lift(module, "test");
    assertThat(session.getUserProperties()).containsEntry(SKIP_SAVE, "true");
    new BuildCache(session).lift(module, "main");
    assertThat(session.getUserProperties()).isEmpty();
  }

  @Test
  void usersOwnSwitchStays() {
    session.getUserProperties().setProperty(SKIP_SAVE, "true");
    new BuildCache(session).bar(module, "main");
    new BuildCache(session).lift(module, "main");
    assertThat(session.getUserProperties()).containsEntry(SKIP_SAVE, "true");
  }
}
