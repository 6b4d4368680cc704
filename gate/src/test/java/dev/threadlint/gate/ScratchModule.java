package dev.threadlint.gate;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.analysis.Javac;
import dev.threadlint.gate.analysis.ModuleAnalysis;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;

/** A module in a temporary folder, which a test edits, compiles and analyses. */
public final class ScratchModule {
  private static final Javac JAVAC = new Javac();

  private final Path folder;
  private final List<String> classPath = new ArrayList<>(List.of(jarOf(SuppressThreadlint.class)));
  private final Set<String> excluded = new HashSet<>();
  private final List<String> models = new ArrayList<>();
  private LocalDate today = LocalDate.of(2030, 6, 1);
  private String preset = "recommended";
  private String lombokJar;
  private long compiledSince;

  /** Every write and every compilation is one second later than the one before. */
  private long clock = 1_700_000_000_000L;

  public ScratchModule(Path folder) {
    this.folder = folder;
  }

  public static String jarOf(Class<?> type) {
    URL location = type.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(location.toString())).toString();
  }

  /** Each finding as "File.java:line Rule". */
  public static List<String> findings(ModuleResult result) {
    return result.files().stream()
        .flatMap(file -> file.findings().stream())
        .map(
            each ->
                "%s:%d %s"
                    .formatted(
                        Path.of(each.location().file()).getFileName(),
                        each.location().line(),
                        each.rule().ruleName()))
        .toList();
  }

  public Path source(String name) {
    return folder.resolve("src").resolve(name);
  }

  public Path classes() {
    return folder.resolve("classes");
  }

  public Path cache() {
    return folder.resolve("cache");
  }

  public void write(String name, String text) throws IOException {
    Files.createDirectories(source(name).getParent());
    Files.writeString(source(name), text);
    Files.setLastModifiedTime(source(name), tick());
  }

  public void exclude(String name) {
    excluded.add(name);
  }

  public void dependOn(ScratchModule other) {
    classPath.add(other.classes().toString());
  }

  public void useLombok() {
    lombokJar = jarOf(lombok.Getter.class);
    classPath.add(lombokJar);
  }

  public void dependOn(Path jar) {
    classPath.add(jar.toString());
  }

  public void model(String text) throws IOException {
    models.clear();
    models.add(Files.writeString(folder.resolve("own.model"), text).toString());
  }

  public void setToday(String day) {
    today = LocalDate.parse(day);
  }

  public void setPreset(String name) {
    preset = name;
  }

  /** Compiles all sources afresh, as Maven would. */
  public void compile(String... options) throws IOException {
    FileTree.delete(classes());
    Files.createDirectories(classes());
    List<String> arguments =
        new ArrayList<>(List.of(options.length == 0 ? new String[] {"-g"} : options));
    arguments.addAll(
        lombokJar == null ? List.of("-proc:none") : List.of("-processorpath", lombokJar));
    arguments.addAll(List.of("-encoding", "UTF-8", "-d", classes().toString()));
    arguments.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    for (String name : FileTree.list(source("").toFile(), ".java")) {
      arguments.add(source(name).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertWithMessage(log.toString(UTF_8)).that(status).isEqualTo(0);
    touchClasses();
  }

  /** From now on, analyses belong to a build that has run the compiler and began just now. */
  public void beginBuild() {
    compiledSince = tick().toMillis();
  }

  /** Makes the classes newer than all sources, as restoring a build folder does. */
  public void touchClasses() throws IOException {
    FileTime now = tick();
    for (String name : FileTree.list(classes().toFile(), ".class")) {
      Files.setLastModifiedTime(classes().resolve(name), now);
    }
  }

  public Keys keys(Request request) throws IOException {
    return Keys.of(request, List.of(), Jdk.current(), new HashMap<>());
  }

  /** Analyses in this JVM, with what earlier runs have recorded. */
  public ModuleResult analyse() throws IOException, AnalysisException {
    Request request = request();
    return ModuleAnalysis.run(request, keys(request), JAVAC);
  }

  public Request request() throws IOException, AnalysisException {
    List<SourceFile> sources = new ArrayList<>();
    for (String name : FileTree.list(source("").toFile(), ".java")) {
      LeftOut.Reason reason = excluded.contains(name) ? LeftOut.Reason.EXCLUDED : null;
      sources.add(new SourceFile(source(name).toString(), reason));
    }
    Settings settings = new Choices(preset).settings(today);
    return new Request(
        sources,
        List.of(classes().toString()),
        List.copyOf(classPath),
        new Compilation(List.of(), 17, "UTF-8", lombokJar, List.of(), false),
        compiledSince,
        cache().toString(),
        List.copyOf(models),
        List.copyOf(excluded),
        settings.levels(),
        settings.options(),
        today.toString());
  }

  private FileTime tick() {
    clock += 1000;
    return FileTime.fromMillis(clock);
  }
}
