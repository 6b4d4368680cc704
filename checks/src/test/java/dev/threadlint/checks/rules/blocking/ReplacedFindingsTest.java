package dev.threadlint.checks.rules.blocking;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_MAP_COMPUTE;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_UNDER_LOCK;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_BEFORE_COMMIT;
import static dev.threadlint.checks.catalog.RuleId.UNUSED_SUPPRESSION;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What becomes of a blocking finding where {@code UnlockBeforeCommit} or pinning applies. */
class ReplacedFindingsTest {
  private static final RuleId[] RULES = {
    UNLOCK_BEFORE_COMMIT, BLOCKING_IN_SYNCHRONIZED, BLOCKING_UNDER_LOCK, UNUSED_SUPPRESSION
  };

  private static Project booking(String annotation, String lastStatement) {
    return Project.of(
        """
        class Seats {
          org.springframework.jdbc.core.JdbcTemplate jdbc;
          org.springframework.web.client.RestTemplate http;

          %s @org.springframework.transaction.annotation.Transactional
          public synchronized void book() {
            int free = jdbc.queryForObject("select free from shows", Integer.class);
            jdbc.update("update shows set free = ?", free - 1);
            %s
          }
        }
        """
            .formatted(annotation, lastStatement));
  }

  @Test
  void theDatabaseCallsAreReplacedAndAnHttpCallStays() {
    List<Finding> findings = booking("", "http.delete(\"/holds\");").findings(RULES);

    assertThat(findings.stream().map(each -> each.rule() + " " + each.subject()))
        .containsExactly(
            "UNLOCK_BEFORE_COMMIT this", "BLOCKING_IN_SYNCHRONIZED RestTemplate.delete")
        .inOrder();
    assertThat(findings.get(0).replaced().stream().map(Finding.Replaced::subject))
        .containsExactly("JdbcTemplate.queryForObject", "JdbcTemplate.update");
    assertThat(findings.get(0).level(Project.settings(Set.of(), RULES))).isEqualTo(Level.ERROR);
  }

  @Test
  void withTheRuleOffTheyAreReportedAsBefore() {
    assertThat(booking("", "").findings(BLOCKING_IN_SYNCHRONIZED).stream().map(Finding::subject))
        .containsExactly("JdbcTemplate.queryForObject", "JdbcTemplate.update");
  }

  @Test
  void withNothingToReplaceItIsAWarning() {
    Finding finding = booking("", "").finding(UNLOCK_BEFORE_COMMIT);

    assertThat(finding.level(Project.settings(Set.of(), RULES))).isEqualTo(Level.WARNING);
  }

  @Test
  void aSuppressionOfEitherRuleCoversItAndIsUsed() {
    String one = "@SuppressThreadlint(value = %s, reason = \"One clerk books at a time\")";
    for (String names :
        List.of(
            "\"BlockingInSynchronized\"",
            "\"UnlockBeforeCommit\"",
            "{\"BlockingInSynchronized\", \"UnlockBeforeCommit\"}")) {
      assertThat(booking(one.formatted(names), "").findings(RULES)).isEmpty();
    }
  }

  @Test
  void withPinningAMonitorsFindingNamesTheCarrierAndKeepsItsSubject() {
    List<Finding> findings =
        Project.of(
                """
                class Rates {
                  final Lock lock = new ReentrantLock();
                  final ConcurrentHashMap<String, String> rates = new ConcurrentHashMap<>();
                  org.springframework.web.client.RestTemplate http;

                  public synchronized void clear() { http.delete("/rates"); }

                  public void load() { rates.compute("a", (key, old) -> http.getForObject(key, String.class)); }

                  public void reset() {
                    lock.lock();
                    try { http.delete("/rates"); } finally { lock.unlock(); }
                  }
                }
                """)
            .option(Option.PINNING)
            .findings(BLOCKING_IN_SYNCHRONIZED, BLOCKING_IN_MAP_COMPUTE, BLOCKING_UNDER_LOCK);

    assertThat(findings.stream().map(each -> each.message().contains("pins a carrier")))
        .containsExactly(true, true, false)
        .inOrder();
    assertThat(findings.get(0).remedy()).contains("JDK 24 ends this for monitors");
    assertThat(findings.get(0).subject()).isEqualTo("RestTemplate.delete");
  }
}
