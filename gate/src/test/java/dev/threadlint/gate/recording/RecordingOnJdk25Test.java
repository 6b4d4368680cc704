package dev.threadlint.gate.recording;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.recording.RecordedShop.places;

import com.google.common.primitives.Bytes;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.pages.RulePage;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Real pinning, by class initialisers and by a native frame. */
@EnabledIfEnvironmentVariable(named = "JDK25_HOME", matches = ".+")
class RecordingOnJdk25Test {
  private static final String JDK = System.getenv("JDK25_HOME");
  private static final String TASKS = "shop/Tasks.java";

  @TempDir static Path folder;
  private static RecordedShop shop;
  private static Path faulty;
  private static Path fixed;
  private static Path many;

  @BeforeAll
  static void record() throws Exception {
    shop = new RecordedShop(folder);
    String[] page = RulePage.of(RuleId.PINNED_VIRTUAL_THREAD).markdown().split("```(java)?\n", -1);
    shop.module.write("faulty/Prices.java", "package faulty;\n" + page[1]);
    shop.module.write("fixed/Prices.java", "package fixed;\n" + page[3]);
    shop.library.write(
        "lib/Driver.java",
        """
        package lib;
        public class Driver {
          public static void pause(long millis) {
            try { Thread.sleep(millis); } catch (InterruptedException e) { throw new Error(e); }
          }
          public static class Remote {
            static { pause(40); }
            public static int ask() { return 1; }
          }
          static class Timer { static { pause(40); } }
          static class Own implements java.util.concurrent.Callable<Object> {
            public Object call() { return new Timer(); }
          }
        }
        """);
    shop.module.write(
        TASKS,
        """
        package shop;
        import dev.threadlint.annotations.SuppressThreadlint;
        import java.util.concurrent.Callable;
        import java.util.function.IntSupplier;
        import lib.Driver;
        class InLambda implements Callable<Object> {
          public Object call() {
            IntSupplier ask = () -> {
              return Driver.Remote.ask();
            };
            return ask.getAsInt();
          }
        }
        class UnderNativeFrame implements Callable<Object> {
          public Object call() {
            for (int millis = 40; millis <= 120; millis += 40) {
              int time = millis;
              StackWalker.getInstance().walk(frames -> {
                Driver.pause(time);
                return 0;
              });
            }
            return 0;
          }
        }
        class Excused implements Callable<Object> {
          static class Holder {
            @SuppressThreadlint(value = "PinnedVirtualThread", reason = "Once, on the first request")
            static final int VALUE = load();
          }
          static int load() { Driver.pause(300); return 1; }
          public Object call() { return Holder.VALUE; }
        }
        class Loading extends ClassLoader implements Callable<Object> {
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            Driver.pause(42);
            throw new ClassNotFoundException(name);
          }
          public Object call() {
            try { return Class.forName("no.Such", false, this); } catch (Exception e) { return e; }
          }
        }
        class Deep implements Callable<Object> {
          static class Holder { static final int VALUE = down(100); }
          static int down(int depth) {
            if (depth == 0) Driver.pause(41);
            return depth == 0 ? 0 : down(depth - 1);
          }
          public Object call() { return Holder.VALUE; }
        }
        """);
    shop.compile();
    faulty = shop.record(JDK, "faulty.jfr", "", "faulty.Prices");
    fixed = shop.record(JDK, "fixed.jfr", "", "fixed.Prices");
    many =
        shop.record(
            JDK,
            "many.jfr",
            "",
            "shop.InLambda",
            "shop.UnderNativeFrame",
            "shop.Excused+",
            "shop.Deep",
            "shop.Loading",
            "lib.Driver$Own");
  }

  private static JudgedFinding findingAt(String place) {
    Outcome outcome = shop.judge(many, "0");
    assertThat(places(outcome)).contains(place);
    return outcome.findings().get(places(outcome).indexOf(place));
  }

  @Test
  void faultyExampleOfThePageFailsOnItsLine() throws Exception {
    Outcome outcome = shop.judge(faulty, "0");
    assertThat(Verdict.on(List.of(outcome))).isEqualTo(Verdict.FOUND_FAULTS);
    assertThat(places(outcome)).containsExactly(shop.lineOf("faulty/Prices.java", "// reported"));
    assertThat(outcome.findings().get(0).message())
        .matches(
            "A virtual thread pinned its carrier 1 time in Prices.Rates.<clinit> \\(total (.* m?s),"
                + " longest \\1\\): VM call to faulty.Prices.Rates.<clinit> on stack .*");
    assertThat(shop.console.text()).contains("threshold 20 ms): 1 pinned event. New: 1 error");
    for (String name :
        List.of("threadlint.sarif", "threadlint.md", "threadlint.html", "checkstyle.xml")) {
      assertThat(shop.report(name)).contains("PinnedVirtualThread");
    }
  }

