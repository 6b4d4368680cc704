package dev.threadlint.gate;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.ScratchModule.findings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.sources.FakeSourceSet;
import dev.threadlint.gate.sources.JavaFiles;
import dev.threadlint.gate.sources.SourceSet;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole modules, with their siblings and releases, in a real worker. */
class GateTest {
  private static final ConcurrentMap<Long, Deque<Closeable>> WORKERS = new ConcurrentHashMap<>();
  private static final String BLOCKED = "Router.java:4 BlockingInSynchronized";

  @TempDir Path folder;
  private FakeSourceSet shop;
  private FakeSourceSet library;

  @BeforeEach
  void describe() {
    shop = new FakeSourceSet(folder.resolve("shop"), List.of());
    library = new FakeSourceSet(folder.resolve("library"), List.of());
  }

  @AfterAll
  static void endWorkers() throws IOException {
    Workers.endAll(WORKERS);
  }

  @Test
  void aModuleThatWasNeverCompiledFails() throws Exception {
    write(shop.sourceFolder(), "Inbox", Samples.INBOX);

    assertThat(failure()).contains("no compiled classes in " + shop.classes());
  }

  @Test
  void aSiblingWithNoClassesFails() throws Exception {
    compileBoth();
    Files.delete(library.classes().resolve("shop/Gateway.class"));

    assertThat(failure()).startsWith("It depends on library. There are no compiled classes");
  }

  @Test
  void aSiblingThatIsNotAnalysedItselfIsStillBroughtUpToDate() throws Exception {
    compileBoth();
    assertThat(findings(analyse())).isEmpty();

    write(library.sourceFolder(), "Gateway", Samples.SLOW_GATEWAY);

    assertThat(findings(analyse())).containsExactly(BLOCKED);
  }

  @Test
  void aLaterReleaseIsAnalysedWithTheCodeThatCallsIt() throws Exception {
    Path later = shop.module().resolve("src/main/java21");
    Path versioned = shop.classes().resolve("META-INF/versions/21");
    shop.steps().add(new FakeSourceSet.Step(later, versioned, shop.classes()));
    compile(
        shop.classes(),
        write(shop.sourceFolder(), "Inbox", Samples.INBOX),
        write(shop.sourceFolder(), "Router", Samples.ROUTER),
        write(shop.sourceFolder(), "Gateway", Samples.QUICK_GATEWAY));
    compile(versioned, write(later, "Gateway", Samples.SLOW_GATEWAY));

    ModuleResult result = analyse();

    assertThat(findings(result)).containsExactly("Inbox.java:3 UnboundedQueue", BLOCKED);
    assertThat(result.coverage().sources()).isEqualTo(4);
  }

  private void compileBoth() throws IOException {
    compile(library.classes(), write(library.sourceFolder(), "Gateway", Samples.QUICK_GATEWAY));
    compile(shop.classes(), write(shop.sourceFolder(), "Router", Samples.ROUTER));
    shop.dependencies().add(new SourceSet.Dependency(library.classes().toFile(), library));
  }

  /** Writes a source that is older than any class. */
  private static String write(Path root, String name, String text) throws IOException {
    Path file = Files.createDirectories(root.resolve("shop")).resolve(name + ".java");
    return Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis(0))
        .toString();
  }

  private void compile(Path output, String... sources) {
    List<String> arguments = new ArrayList<>(List.of(sources));
    arguments.addAll(List.of("-g", "-d", output.toString(), "-cp", library.classes().toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isEqualTo(0);
  }

  private String failure() {
    return assertThrows(AnalysisException.class, this::analyse).getMessage();
  }

  private ModuleResult analyse() throws Exception {
    List<File> tool =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .toList();
    Preferences preferences =
        new Preferences(
            new Choices(Choices.DEFAULT_PRESET).settings(LocalDate.of(2030, 6, 1)),
            List.of(),
            List.of(),
            List.of(),
            "",
            shop.buildFolder().resolve("cache"));
    Gate.Build build =
        new Gate.Build(
            WORKERS,
            new ConcurrentHashMap<>(),
            new ConcurrentHashMap<>(),
            new ConcurrentHashMap<>());
    return new Gate(tool, folder.resolve("cds"), build, preferences)
        .analyse(shop, JavaFiles.of(shop));
  }
}
