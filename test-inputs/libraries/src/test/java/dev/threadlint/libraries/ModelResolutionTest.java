package dev.threadlint.libraries;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.threadlint.checks.model.Entry;
import dev.threadlint.checks.model.Models;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class ModelResolutionTest {
  private static final Path JARS = Path.of(System.getProperty("libraries.folder"));
  private static final String THIS_JDK = System.getProperty("java.home");
  private static final List<Entry> BUILT_IN = Models.load(List.of()).entries();

  /** The types and methods that came after JDK 17. */
  private static final Set<String> NEWER =
      Set.of(
          "java/lang/ScopedValue",
          "java/lang/ScopedValue$Carrier",
          "java/lang/Thread$Builder",
          "java/lang/Thread$Builder$OfVirtual",
          "java/lang/Thread#startVirtualThread",
          "java/lang/Thread#threadId",
          "java/util/concurrent/ExecutorService#close",
          "java/util/concurrent/Executors#newVirtualThreadPerTaskExecutor",
          "java/util/concurrent/ForkJoinPool#externalSubmit",
          "java/util/concurrent/ForkJoinPool#lazySubmit",
          "java/util/concurrent/Future#exceptionNow",
          "java/util/concurrent/Future#resultNow",
          "java/util/concurrent/StructuredTaskScope",
          "java/util/stream/Stream#gather",
          "javax/security/auth/Subject#callAs");

  /** Android's annotations, whose libraries are published apart from all others. */
  private static final Set<String> ANDROID =
      Set.of("android/support/annotation/GuardedBy", "androidx/annotation/GuardedBy");

  @Test
  void everyEntryNamesSomethingInItsLibrary() throws IOException {
    List<Entry> entries =
        BUILT_IN.stream()
            .filter(entry -> !NEWER.contains(entry.type()) && !NEWER.contains(name(entry)))
            .filter(entry -> !entry.origin().startsWith("jdk-recent.model"))
            .filter(entry -> !ANDROID.contains(entry.type()))
            .toList();

    assertThat(entries).isNotEmpty();
    assertThat(faults(THIS_JDK, Libraries.jars(), entries)).isEmpty();
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "JDK25_HOME", matches = ".+")
  void everyEntryOfTheJdkNamesSomethingInJdk25() throws IOException {
    List<Entry> entries =
        BUILT_IN.stream()
            .filter(e -> e.origin().startsWith("jdk-") || e.type().startsWith("java/"))
            .toList();

    assertThat(entries).isNotEmpty();
    assertThat(faults(System.getenv("JDK25_HOME"), List.of(), entries)).isEmpty();
  }

  @Test
  void androidsAnnotationsAreSpelledAsErrorProneSpellsThem() throws IOException {
    String utils = "com/google/errorprone/bugpatterns/threadsafety/GuardedByUtils.class";
    try (FileSystem jar = FileSystems.newFileSystem(JARS.resolve("error_prone_core.jar"))) {
      String constants = Files.readString(jar.getPath(utils), ISO_8859_1);

      assertThat(ANDROID.stream().filter(type -> !constants.contains(type.replace('/', '.'))))
          .isEmpty();
    }
  }

  @Test
  void eachKindOfMistakeIsNoticed(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("wrong.model"),
            """
            [file-stream]
            java.lang.Thred
            java.lang.Thread#jion, join(int), notifyAll
            java.io.FileWriter#new()
            java.util.Collection+#tkae
            @java.lang.Runnable
            java.lang.Deprecated
            java.lang.Thread#getName -> java.lang.Number
            java.util.Collection+#* -> java.lang.Strong
            """);
    List<Entry> entries =
        Models.load(List.of(file)).entries().stream()
            .filter(entry -> entry.origin().startsWith(file.toString()))
            .toList();

    assertThat(faults(THIS_JDK, List.of(), entries)).hasSize(10);
  }

  private static List<String> faults(String javaHome, List<Path> jars, List<Entry> entries)
      throws IOException {
    try (Libraries libraries = new Libraries(javaHome, jars)) {
      return entries.stream()
          .flatMap(
              entry ->
                  libraries
                      .fault(entry)
                      .map(fault -> "\n%s: %s: %s".formatted(entry.origin(), name(entry), fault))
                      .stream())
          .toList();
    }
  }

  private static String name(Entry entry) {
    return entry.type() + "#" + entry.method();
  }
}