  @Test
  void fixedExampleOfThePagePassesAndStatesTheThreshold() throws Exception {
    Outcome outcome = shop.judge(fixed, "0");
    assertThat(Verdict.on(List.of(outcome))).isEqualTo(Verdict.PASSED);
    assertThat(outcome.notices()).isEmpty();
    assertThat(shop.console.text()).contains("to the JVM's exit; threshold 20 ms): 0 pinned");
    assertThat(shop.report("threadlint.html")).contains("threshold 20 ms");
  }

  @Test
  void pinningInALibraryIsOnTheLineOfOurLambda() throws Exception {
    JudgedFinding finding = findingAt(shop.lineOf(TASKS, "Remote.ask"));
    assertThat(finding.member()).isEqualTo("shop.InLambda#call");
    assertThat(finding.message()).contains("in Driver$Remote.<clinit>");
    assertThat(finding.chains().get(0).inOneLine())
        .endsWith("Driver.pause (Driver.java:4) -> Thread.sleep");
  }

  @Test
  void eventsUnderOneNativeFrameAreOneFinding() throws Exception {
    JudgedFinding finding = findingAt(shop.lineOf(TASKS, "pause(time)"));
    assertThat(finding.message()).containsMatch("3 times in .*callStackWalk.*: Native or VM frame");
    assertThat(finding.advice()).contains("platform threads");
  }

  @Test
  void classLoadingHasARemedyOfItsOwn() throws Exception {
    assertThat(findingAt(shop.lineOf(TASKS, "pause(42)")).advice()).contains("loading a class");
  }

  @Test
  void truncatedStackIsOnItsInnermostLine() throws Exception {
    assertThat(findingAt(shop.lineOf(TASKS, "pause(41)")).message())
        .contains("VM call to shop.Deep$Holder.<clinit>");
    assertThat(findingAt(shop.lineOf(TASKS, "pause(41)")).advice()).contains("initialiser");
  }

  @Test
  void stackWithNoFrameOfOursIsOnTheBuildFile() {
    assertThat(findingAt("pom.xml:1").message()).contains("in Driver$Timer.<clinit>");
  }

  @Test
  void suppressedInitialiserCoversTheThreadsThatWaitForIt() throws Exception {
    Outcome outcome = shop.judge(many, "0");
    assertThat(shop.console.text()).contains("9 pinned events (2 suppressed)");
    assertThat(outcome.suppressions()).hasSize(1);
    assertThat(outcome.findings()).hasSize(5);
    assertThat(shop.module.analyse().files().get(0).findings().toString())
        .doesNotContain("UNUSED_SUPPRESSION");
  }

  @Test
  void maxPinnedAllowsThatManyEventsBesideTheSuppressed() {
    assertThat(shop.judge(many, "6").hasFaults()).isTrue();
    assertThat(shop.judge(many, " 7 ").hasFaults()).isFalse();
    assertThat(shop.console.text()).contains("Allowed: maxPinned is 7.");
  }

  @Test
  void withNoModuleTheFileIsGuessedFromTheClass() throws Exception {
    assertThat("shop/src/" + places(shop.judge(faulty, "0", new RecordedModule[0])).get(0))
        .isEqualTo(shop.lineOf("faulty/Prices.java", "// reported"));
  }

  @Test
  void joinedFilesOfSeveralJvmsKeepTheirStacks() throws Exception {
    Path joined = join("joined.jfr", many, fixed, faulty);
    assertThat(places(shop.judge(joined, "0")))
        .containsAtLeast(
            shop.lineOf("faulty/Prices.java", "// reported"), shop.lineOf(TASKS, "Remote.ask"));
  }

  @Test
  void eventThatWasOffIsNeverAPass() throws Exception {
    Path off =
        shop.record(JDK, "off.jfr", ",jdk.VirtualThreadPinned#enabled=false", "faulty.Prices");
    assertThat(shop.judge(off, "0").failure()).contains("VirtualThreadPinned was off in " + off);
    assertThat(shop.report("threadlint.sarif")).contains("\"executionSuccessful\":false");
    assertThat(shop.judge(join("part.jfr", fixed, off, fixed), "0").failure())
        .containsMatch("was off from .*Z, for a part of .*part.jfr");
  }

  @Test
  void highThresholdAndNoVirtualThreadAreSaid() throws Exception {
    Path idle = shop.record(JDK, "idle.jfr", ",jdk.VirtualThreadPinned#threshold=2s");
    Outcome outcome = shop.judge(idle, "0");
    assertThat(Verdict.on(List.of(outcome))).isEqualTo(Verdict.PASSED);
    assertThat(shop.console.text()).contains("Nothing in the recording shows that a virtual");
    assertThat(shop.console.text()).contains("Pinning of less than 2 s was not recorded");
    shop.judge(join("both.jfr", fixed, idle), "0");
    assertThat(shop.console.text()).contains("threshold 20 ms to 2 s");
  }

  private static Path join(String name, Path... files) throws Exception {
    byte[] all = {};
    for (Path file : files) {
      all = Bytes.concat(all, Files.readAllBytes(file));
    }
    return Files.write(folder.resolve(name), all);
  }
}
