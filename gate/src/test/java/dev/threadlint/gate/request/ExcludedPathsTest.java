package dev.threadlint.gate.request;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcludedPathsTest {
  private static final Path MODULE = Path.of("/legacy/repo/shop");
  private static final Path ROOT = MODULE.resolve("src/main/java");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "**/old/**",
        "**/In*.java",
        "acme/old/Inbox.java",
        "acme/old",
        "acme/old/",
        " acme\\old\\** ",
        "./src/main/java/acme/**",
        "/legacy/repo/shop/src/main/java/acme/**"
      })
  void excludes(String pattern) {
    assertThat(excludesInbox(pattern)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "**/legacy/**", "acme/*.java", "acme/ol", "**/Outbox.java"})
  void leaves(String pattern) {
    assertThat(excludesInbox(pattern)).isFalse();
  }

  private static boolean excludesInbox(String pattern) {
    return new ExcludedPaths(List.of(pattern), List.of(ROOT, MODULE))
        .test(ROOT.resolve("acme/old/Inbox.java"));
  }
}
