package dev.threadlint.checks.rules.blocking;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class UnreadCodeTest {
  @Test
  void aCallIntoAClassThatIsNotOnTheClassPathIsANote() {
    try (Build build = new Build(List.of())) {
      build.dependency("bank.jar", Project.sources("public class Bank { static void pay() {} }"));
      build.compile(
          Project.sources(
              "class Cart { synchronized void pay() { send(); } void send() { Bank.pay(); } }"));
      build.dependency("bank.jar", Project.sources("public class Other {}"));
      try (GateRun gate =
          new GateRun(build, Project.settings(Set.of(), BLOCKING_IN_SYNCHRONIZED))) {
        List<Finding> notes = GateRun.findings(gate.results());

        assertThat(notes).hasSize(1);
        assertThat(notes.get(0).grade().evidence().doubt()).contains("not on the class path");
      }
    }
  }
}
