package dev.threadlint.gate.audit;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.console.Transcript;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.goal.FolderBuild;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** A project whose jars and own classes a test compiles, and audits in this JVM. */
final class AuditedProject extends FolderBuild {
  private static final Pattern TYPE =
      Pattern.compile("(?s)package ([\\w.]+);.*?(?:class|interface) (\\w+)");

  final List<Library> libraries = new ArrayList<>();
  final List<String> excludes = new ArrayList<>();
  final List<String> models = new ArrayList<>();
  final List<File> tool = new ArrayList<>();
  AuditResult found = new AuditResult(Map.of());

  private final List<String> compiled = new ArrayList<>();

  AuditedProject(Path folder) {
    super(folder);
  }

  /** Adds or replaces the jar {@code lib:NAME:1}. */
  Path jar(String name, String... sources) throws IOException {
    return jar(name, classes(sources));
  }

  Path jar(String name, Map<String, byte[]> entries) throws IOException {
    Path jar = folder.resolve(name + ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> each : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(each.getKey());
        entry.setTime(0);
        out.putNextEntry(entry);
        out.write(each.getValue());
      }
    }
    Library library = new Library(jar.toFile(), "lib:" + name + ":1", List.of());
    if (!libraries.contains(library)) {
      libraries.add(library);
    }
    return jar;
  }

  /** The class files of some sources, which may use all that was compiled before. */
  Map<String, byte[]> classes(String... sources) throws IOException {
    Path work = folder.resolve("work" + compiled.size());
    compile(work, work.resolve("classes"), sources);
    Map<String, byte[]> classes = new TreeMap<>();
    for (String name : FileTree.list(work.resolve("classes").toFile(), ".class")) {
      classes.put(name, Files.readAllBytes(work.resolve("classes").resolve(name)));
    }
    return classes;
  }

  void own(String... sources) throws IOException {
    FileTree.delete(folder.resolve("classes"));
    compile(folder.resolve("src"), folder.resolve("classes"), sources);
  }

  private void compile(Path root, Path output, String... sources) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-g",
                "-proc:none",
                "-d",
                output.toString(),
                "-cp",
                String.join(File.pathSeparator, compiled)));
    for (String source : sources) {
      Matcher type = TYPE.matcher(source);
      assertWithMessage(source).that(type.find()).isTrue();
      Path file = root.resolve(type.group(1).replace('.', '/')).resolve(type.group(2) + ".java");
      Files.createDirectories(file.getParent());
      arguments.add(Files.writeString(file, source).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertWithMessage(log.toString(UTF_8)).that(status).isEqualTo(0);
    compiled.add(0, output.toString());
  }

  Audit.Result audit(String failOn) throws IOException {
    console = new Transcript();
    Path classes = folder.resolve("classes");
    AuditTarget target =
        new AuditTarget(
            folder,
            Files.exists(classes) ? List.of(classes) : List.of(),
            libraries,
            List.of(),
            List.of(folder.resolve("src")),
            UTF_8,
            Jdk.current());
    return new Audit(this, "1.0", failOn, "false")
        .run(
            new Part("com.shop", "shop", Scope.MAIN, "pom.xml"),
            () -> target,
            given -> {
              found =
                  AuditAnalysis.run(
                      AuditRequest.of(given, excludes, models, tool, folder.resolve("cache")));
              return found;
            },
            folder.resolve("target"));
  }

  /** Audits, and gives each finding as "error Client#send". */
  List<String> findings() throws IOException {
    List<String> findings = new ArrayList<>();
    for (Outcome outcome : audit(Audit.FAIL_ON).outcomes()) {
      assertWithMessage("failure").that(outcome.failure()).isNull();
      for (JudgedFinding finding : outcome.findings()) {
        findings.add(
            finding.severity().word() + " " + finding.member().replaceAll("^([a-z]+\\.)+", ""));
      }
    }
    return findings;
  }

  /** Audits, and gives the file names of the jars that were analysed anew. */
  List<String> analysed() throws IOException {
    audit(Audit.FAIL_ON);
    return found.jars().entrySet().stream()
        .filter(jar -> !jar.getValue().cached())
        .map(jar -> new File(jar.getKey()).getName())
        .toList();
  }

  String report(String name) throws IOException {
    return Files.readString(folder.resolve("target/threadlint/audit").resolve(name));
  }

  @Override
  public String commit() {
    return "";
  }
}
