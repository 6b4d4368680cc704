package dev.threadlint.gate.request;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.result.AnalysisException;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ChoicesTest {
  @Test
  void aRulesOwnLevelBeatsThePreset() throws Exception {
    Choices choices = new Choices(" Core ");
    choices.levels("unnamedthreads = ERROR, UnboundedQueue=Off,");

    Settings settings = choices.settings(LocalDate.EPOCH);

    assertThat(settings.level(RuleId.UNNAMED_THREADS)).isEqualTo(Level.ERROR);
    assertThat(settings.level(RuleId.UNBOUNDED_QUEUE)).isEqualTo(Level.OFF);
    assertThat(settings.level(RuleId.UNBOUNDED_EXECUTOR)).isEqualTo(Level.ERROR);
    assertThat(settings.level(RuleId.EXECUTOR_LEAK)).isEqualTo(Level.OFF);
  }

  @Test
  void onlyTrueTurnsAnOptionOn() throws Exception {
    Choices choices = new Choices("core");
    choices.option(Option.PINNING, "TRUE");
    choices.option(Option.ASPECTJ, "false");

    assertThat(choices.settings(LocalDate.EPOCH).options()).containsExactly(Option.PINNING);
  }

  @Test
  void theStrictPresetIsThorough() throws Exception {
    Choices choices = new Choices("strict");
    choices.option(Option.THOROUGH, "false");

    assertThat(choices.settings(LocalDate.EPOCH).options()).containsExactly(Option.THOROUGH);
  }

  @Test
  void anUnknownRuleGetsTheNearest() {
    assertThat(failure(() -> new Choices("core").level("UnboundQueue", "off")))
        .endsWith("'UnboundQueue'. Did you mean UnboundedQueue?");
  }

  @Test
  void anUnknownPresetGetsTheChoices() {
    assertThat(failure(() -> new Choices("all"))).endsWith("core, recommended, strict.");
  }

  @Test
  void anUnknownLevelNamesItsRule() {
    assertThat(failure(() -> new Choices("core").level("UnboundedQueue", null)))
        .startsWith("The level of UnboundedQueue is ''");
  }

  @Test
  void anOptionThatIsNeitherTrueNorFalseIsNotTakenForFalse() {
    assertThat(failure(() -> new Choices("core").option(Option.PINNING, "yes")))
        .startsWith("threadlint.pinning is 'yes'");
  }

  @Test
  void aRuleWithoutALevelIsRefused() {
    assertThat(failure(() -> new Choices("core").levels("UnboundedQueue"))).contains("Rule=level");
  }

  private static String failure(Executable choice) {
    return assertThrows(AnalysisException.class, choice).getMessage();
  }
}
