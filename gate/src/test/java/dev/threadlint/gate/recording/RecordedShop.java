package dev.threadlint.gate.recording;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.console.Transcript;
import dev.threadlint.gate.goal.FolderBuild;
import dev.threadlint.gate.goal.GatedModule;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.Outcome;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A module and a library, a JVM that records them, and a build tool that judges the file. */
final class RecordedShop extends FolderBuild implements GatedModule {
  /** Runs each named class as a task, on two virtual threads at once if a + follows its name. */
  private static final String LOAD =
      """
      package lib;
      import java.util.concurrent.Callable;
      import java.util.concurrent.FutureTask;
      public class Load {
        public static void main(String[] names) throws Exception {
          for (String name : names) {
            var maker = Class.forName(name.replace("+", "")).getDeclaredConstructor();
            maker.setAccessible(true);
            FutureTask<?> first = start((Callable<?>) maker.newInstance());
            if (name.endsWith("+")) start((Callable<?>) maker.newInstance()).get();
            first.get();
          }
        }
        static FutureTask<?> start(Callable<?> work) throws Exception {
          FutureTask<?> task = new FutureTask<>(work);
          if (Runtime.version().feature() < 21) new Thread(task).start();
          else Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
          return task;
        }
      }
      """;

  final ScratchModule module;
  final ScratchModule library;

  RecordedShop(Path folder) throws IOException {
    super(folder);
    module = new ScratchModule(folder.resolve("shop"));
    library = new ScratchModule(folder.resolve("lib"));
    library.write("lib/Load.java", LOAD);
    module.dependOn(library);
  }

  void compile() throws IOException {
    library.compile();
    module.compile();
  }

  /** Records some tasks on a JDK. The options follow the file's name, and start with a comma. */
  Path record(String jdk, String name, String options, String... tasks) throws Exception {
    Path file = folder.resolve(name);
    List<String> command = new ArrayList<>();
    command.add(Path.of(jdk, "bin/java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Djdk.virtualThreadScheduler.parallelism=2");
    command.add("-XX:StartFlightRecording=filename=" + name + options);
    command.addAll(List.of("-cp", module.classes() + File.pathSeparator + library.classes()));
    command.add("lib.Load");
    command.addAll(List.of(tasks));
    Process java =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(java.waitFor()).isEqualTo(0);
    return file;
  }

  Outcome judge(Path file, String maxPinned) {
    return judge(file, maxPinned, RecordedModule.of("shop", this, List.of(module.classes())));
  }

  Outcome judge(Path file, String maxPinned, RecordedModule... modules) {
    console = new Transcript();
    Path pom = modules.length == 0 ? null : folder.resolve("pom.xml");
    return new RecordingCheck(this, folder.resolve("target"), "1", pom, List.of(modules))
        .run(file, maxPinned, "error");
  }

  String report(String name) throws IOException {
    return Files.readString(folder.resolve("target/threadlint/recording").resolve(name));
  }

  /** The place of the line that holds a text, as "shop/src/shop/Prices.java:7". */
  String lineOf(String source, String text) throws IOException {
    String before = Files.readString(module.source(source)).split("\\Q" + text, -1)[0];
    return "shop/src/" + source + ":" + (before + " ").lines().count();
  }

  /** The place of each finding, as {@link #lineOf} gives it. */
  static List<String> places(Outcome outcome) {
    return outcome.findings().stream()
        .map(each -> each.place().path() + ":" + each.place().line())
        .toList();
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    try {
      return module.analyse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Settings settings() throws AnalysisException {
    try {
      return module.request().settings();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Path folder() {
    return folder;
  }

  @Override
  public Set<Path> analysedSources(Scope scope) {
    return Set.of();
  }

  @Override
  public List<Path> sourceRoots(Scope scope) {
    return List.of(module.source(""));
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    return sourceRoots(scope);
  }

  @Override
  public boolean isForeign(Path other) {
    return false;
  }

  @Override
  public Charset encoding(Scope scope) {
    return UTF_8;
  }
}
