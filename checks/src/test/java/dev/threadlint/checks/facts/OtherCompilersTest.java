package dev.threadlint.checks.facts;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.Cases;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.harness.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The findings depend neither on the compiler nor on the release that it compiles for. */
class OtherCompilersTest {
  private static final String NESTED =
      """
      class Depot {
        private final Lock lock = new ReentrantLock();
        private final ThreadLocal<String> user = new ThreadLocal<>();
        private final ExecutorService pool = Executors.newCachedThreadPool(); // finding: UnboundedExecutor
        private long count;

        private void pause() throws InterruptedException { Thread.sleep(1); }

        class Clerk {
          void leak(Runnable work) {
            lock.lock(); // finding: UnlockOutsideFinally
            count += 2;
            work.run();
            lock.unlock();
          }

          void safe(Runnable work) {
            lock.lock();
            try { count++; user.set("a" + count); work.run(); } finally { user.remove(); lock.unlock(); }
          }

          public void stall() throws InterruptedException {
            synchronized (Depot.this) { pause(); } // finding: BlockingInSynchronized
          }
        }

        Runnable task(Lock given, Runnable work) {
          return new Runnable() {
            @Override public void run() {
              given.lock(); // finding: 'given' is not unlocked
              work.run();
              given.unlock();
            }
          };
        }
      }
      """;

  @Test
  void aResourceInsideFinallyIsReadThoughEachCopyClaimsItsClose() {
    Project.of(
            """
            class Frames {
              synchronized void finish(Socket socket, Runnable trailer) throws IOException {
                try {
                  trailer.run();
                } finally {
                  try (StringWriter closing = new StringWriter()) {
                    socket.connect(null); // finding
                  }
                }
              }
            }
            """)
        .assertMarked(RuleId.BLOCKING_IN_SYNCHRONIZED);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 11, 17})
  void nestedClassesAreReadAlikeInEveryRelease(int release) {
    Project.of(NESTED)
        .release(release)
        .assertMarked(
            RuleId.UNBOUNDED_EXECUTOR,
            RuleId.UNLOCK_OUTSIDE_FINALLY,
            RuleId.BLOCKING_IN_SYNCHRONIZED,
            RuleId.THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void ecjsClassesGiveJavacsFindings() {
    // Lombok does not run in ecj here, so the cases that use it, or one that does, are left out.
    List<Source> sources = new ArrayList<>(Cases.JAVA_17.sources());
    for (Source source : Cases.JAVA_17.sources()) {
      if (source.text().contains("lombok")) {
        Path file = Path.of(source.path());
        String name = file.getFileName().toString().replace(".java", "");
        sources.removeIf(
            each ->
                Path.of(each.path()).startsWith(file.getParent()) && each.text().contains(name));
      }
    }
    try (Build build = new Build(List.of())) {
      build.compile(sources);
      List<String> javacs = findings(build);
      build.compileWithEcj(sources);

      assertThat(javacs).isNotEmpty();
      assertThat(findings(build)).containsExactlyElementsIn(javacs);
    }
  }

  @Test
  void aMethodOfTheGreatestSizeIsFollowed() {
    StringBuilder table =
        new StringBuilder(
            "class Table { static int lookUp(int x, Runnable r) throws Exception {\n");
    for (int i = 1; i <= 2800; i++) {
      table.append("if (x == %1$d) { r.run(); x = x * 3 + %1$d; }\n".formatted(i));
    }

    Project.of(
            "class User { public synchronized int call(Runnable r) throws Exception { return Table.lookUp(1, r); } } // finding")
        .sibling(table + "Thread.sleep(1); return x; } }")
        .assertMarked(RuleId.BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aMultiReleaseJarIsReadForTheModulesRelease(@org.junit.jupiter.api.io.TempDir Path folder)
      throws IOException {
    Path jar = folder.resolve("library.jar");
    java.util.jar.Manifest manifest = new java.util.jar.Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Multi-Release", "true");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        Build build = new Build(List.of())) {
      for (String version : List.of("", "META-INF/versions/11/", "META-INF/versions/21/")) {
        build.compile(
            Project.sources(
                "class Clock { int since%d; }"
                    .formatted(
                        version.isEmpty() ? 8 : Integer.parseInt(version.replaceAll("\\D", "")))));
        out.putNextEntry(new JarEntry(version + "shop/Clock.class"));
        Files.copy(build.classes().resolve("shop/Clock.class"), out);
      }
    }

    assertThat(Stream.of(8, 17, 25).map(release -> fieldOfClock(jar, release)))
        .containsExactly("since8", "since11", "since21")
        .inOrder();
  }

  private static String fieldOfClock(Path jar, int release) {
    try (ClassPath classes = new ClassPath(List.of(), List.of(jar), release)) {
      return classes.find("shop/Clock").fields().get(0).name();
    }
  }

  private static List<String> findings(Build build) {
    try (GateRun run = new GateRun(build, Project.settings(Set.of()))) {
      return GateRun.findings(run.results()).stream()
          .map(
              each ->
                  String.join(
                      " ",
                      each.rule().ruleName(),
                      each.member(),
                      each.subject(),
                      each.location().line() + ":" + each.location().column(),
                      String.valueOf(each.isNote())))
          .toList();
    }
  }
}
