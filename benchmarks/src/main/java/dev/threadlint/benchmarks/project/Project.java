package dev.threadlint.benchmarks.project;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The folder of a Maven project with one module. */
public record Project(Path folder) {
  public static final String SOURCES = "src/main/java";
  public static final String CLASSES = "target/classes";
  static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";

  /** Empties the folder, and keeps the Maven settings of the folders above out of it. */
  static Project fresh(Path folder) throws IOException {
    Project project = new Project(folder);
    project.delete("");
    Files.createDirectories(folder.resolve(".mvn"));
    return project;
  }

  public String name() {
    return folder.getFileName().toString();
  }

  /** Runs a command in the folder. What it prints goes to {@code name.log} there. */
  public Execution run(String name, List<String> command) throws IOException {
    return run(name, command, process -> {});
  }

  private Execution run(String name, List<String> command, Consumer<ProcessHandle> watcher)
      throws IOException {
    return Execution.of(command, folder, folder.resolve(name + ".log"), watcher);
  }

  /** Runs Maven, and shows its process to {@code watcher} meanwhile. */
  public Execution maven(List<String> arguments, Consumer<ProcessHandle> watcher)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("mvn", "-B", "-q"));
    command.addAll(arguments);
    return run("maven", command, watcher);
  }

  void maven(String... arguments) throws IOException {
    maven(List.of(arguments), process -> {});
  }

  /** Compiles the sources and resolves the dependencies. */
  public void compile() throws IOException {
    maven(
        "compile",
        "-Dthreadlint.skip",
        DEPENDENCY_PLUGIN + ":build-classpath",
        "-DincludeScope=compile",
        "-Dmdep.outputFile=class-path.txt");
  }

  /** The jars that {@link #compile} resolved. */
  public List<String> dependencies() throws IOException {
    return Splitter.on(File.pathSeparator)
        .omitEmptyStrings()
        .splitToList(Files.readString(folder.resolve("class-path.txt")));
  }

  /** The Java files, sorted. */
  public List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve(SOURCES))) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  public long lines() throws IOException {
    long lines = 0;
    for (Path source : sources()) {
      lines += Files.readString(source, ISO_8859_1).lines().count();
    }
    return lines;
  }

  /** Deletes a file or folder of the project, if it exists. */
  public void delete(String path) throws IOException {
    if (Files.exists(folder.resolve(path))) {
      MoreFiles.deleteRecursively(folder.resolve(path), ALLOW_INSECURE);
    }
  }
}
