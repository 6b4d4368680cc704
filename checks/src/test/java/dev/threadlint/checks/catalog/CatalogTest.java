package dev.threadlint.checks.catalog;

import static com.google.common.truth.Truth.assertThat;

import com.google.errorprone.BugCheckerInfo;
import com.google.errorprone.scanner.BuiltInCheckerSuppliers;
import dev.threadlint.checks.harness.ErrorProneRun;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The catalog and the checks that Error Prone sees name the same rules. */
class CatalogTest {
  @Test
  void everyRuleIsOneCheckOfItsName() {
    assertThat(checks().map(BugCheckerInfo::canonicalName))
        .containsExactlyElementsIn(rulesForCode().map(RuleId::checkName).toList());
  }

  @Test
  void aChecksSeverityIsItsRulesLevel() {
    assertThat(checks().map(check -> check.canonicalName() + " " + check.defaultSeverity()))
        .containsExactlyElementsIn(
            rulesForCode().map(rule -> rule.checkName() + " " + rule.level()).toList());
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
  void namesakesAreErrorPronesOwnNamesAndNoCheckClashes() {
    Map<String, BugCheckerInfo> builtIn = BuiltInCheckerSuppliers.allChecks().getAllChecks();
    for (RuleId rule : RuleId.values()) {
      BugCheckerInfo namesake = builtIn.get(rule.ruleName());
      assertThat(rule.namesakes())
          .containsExactlyElementsIn(namesake == null ? Set.of() : namesake.allNames());
      assertThat(builtIn).doesNotContainKey(rule.checkName());
    }
  }

  @Test
  void aMisspeltNameLeadsToItsRule() {
    for (RuleId rule : RuleId.values()) {
      String name = rule.ruleName();
      assertThat(RuleId.nearest(name.toLowerCase(Locale.ROOT))).isEqualTo(rule);
      assertThat(RuleId.nearest(name.substring(0, 4) + name.substring(5))).isEqualTo(rule);
    }
  }

  private static Stream<RuleId> rulesForCode() {
    return Stream.of(RuleId.values()).filter(rule -> !rule.needsRecording());
  }

  private static Stream<BugCheckerInfo> checks() {
    return ErrorProneRun.CHECKS.stream().map(BugCheckerInfo::create);
  }
}
