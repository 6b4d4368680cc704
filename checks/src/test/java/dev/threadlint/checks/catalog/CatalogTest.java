package dev.threadlint.checks.catalog;

import static com.google.common.truth.Truth.assertThat;

import com.google.errorprone.BugCheckerInfo;
import com.google.errorprone.scanner.BuiltInCheckerSuppliers;
import dev.threadlint.checks.harness.ErrorProneRun;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The catalog and the checks that Error Prone sees name the same rules. */
class CatalogTest {
  private static final com.google.common.collect.ImmutableList<String> OWN_RULES =
      Stream.of(RuleId.values())
          .filter(rule -> !rule.borrowed())
          .map(RuleId::ruleName)
          .collect(com.google.common.collect.ImmutableList.toImmutableList());

  @Test
  void everyRuleIsOneCheckOfItsName() {
    assertThat(checks().map(BugCheckerInfo::canonicalName)).containsExactlyElementsIn(OWN_RULES);
  }

  @Test
  void aChecksSeverityIsItsRulesLevel() {
    assertThat(checks().map(check -> check.canonicalName() + " " + check.defaultSeverity()))
        .containsExactlyElementsIn(
            OWN_RULES.stream()
                .map(name -> name + " " + RuleId.named(name).orElseThrow().level())
                .toList());
  }

  @Test
  void noCheckListensToSuppressWarnings() {
    assertThat(
            checks()
                .filter(BugCheckerInfo::supportsSuppressWarnings)
                .map(BugCheckerInfo::canonicalName))
        .isEmpty();
  }

  @Test
  void errorProneHasTheBorrowedChecksAndNoneOfOurNames() {
    Set<String> builtIn = BuiltInCheckerSuppliers.allChecks().getAllChecks().keySet();

    assertThat(
            Stream.of(RuleId.values())
                .filter(rule -> rule.borrowed() != builtIn.contains(rule.ruleName())))
        .isEmpty();
  }

  @Test
  void aMisspeltNameLeadsToItsRule() {
    for (RuleId rule : RuleId.values()) {
      String name = rule.ruleName();
      assertThat(RuleId.nearest(name.toLowerCase(Locale.ROOT))).isEqualTo(rule);
      assertThat(RuleId.nearest(name.substring(0, 4) + name.substring(5))).isEqualTo(rule);
    }
  }

  private static Stream<BugCheckerInfo> checks() {
    return ErrorProneRun.CHECKS.stream().map(BugCheckerInfo::create);
  }
}
