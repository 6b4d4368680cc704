package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static java.util.stream.Collectors.joining;

import dev.threadlint.checks.harness.Project;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Of an interface with very many implementations, only a sample is read. */
class ManyImplementationsTest {
  @Test
  void aCallIsShownToBlockIfAllWereReadAndDo() {
    Project.of(codecs(32, number -> true, "// finding")).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aCallThatRestsOnASampleIsANote() {
    Project.of(codecs(33, number -> true, "// note: a sample was read"))
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void oneThatDoesNotBlockMakesItANote() {
    Project.of(codecs(32, number -> number != 9, "// note: only some"))
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void anImplementationIsFoundInALargePackageOfALibrary() {
    assertThat(callingLibraryOf(500).findings(BLOCKING_IN_SYNCHRONIZED)).hasSize(1);
  }

  @Test
  void aGeneratedPackageIsNotSearched() {
    assertThat(callingLibraryOf(1000).findings(BLOCKING_IN_SYNCHRONIZED)).isEmpty();
  }

  @Test
  void aPackageThatIsNotSearchedGetsANotice() {
    assertThat(callingLibraryOf(1000).notices(BLOCKING_IN_SYNCHRONIZED))
        .containsExactly(
            "Implementations were not sought among the 1002 classes of org.lib.*, so calls through its interfaces are known from models alone.");
  }

  private static Project callingLibraryOf(int otherClasses) {
    return Project.of(
            """
            class Sender {
              synchronized void send(org.lib.Codec codec) throws Exception { codec.send(); }
            }
            """)
        .jar(
            "package org.lib;\npublic interface Codec { void send() throws Exception; "
                + codec(0, true)
                + IntStream.range(0, otherClasses)
                    .mapToObj(number -> "class Part" + number + " {}")
                    .collect(joining())
                + "}");
  }

  private static String codecs(int count, IntPredicate blocks, String marker) {
    return """
        class Sender {
          interface Codec { void send() throws Exception; }
          synchronized void send(Codec codec) throws Exception {
            codec.send(); %s
          }
          %s
        }
        """
        .formatted(
            marker,
            IntStream.range(0, count)
                .mapToObj(number -> codec(number, blocks.test(number)))
                .collect(joining("\n")));
  }

  private static String codec(int number, boolean blocks) {
    return "static class Codec%02d implements Codec { public void send() throws Exception { %s } }"
        .formatted(number, blocks ? "Thread.sleep(5);" : "");
  }
}
