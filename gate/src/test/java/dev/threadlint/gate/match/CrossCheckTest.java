package dev.threadlint.gate.match;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.cache.ModuleFiles;
import dev.threadlint.gate.match.Fit.Grade;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrossCheckTest {
  private static final String TILL =
      """
      package shop;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.concurrent.locks.*;
      class Till {
        private static final boolean DEBUG = false;
        private static final int LIMIT = 100;
        private final Lock lock = new ReentrantLock(true);
        private final Queue<String> orders = new LinkedBlockingQueue<>(LIMIT);
        private final Map<String, Integer> sums = new ConcurrentHashMap<String, Integer>();
        private volatile int count;
        enum State { OPEN, SHUT }
        synchronized void await(State state) throws InterruptedException {
          while (count == 0) {
            wait();
          }
          if (DEBUG) System.out.println("woke " + state);

          switch (state) { case OPEN: notifyAll(); break; default: }
        }
        void move(Object from, Object to) throws Exception {
          synchronized (from) {
            synchronized (to) { count++; } Thread.sleep(5);
          }
          if (!lock.tryLock()) {
            return;
          }
          try (Scanner in = new Scanner("a")) {
            for (String each : orders) sums.merge(each, 1, Integer::sum);
            orders.forEach(each -> {
              sums.remove(each + in + from);
            });
          } finally {
            lock.unlock();
          }
          try { count--; } finally { sums.clear(); }
          new Thread("till") {
            @Override public void run() { count = to.hashCode(); }
          }.start();
        }
      }
      """;

  private static List<byte[]> till;

  @BeforeAll
  static void compileTill(@TempDir Path folder) throws IOException {
    till = compile(new ScratchModule(folder), TILL, "-g");
  }

  @ParameterizedTest
  @ValueSource(strings = {"8", "11", "17"})
  void aSourceFitsItsOwnClasses(String release, @TempDir Path folder) throws IOException {
    List<byte[]> classes = compile(new ScratchModule(folder), TILL, "-g", "--release", release);

    assertThat(compare(TILL, classes)).isEqualTo(new Fit(Grade.FITS, ""));
  }

  @Test
  void lineEndsAndCommentsDoNotCount() throws IOException {
    String saved = "\uFEFF" + TILL.replace(";\n", "; /* a(); */ // b();\r\n");

    assertThat(compare(saved, till).grade()).isEqualTo(Grade.FITS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(LIMIT)|()",
        "(LIMIT)|(Integer.MAX_VALUE)",
        "= 100|= 200",
        "(true)|(false)",
        "new ConcurrentHashMap|new HashMap",
        "private volatile|private",
        "private final Lock|private Lock",
        "synchronized void|void",
        "void move|synchronized void move",
        "void move|@Deprecated void move",
        "while (|if (",
        "wait()|wait(10)",
        "notifyAll|notify",
        "synchronized (from)|synchronized (to)",
        "} Thread.sleep(5);|Thread.sleep(5); }",
        "!lock|lock",
        "} finally {|} {",
        "lock.unlock();|''",
        "lock.unlock();|lock.unlock(); count = 0;",
        "Integer::sum|Integer::max"
      })
  void anEditWithinALineShows(String from, String to) throws IOException {
    assertThat(TILL).contains(from);
    assertThat(compare(TILL.replace(from, to), till).grade()).isEqualTo(Grade.DIFFERS);
  }

  @Test
  void whatLombokAddsDoesNotCount(@TempDir Path folder) throws IOException {
    String source =
        """
        package shop;
        @lombok.Value @lombok.Builder
        class Till {
          @lombok.Builder.Default int count = 3;
          @lombok.NonNull String name;
          @lombok.Synchronized @lombok.SneakyThrows
          void close(@lombok.NonNull String reason) {
            Thread.sleep(getCount());
          }
        }
        """;
    ScratchModule module = new ScratchModule(folder);
    module.useLombok();
    List<byte[]> classes = compile(module, source, "-g");
    CrossCheck check = new CrossCheck(ClassLoader.getSystemClassLoader(), true);

    assertThat(check.compare(source, classes)).isEqualTo(new Fit(Grade.FITS, ""));
    assertThat(check.compare(source.replace("@lombok.Synchronized", ""), classes).grade())
        .isEqualTo(Grade.DIFFERS);
  }

  @Test
  void textThatIsNoJavaIsComparedToItsEnd() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int cut = random.nextInt(TILL.indexOf("unlock"));
      char stray = "(){}\"'<@\\;".charAt(random.nextInt(10));
      String broken = TILL.substring(0, cut) + stray + TILL.substring(0, random.nextInt(200));

      assertThat(compare(broken, till).grade()).isEqualTo(Grade.DIFFERS);
    }
  }

  private static Fit compare(String source, List<byte[]> classes) throws IOException {
    return new CrossCheck(ClassLoader.getSystemClassLoader(), false).compare(source, classes);
  }

  private static List<byte[]> compile(ScratchModule module, String source, String... options)
      throws IOException {
    module.write("shop/Till.java", source);
    module.compile(options);
    return ModuleFiles.classesIn(module.classes().toFile()).values().stream()
        .map(ModuleFiles.ClassFile::bytes)
        .toList();
  }
}
