package dev.threadlint.gate.verdict;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.request.Scope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeTest {
  @TempDir Path folder;
  private Shop shop;

  @BeforeEach
  void makeShop() throws IOException {
    shop = new Shop(folder);
  }

  private Verdict verdict(Finding... findings) throws Exception {
    return Verdict.on(List.of(shop.judge(findings)));
  }

  @Test
  void byDefaultErrorsFailAndWarningsPass() throws Exception {
    assertThat(verdict(shop.post(6))).isEqualTo(Verdict.FOUND_FAULTS);
    assertThat(verdict(shop.warning())).isEqualTo(Verdict.PASSED);
  }

  @Test
  void failOnWarningFailsForAWarning() throws Exception {
    shop.failOn = FailOn.WARNING;
    assertThat(verdict(shop.warning())).isEqualTo(Verdict.FOUND_FAULTS);
  }

  @Test
  void failOnNeverPassesErrors() throws Exception {
    shop.failOn = FailOn.NEVER;
    assertThat(verdict(shop.post(6))).isEqualTo(Verdict.PASSED);
  }

  @Test
  void notAnalysedOutweighsFaultsAndReadsDifferently() throws Exception {
    List<Outcome> outcomes =
        List.of(shop.judge(shop.post(6)), Outcome.notAnalysed(Shop.PART, "no classes"));
    assertThat(Verdict.on(outcomes)).isEqualTo(Verdict.INCOMPLETE);
    assertThat(Verdict.reasons(outcomes))
        .isEqualTo(
            """
            threadlint found faults in shop: 1 error, 0 warnings
            threadlint could not analyse shop: no classes\
            """);
  }

  @Test
  void movedAndRewordedFindingStaysAccepted() throws Exception {
    shop.accept(shop.post(6));
    Outcome outcome = shop.judge(shop.post(shop.at(Shop.GATEWAY, 2, 1), "Other words", List.of()));
    assertThat(outcome.reported()).isEmpty();
    assertThat(outcome.notices()).isEmpty();
  }

  @Test
  void secondIdenticalFaultInAMethodFailsAndNamesTheFirst() throws Exception {
    shop.accept(shop.post(6));
    Outcome outcome = shop.judge(shop.post(9), shop.post(6));
    assertThat(outcome.hasFaults()).isTrue();
    assertThat(outcome.reported()).hasSize(1);
    assertThat(outcome.reported().get(0).advice())
        .endsWith("accepts 1 of the 2 faults like this one here; see also line 6.");
  }

  @Test
  void fingerprintIgnoresPlaceAndWording() throws Exception {
    Finding moved = shop.post(shop.at(Shop.GATEWAY, 2, 1), "Other words", List.of());
    assertThat(shop.judge(moved).findings().get(0).fingerprint())
        .isEqualTo(shop.judge(shop.post(6)).findings().get(0).fingerprint());
  }

  @Test
  void fingerprintIsTheSameInEveryRelease() throws Exception {
    assertThat(shop.judge(shop.post(6)).findings().get(0).fingerprint())
        .isEqualTo("f82db0563b8c3e3fbf25b051fa97b9ac");
  }

  @Test
  void identicalFaultsHaveDifferentFingerprints() throws Exception {
    List<JudgedFinding> findings = shop.judge(shop.post(6), shop.post(9)).findings();
    assertThat(findings.get(0).fingerprint()).isNotEqualTo(findings.get(1).fingerprint());
  }

  @Test
  void excerptHasTheNeighboursAndTheLock() throws Exception {
    assertThat(shop.judge(shop.post(9)).findings().get(0).excerpt().keySet())
        .containsExactly(5, 7, 8, 9, 10, 11);
  }

  @Test
  void noteFailsOnlyUnderFailOnNote() throws Exception {
    shop.showNotes = true;
    for (FailOn failOn : FailOn.values()) {
      shop.failOn = failOn;
      assertThat(shop.judge(Shop.note(shop.post(6))).hasFaults()).isEqualTo(failOn == FailOn.NOTE);
    }
  }

  @Test
  void failOnNoteFailsForAWarningTooButNotForAnAcceptedNote() throws Exception {
    shop.failOn = FailOn.NOTE;
    shop.accept(shop.post(6));
    assertThat(verdict(Shop.note(shop.post(6)))).isEqualTo(Verdict.PASSED);
    assertThat(verdict(shop.warning())).isEqualTo(Verdict.FOUND_FAULTS);
  }

  @Test
  void noteDoesNotUseUpTheEntryOfAShownFinding() throws Exception {
    shop.accept(shop.post(9));
    assertThat(verdict(Shop.note(shop.post(6)), shop.post(9))).isEqualTo(Verdict.PASSED);
  }

  @Test
  void entryForAnotherSubjectAcceptsOneFindingOnly() throws Exception {
    shop.accept(shop.call(6, "b", Harm.STALL));
    Finding either = shop.call(6, "a", Harm.STALL, "b");
    assertThat(verdict(either)).isEqualTo(Verdict.PASSED);
    assertThat(verdict(either, shop.call(7, "b", Harm.STALL))).isEqualTo(Verdict.FOUND_FAULTS);
  }

  @Test
  void warningIsAnErrorInPlaceOfAShownFinding() throws Exception {
    assertThat(verdict(shop.replacing(shop.post(6)))).isEqualTo(Verdict.FOUND_FAULTS);
    assertThat(verdict(shop.replacing(Shop.note(shop.post(6))))).isEqualTo(Verdict.PASSED);
  }

  @Test
  void entriesOfReplacedFindingsAcceptTheirSuccessorAndStayInUse() throws Exception {
    Finding[] calls = {shop.post(6), shop.post(7), shop.call(8, "b", Harm.STALL)};
    Baseline before = Baseline.EMPTY.renewedFor(Scope.MAIN, List.of(calls));
    Baseline after = before.renewedFor(Scope.MAIN, List.of(shop.replacing(calls)));
    shop.accept(calls);

    assertThat(verdict(shop.replacing(calls))).isEqualTo(Verdict.PASSED);
    assertThat(before.keysBeyond(after)).isEmpty();
    assertThat(after.keysBeyond(before)).isEmpty();
  }

  @Test
  void regionIsOneFindingOnItsWorstCall() throws Exception {
    Outcome outcome =
        shop.judge(
            shop.call(6, "a", Harm.DELAY),
            shop.call(7, "b", Harm.STALL),
            shop.call(9, "c", Harm.DELAY));
    assertThat(Tally.of(List.of(outcome)).errors()).isEqualTo(1);
    assertThat(outcome.findings().get(0).fullText())
        .isEqualTo(
            """
            b blocks
            from line 5: synchronized (routes) {
            also line 6: a blocks
            also line 9: c blocks\
            """);
  }

  @Test
  void newCallInAnAcceptedRegionFailsAndIsTheOneShown() throws Exception {
    Finding[] old = {shop.call(6, "a", Harm.STALL), shop.call(9, "c", Harm.STALL)};
    shop.accept(old);
    Outcome outcome = shop.judge(old[0], shop.call(7, "b", Harm.DELAY), old[1]);
    assertThat(outcome.hasFaults()).isTrue();
    assertThat(outcome.reported().stream().map(JudgedFinding::message)).containsExactly("b blocks");
    assertThat(Tally.of(List.of(outcome)).inWords())
        .isEqualTo("New: 1 error, 0 warnings. Accepted: 2 in the baseline.");
  }

  @Test
  void worstComesFirstByLevelAndThenByHarm() throws Exception {
    Outcome outcome =
        shop.judge(
            Shop.note(shop.call(6, "a", Harm.HANG)),
            shop.warning(),
            shop.call(6, "b", Harm.DELAY),
            shop.plain(RuleId.UNLOCK_OUTSIDE_FINALLY, "shop.Router#route(Order)", "lock"));
    assertThat(
            outcome.findings().stream().map(each -> each.severity() + " " + each.rule().ruleName()))
        .containsExactly(
            "ERROR UnlockOutsideFinally",
            "ERROR BlockingInSynchronized",
            "WARNING SwallowedInterrupt",
            "NOTE BlockingInSynchronized")
        .inOrder();
  }
}
