package dev.threadlint.checks.harness;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.sun.source.tree.CompilationUnitTree;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.model.Models;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;

/** A module and its dependencies in a temporary folder. */
public final class Build implements AutoCloseable {
  private final Path folder;
  private final List<String> options;
  private final List<Path> dependencies = new ArrayList<>();
  private final List<Path> models = new ArrayList<>();
  private List<Path> sources = List.of();
  private int compiled;

  /** Starts an empty build, whose every run of javac gets these options. */
  public Build(List<String> options) {
    this.options = options;
    try {
      this.folder = Files.createTempDirectory("threadlint").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Compiles a dependency into a folder or, if the name ends in {@code .jar}, a jar. It replaces
   * one of that name.
   */
  public void dependency(String name, List<Source> code) {
    Path home = folder.resolve("dependency" + compiled++);
    dependencies.removeIf(earlier -> earlier.endsWith(name));
    boolean jar = name.endsWith(".jar");
    Path classes = home.resolve(jar ? "classes" : name);
    new Javac(Javac.SYSTEM, write(home.resolve("src"), code), classPath(), classes, options)
        .compile();
    dependencies.add(jar ? zip(classes, home.resolve(name)) : classes);
  }

  /** Adds a model file of the user's. */
  public void model(String text) {
    models.addAll(write(folder, List.of(new Source("user" + models.size() + ".model", text))));
  }

  /** Replaces the module's sources, and deletes its classes. */
  public void sources(List<Source> code) {
    delete(sourceRoot());
    delete(classes());
    sources = write(sourceRoot(), code);
  }

  /** Replaces the module's sources and classes. */
  public void compile(List<Source> code) {
    sources(code);
    javac(Javac.SYSTEM, List.of()).compile();
  }

  /** Replaces the module's sources and classes, with Eclipse's compiler. */
  public void compileWithEcj(List<Source> code) {
    sources(code);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-17",
                "-g",
                "-nowarn",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes().toString(),
                "-cp"));
    arguments.add(
        classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    sources.forEach(source -> arguments.add(source.toString()));
    java.io.StringWriter errors = new java.io.StringWriter();
    java.io.PrintWriter out = new java.io.PrintWriter(errors);
    if (!org.eclipse.jdt.core.compiler.batch.BatchCompiler.compile(
        arguments.toArray(String[]::new), out, out, null)) {
      throw new AssertionError(errors.toString());
    }
  }

  /** The trees of the module's sources, in their order. */
  public List<CompilationUnitTree> attribute() {
    return javac(Javac.SYSTEM, List.of()).attribute();
  }

  /** Opens the compiled module, as the gate does. */
  public CompiledModule open(Settings settings) {
    return CompiledModule.open(
        List.of(classes()),
        classPath(),
        Runtime.version().feature(),
        Models.load(models),
        settings);
  }

  /** The folder of the module's classes. */
  public Path classes() {
    return folder.resolve("classes");
  }

  /** The dependencies, then the libraries. */
  public List<Path> classPath() {
    return Stream.concat(dependencies.stream(), Javac.LIBRARIES.stream()).toList();
  }

  Path sourceRoot() {
    return folder.resolve("src");
  }

  List<Path> models() {
    return models;
  }

  /** A compilation of the whole module. */
  Javac javac(JavaCompiler compiler, List<String> more) {
    List<String> all = Stream.concat(options.stream(), more.stream()).toList();
    return new Javac(compiler, sources, classPath(), classes(), all);
  }

  private static List<Path> write(Path root, List<Source> code) {
    List<Path> files = new ArrayList<>();
    try {
      for (Source source : code) {
        Path file = root.resolve(source.path());
        Files.createDirectories(file.getParent());
        files.add(
            Files.writeString(file, source.text(), java.nio.file.StandardOpenOption.CREATE_NEW));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static Path zip(Path classes, Path jar) {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(
            new JarEntry(classes.relativize(file).toString().replace(File.separatorChar, '/')));
        Files.copy(file, out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar;
  }

  private static void delete(Path path) {
    try {
      if (Files.exists(path)) {
        MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    delete(folder);
  }
}
