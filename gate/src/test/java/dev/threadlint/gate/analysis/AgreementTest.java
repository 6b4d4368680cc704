package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Picked, cached and full analysis agree, whatever is edited and whether or not it is compiled. */
class AgreementTest {
  private static final int CLASSES = 8;
  private static final int METHODS = 3;
  private static final int EDITS = 10;

  /** Bodies of a method. CLASS is this class or the next, and NEXT a call to one of its methods. */
  private static final List<String> BODIES =
      List.of(
          "",
          "NEXT;",
          "NEXT; NEXT;",
          "Thread.sleep(1);",
          "synchronized (CLASS.class) { NEXT; }",
          "synchronized (CLASS.class) {\n synchronized (CLASS.class) { count++; } }",
          "CLASS.LOCK.lock(); NEXT; CLASS.LOCK.unlock();",
          "LOCK.lock(); try { NEXT; } finally { LOCK.unlock(); }",
          "CLASS.LOCK.unlock();",
          "CLASS.USER.set(\"ann\");",
          "CLASS.USER.remove();",
          "USER.set(\"ann\"); try { NEXT; } finally { NEXT; }",
          "Object queue = new LinkedBlockingQueue<String>(CLASS.CAPACITY);",
          "synchronized (LOCK) { CLASS.step.run(); }",
          "step = new Step() { public void run() throws Exception { NEXT; } };",
          "step = () -> { NEXT; };",
          "POOL.submit(() -> { NEXT; return CLASS.USER.get(); }).get();",
          "count++;");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void overRandomEdits(long seed, @TempDir Path folder) throws Exception {
    Random random = new Random(seed);
    ScratchModule module = new ScratchModule(folder);
    module.setPreset("strict");
    module.write("app/Step.java", "package app; interface Step { void run() throws Exception; }");
    for (int i = 0; i < CLASSES; i++) {
      writeClass(module, i, random);
    }
    module.compile();
    int findings = 0;
    int reused = 0;
    for (int edit = 0; edit < EDITS; edit++) {
      writeClass(module, random.nextInt(CLASSES), random);
      if (random.nextBoolean()) {
        module.compile();
      }
      ModuleResult cached = module.analyse();
      module.compile();
      List<FileResult> full = module.analyseAfresh(true).files();

      assertWithMessage("cached, edit %s", edit).that(cached.files()).isEqualTo(full);
      assertWithMessage("picked, edit %s", edit)
          .that(module.analyseAfresh(false).files())
          .isEqualTo(full);
      findings += full.size();
      reused += cached.coverage().reused();
    }
    assertWithMessage("files with findings").that(findings).isGreaterThan(0);
    assertWithMessage("results reused").that(reused).isGreaterThan(0);
  }

  private static void writeClass(ScratchModule module, int number, Random random)
      throws IOException {
    StringBuilder methods = new StringBuilder();
    for (int i = 0; i < METHODS; i++) {
      String body =
          Pattern.compile("NEXT|CLASS")
              .matcher(BODIES.get(random.nextInt(BODIES.size())))
              .replaceAll(
                  hole ->
                      "C"
                          + (number + random.nextInt(2)) % CLASSES
                          + (hole.group().equals("NEXT")
                              ? ".m" + random.nextInt(METHODS) + "()"
                              : ""));
      methods.append("  static void m%d() throws Exception {\n    %s\n  }\n".formatted(i, body));
    }
    module.write(
        "app/C" + number + ".java",
        """
        package app;
        import java.util.concurrent.*;
        import java.util.concurrent.locks.*;
        class C%d {
          static final int CAPACITY = %s;
          static final Lock LOCK = new ReentrantLock();
          static final ThreadLocal<String> USER = new ThreadLocal<>();
          static ExecutorService POOL;
          static Step step;
          static volatile int count;
        %s}
        """
            .formatted(number, random.nextInt(4) == 0 ? "Integer.MAX_VALUE" : "16", methods));
  }
}
