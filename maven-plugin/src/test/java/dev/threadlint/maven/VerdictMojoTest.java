package dev.threadlint.maven;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictMojoTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "compile threadlint:baseline",
        "clean test-compile threadlint:fix threadlint:baseline",
        "compile dev.threadlint:threadlint-maven-plugin:1.0:baseline@gate"
      })
  void checkStandsAsideWhereTheBuildOnlyCompilesForMending(String command) {
    assertThat(VerdictMojo.compilesOnlyForMending(List.of(command.split(" ", -1)))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "compile",
        "verify threadlint:baseline",
        "compile threadlint:fix threadlint:check",
        "compile other:fix"
      })
  void checkJudgesEveryOtherBuild(String command) {
    assertThat(VerdictMojo.compilesOnlyForMending(List.of(command.split(" ", -1)))).isFalse();
  }
}
