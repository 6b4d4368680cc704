package dev.threadlint.checks.driver;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.ErrorProneRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.model.Models;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PinningAdviceTest {
  private static final String PER_TASK =
      "new org.springframework.core.task.VirtualThreadTaskExecutor()";
  private static final String SIMPLE =
      "new org.springframework.core.task.SimpleAsyncTaskExecutor()";

  private static String advice(String statement, int release, Option... options) {
    Settings settings = Project.settings(Set.of(options));
    try (Build build = new Build(List.of())) {
      build.sources(Project.sources("class Mailer { void start() { " + statement + "; } }"));
      ErrorProneRun.compile(build, settings, "simple");
      try (CompiledModule module =
          CompiledModule.open(
              List.of(build.classes()),
              build.classPath(),
              release,
              Models.load(List.of()),
              settings)) {
        return String.join("\n", module.notices());
      }
    }
  }

  @Test
  void codeThatMakesVirtualThreadsIsNamed() {
    assertThat(advice(PER_TASK, 21)).containsMatch("in Mailer.start.*Java 21.*pinning applies");
    assertThat(advice(SIMPLE + ".setVirtualThreads(true)", 23)).contains("setVirtualThreads");
    assertThat(advice(SIMPLE + ".setVirtualThreads(false)", 21)).isEmpty();
  }

  @Test
  void springsConfigurationIsEnough() {
    assertThat(advice("", 22, Option.VIRTUAL_THREADS)).contains("spring.threads.virtual.enabled");
  }

  @Test
  void otherReleasesAndUsersWhoHaveChosenGetNone() {
    assertThat(advice(PER_TASK, 17)).isEmpty();
    assertThat(advice(PER_TASK, 24)).isEmpty();
    assertThat(advice(PER_TASK, 21, Option.PINNING)).isEmpty();
    assertThat(advice(PER_TASK, 21, Option.PINNING_DECLINED)).isEmpty();
  }
}
