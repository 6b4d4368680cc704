package dev.threadlint.checks.rules.suppression;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.INVALID_SUPPRESSION;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNUSED_SUPPRESSION;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each invalid suppression is reported, and so is the fault under it. */
class InvalidSuppressionTest {
  private static final RuleId[] RULES = {UNBOUNDED_QUEUE, INVALID_SUPPRESSION, UNUSED_SUPPRESSION};

  @Test
  void aBlankReason() {
    assertInvalid("a blank reason", reasons("", "  ", "\\t\\n"));
  }

  @Test
  void aPlaceholderReason() {
    assertInvalid(
        "placeholder reason",
        reasons(
            "TODO",
            "todo: explain",
            "FIXME",
            "tbd",
            "n/a",
            "N/A.",
            "-",
            "...",
            "???",
            "x",
            "xxx",
            "ok",
            "reason",
            "aaaa",
            "<reason>",
            "…"));
  }

  @Test
  void aRealReasonMayBeShortOrInAnyLanguage() {
    String fields =
        fields(
            reasons(
                "Max 16.",
                "每个分片一条",
                "有界",
                "Todos are capped by the caller.",
                "Test data only, ten rows."),
            "",
            "");

    Project.of(fields).assertMarked(RULES);
  }

  @Test
  void anUnknownRuleWithTheNearestName() {
    assertInvalid(
        "Did you mean UnboundedQueue?",
        Stream.of("UnboundQueue", "unboundedqueue", "UnboundedQueue ", "UNBOUNDED_QUEUE")
            .map(
                name ->
                    "@SuppressThreadlint(value = \"" + name + "\", reason = \"One per shard.\")")
            .toList());
  }

  @Test
  void aWildcardOrNoRuleAtAll() {
    assertInvalid(
        "InvalidSuppression",
        Stream.of("\"all\"", "\"*\"", "\"\"", "{}")
            .map(value -> "@SuppressThreadlint(value = " + value + ", reason = \"One per shard.\")")
            .toList());
  }

  @Test
  void anUnknownRuleDoesNotSpoilTheKnownOneBesideIt() {
    Project.of(
            """
            class Inbox {
              @SuppressThreadlint(value = {"UnboundedQueue", "Nonsense"}, reason = "One per shard.") // finding: 'Nonsense'
              Object queue = new LinkedBlockingQueue<>();
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void anUnreadableDate() {
    assertInvalid(
        "unreadable date", dates("soon", "31.12.2999", "2999-13-01", "2999-02-30", "2999-1-1"));
  }

  @Test
  void aPastDate() {
    assertInvalid("expired on 2020-06-30", dates("2020-06-30"));
  }

  @Test
  void theLastDayStillHolds() {
    try (Build build = new Build(List.of())) {
      build.compile(Project.sources(fields(dates("2031-05-17"), "", "")));

      assertThat(rulesOn(LocalDate.of(2031, 5, 17), build)).isEmpty();
      assertThat(rulesOn(LocalDate.of(2031, 5, 18), build))
          .containsExactly(INVALID_SUPPRESSION, UNBOUNDED_QUEUE);
    }
  }

  @Test
  void suppressWarningsThatNamesOneOfOurRules() {
    assertInvalid(
        "@SuppressWarnings does not suppress UnboundedQueue",
        List.of(
            "@SuppressWarnings(\"UnboundedQueue\")",
            "@SuppressWarnings({\"unchecked\", \"UnboundedQueue\"})",
            "@java.lang.SuppressWarnings(value = \"UnboundedQueue\")"));
  }

  @Test
  void suppressWarningsIsFoundInAFileWithNoOtherCandidate() {
    Project.of(
            """
            @SuppressWarnings(Names.RULE) // finding
            class ByConstant {}
            """,
            """
            @SuppressWarnings(Names.rule) // finding
            class ByLowerCaseConstant {}
            """,
            """
            @SuppressWarnings({"unchecked", /* (generics) */ "UnboundedQueue"}) // finding
            class AfterAComment {}
            """,
            """
            @SuppressWarnings("Unbounded" + "Queue") // finding
            class Concatenated {}
            """,
            """
            import static shop.Names.rule;
            @SuppressWarnings(rule) // finding
            class Imported {}
            """,
            "interface Names { String RULE = \"UnboundedQueue\", rule = RULE; }")
        .assertMarked(RULES);
  }

  @Test
  void suppressWarningsAllIsNotReportedAndHidesNothing() {
    Project.of(
            """
            @SuppressWarnings("all")
            class Inbox {
              @SuppressWarnings({"all", "GuardedBy"})
              Object queue = new LinkedBlockingQueue<>(); // finding: UnboundedQueue
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void theRulesAboutSuppressionsCannotBeSuppressed() {
    Project.of(
            """
            @SuppressThreadlint(value = "InvalidSuppression", reason = "We will mend them in May.") // finding: cannot be suppressed
            @SuppressWarnings("InvalidSuppression") // finding: does not suppress
            class Inbox {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "") // finding: blank
              Object queue;
            }
            """)
        .assertMarked(RULES);
  }

  private static List<RuleId> rulesOn(LocalDate today, Build build) {
    Settings settings = new Settings(Project.settings(Set.of(), RULES).levels(), Set.of(), today);
    try (GateRun run = new GateRun(build, settings)) {
      return GateRun.findings(run.results()).stream().map(Finding::rule).toList();
    }
  }

  private static List<String> reasons(String... reasons) {
    return Stream.of(reasons)
        .map(
            reason ->
                "@SuppressThreadlint(value = \"UnboundedQueue\", reason = \"" + reason + "\")")
        .toList();
  }

  private static List<String> dates(String... dates) {
    return Stream.of(dates)
        .map(
            date ->
                "@SuppressThreadlint(value = \"UnboundedQueue\", reason = \"One per shard.\", until = \""
                    + date
                    + "\")")
        .toList();
  }

  private static void assertInvalid(String message, List<String> annotations) {
    Project.of(fields(annotations, " // finding: " + message, " // finding: [UnboundedQueue]"))
        .assertMarked(RULES);
  }

  /** A class with one unbounded queue under each annotation. */
  private static String fields(List<String> annotations, String onAnnotation, String onQueue) {
    StringBuilder text = new StringBuilder("class Inbox {\n");
    for (int i = 0; i < annotations.size(); i++) {
      text.append(
          "  %s%s\n  Object queue%d = new LinkedBlockingQueue<>();%s\n"
              .formatted(annotations.get(i), onAnnotation, i, onQueue));
    }
    return text.append("}\n").toString();
  }
}
