package dev.threadlint.gate.recording;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.recording.RecordedShop.places;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jdk.jfr.Recording;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Events in the form of JDK 21 to 23, which any JDK can record: there too they are Java classes,
 * and that for pinning has no fields. Also the files that are no whole recording.
 */
class RecordingCheckTest {
  private static final String RATES = "shop/Rates.java";

  @TempDir static Path folder;
  private static RecordedShop shop;
  private static Path recording;

  @BeforeAll
  static void record() throws Exception {
    shop = new RecordedShop(folder);
    shop.library.write(
        "lib/Jdk21.java",
        """
        package lib;
        import jdk.jfr.*;
        public class Jdk21 {
          @Name("jdk.VirtualThreadPinned")
          public static class Pinned extends Event {}
          @Name("jdk.VirtualThreadSubmitFailed")
          static class SubmitFailed extends Event { String exceptionMessage = "Queue is full"; }
          public static void park(long millis) throws InterruptedException {
            Pinned event = new Pinned();
            event.begin();
            Thread.sleep(millis);
            event.commit();
          }
          public static synchronized void query() throws InterruptedException { park(25); }
          public static void nextChunk() { try (Recording other = new Recording()) { other.start(); } }
          public static void refuse() { new SubmitFailed().commit(); }
        }
        """);
    shop.module.write(
        RATES,
        """
        package shop;
        import dev.threadlint.annotations.SuppressThreadlint;
        import java.util.concurrent.Callable;
        import lib.Jdk21;
        public class Rates implements Callable<Object> {
          public Object call() throws Exception {
            refresh();
            refresh();
            new Callable<Object>() {
              public Object call() throws Exception { Jdk21.query(); return 0; }
            }.call();
            warmUp();
            Jdk21.nextChunk(); Jdk21.refuse();
            return 0;
          }
          public void refresh() throws InterruptedException {
            synchronized (this) {
              fetch(); // under the monitor
            }
          }
          void fetch() throws InterruptedException {
            Jdk21.park(30);
          }
          @SuppressThreadlint(value = "PinnedVirtualThread", reason = "Runs once, at start-up")
          void warmUp() throws InterruptedException {
            Jdk21.park(31);
          }
        }
        """);
    shop.compile();
    recording = shop.record(System.getProperty("java.home"), "load.jfr", "", "shop.Rates");
  }

  private static JudgedFinding findingAt(String text) throws Exception {
    Outcome outcome = shop.judge(recording, "0");
    assertThat(places(outcome)).contains(shop.lineOf(RATES, text));
    return outcome.findings().get(places(outcome).indexOf(shop.lineOf(RATES, text)));
  }

  private static String failureOf(byte[] content) throws Exception {
    return shop.judge(Files.write(folder.resolve("odd.jfr"), content), "0").failure();
  }

  @Test
  void staticFindingExplainsTheEventsBelowItsMonitor() throws Exception {
    JudgedFinding finding = findingAt("park(30)");
    assertThat(finding.message()).contains("2 times in Rates.refresh (total ");
    assertThat(finding.advice())
        .containsMatch("explains it: .BlockingInSynchronized. .*\\(Rates.java:18\\)");
  }

  @Test
  void librarysSynchronizedMethodIsTheCause() throws Exception {
    JudgedFinding finding = findingAt("query()");
    assertThat(finding.message()).contains("1 time in Jdk21.query");
    assertThat(finding.member()).isEqualTo("shop.Rates#call");
    assertThat(finding.advice()).contains("JDK 24");
  }

  @Test
  void failedSubmissionFailsWhateverIsAllowed() throws Exception {
    assertThat(findingAt("refuse()").message()).endsWith("SubmitFailed): Queue is full");
    assertThat(shop.judge(recording, "99").hasFaults()).isTrue();
    assertThat(shop.console.text()).contains("1 failed submission.");
  }

  @Test
  void sourcesAloneGiveTheSameLinesAndSuppressions() throws Exception {
    Outcome analysed = shop.judge(recording, "0");
    List<Path> roots = List.of(shop.module.source(""));
    Outcome unanalysed =
        shop.judge(
            recording,
            "0",
            RecordedModule.unanalysed("shop", roots, List.of(), UTF_8, shop.settings()));
    assertThat(places(unanalysed)).containsExactlyElementsIn(places(analysed));
    assertThat(analysed.suppressions()).hasSize(1);
    assertThat(unanalysed.suppressions()).isEqualTo(analysed.suppressions());
  }

  @Test
  void classesAloneGiveTheLines() throws Exception {
    List<Path> classes = List.of(shop.module.classes());
    RecordedModule jar =
        RecordedModule.unanalysed("shop", List.of(), classes, UTF_8, shop.settings());
    assertThat(places(shop.judge(recording, "0", jar))).contains("shop/Rates.java:22");
  }

  @Test
  void recordingThatDoesNotShowTheEventOnIsNoPass() throws Exception {
    try (Recording bare = new Recording()) {
      bare.start();
      bare.dump(folder.resolve("bare.jfr"));
    }
    assertThat(shop.judge(folder.resolve("bare.jfr"), "0").failure())
        .containsMatch("bare.jfr has no event type|Nothing shows that the event .* was on");
  }

  @Test
  void missingEmptyAndForeignFilesAreNamed() throws Exception {
    assertThat(shop.judge(folder.resolve("no.jfr"), "0").failure())
        .endsWith("no.jfr does not exist.");
    assertThat(shop.judge(folder, "0").failure()).isEqualTo(folder + " is not a file.");
    assertThat(shop.judge(null, "0").failure()).contains("threadlint.recording");
    assertThat(failureOf(new byte[0])).contains("odd.jfr is empty.");
    assertThat(failureOf("PK".getBytes(UTF_8))).contains("odd.jfr is not a flight recording.");
    assertThat(shop.judge(recording, "-1").failure()).contains("threadlint.maxPinned is '-1'");
  }

  @Test
  void fileThatIsCutOffAnywhereInAChunkIsRefused() throws Exception {
    byte[] one = Files.readAllBytes(recording);
    byte[] two = Bytes.concat(one, one);
    for (int length : List.of(2, 67, 68, one.length - 1, one.length + 1, two.length - 1)) {
      assertThat(failureOf(Arrays.copyOf(two, length))).contains("odd.jfr is cut off");
    }
    assertThat(failureOf(Bytes.concat(one, "tail".getBytes(UTF_8)))).contains("is damaged");
    one[64] = 1;
    assertThat(failureOf(one)).contains("still writing it");
  }

  @Test
  void fileThatIsCutBetweenChunksIsSaidToEndEarly() throws Exception {
    byte[] bytes = Files.readAllBytes(recording);
    assertThat(failureOf(bytes)).isNull();
    assertThat(shop.console.text()).doesNotContain("cut off");
    int firstChunk = (int) ByteBuffer.wrap(bytes).getLong(8);
    assertThat(failureOf(Arrays.copyOf(bytes, firstChunk))).isNull();
    assertThat(shop.console.text()).containsMatch("(?s)the file is cut off.*the JVM still ran");
  }

  @Test
  void damagedContentIsRefused() throws Exception {
    byte[] bytes = Files.readAllBytes(recording);
    byte[] noise = new byte[bytes.length / 2];
    new Random(1).nextBytes(noise);
    System.arraycopy(noise, 0, bytes, 100, noise.length);
    assertThat(failureOf(bytes)).contains("odd.jfr is damaged");
  }
}
