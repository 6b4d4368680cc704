package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static java.util.stream.Collectors.joining;

import dev.threadlint.checks.harness.Project;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A sample speaks for an interface with very many implementations. */
class ManyImplementationsTest {
  @Test
  void aCallBlocksIfAllOfManyDo() {
    Project.of(codecs(100, number -> true, "// finding")).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aFewThatDoNotBlockAreNoticed() {
    Project.of(codecs(100, number -> number < 95, "")).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aFindingThatRestsOnASampleComesWithANotice() {
    assertThat(Project.of(codecs(33, number -> true, "")).notices(BLOCKING_IN_SYNCHRONIZED))
        .containsExactly(
            "A finding runs through Codec.send, which was judged by 32 of its 33 implementations;"
                + " the others were taken to do the same.");
  }

  @Test
  void aFindingOnWhichAllHadASayHasNoNotice() {
    assertThat(Project.of(codecs(32, number -> true, "")).notices(BLOCKING_IN_SYNCHRONIZED))
        .isEmpty();
  }

  @Test
  void aSampleThatLeadsToNoFindingHasNoNotice() {
    assertThat(Project.of(codecs(100, number -> number > 0, "")).notices(BLOCKING_IN_SYNCHRONIZED))
        .isEmpty();
  }

  @Test
  void upToTheLimitEachOneHasASay() {
    Project.of(codecs(32, number -> number != 9, "")).assertMarked(BLOCKING_IN_SYNCHRONIZED);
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
