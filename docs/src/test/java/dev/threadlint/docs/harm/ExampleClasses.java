package dev.threadlint.docs.harm;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Document;
import dev.threadlint.docs.manual.Example;
import dev.threadlint.docs.manual.ExampleCompiler;
import dev.threadlint.docs.manual.RulePage;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.ClassUtils;
import org.springframework.util.FileSystemUtils;

/** The pages' examples, compiled once for all tests. */
final class ExampleClasses {
  static final ExampleClasses ALL = new ExampleClasses(Document.DOCS.resolve("target/examples"));

  private final ExampleCompiler compiler;
  private final ClassLoader loader;

  private ExampleClasses(Path folder) {
    try {
      FileSystemUtils.deleteRecursively(folder);
      compiler = new ExampleCompiler(Example.all(), folder);
      compiler.compile();
      loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ClassLoader loader() {
    return loader;
  }

  /** The top-level classes of one example. */
  List<Class<?>> of(RuleId rule, Variant variant) throws IOException {
    Example example = RulePage.of(rule).example(variant);
    try (Stream<Path> files = Files.list(compiler.packageFolder(example))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("\\w+\\.class"))
          .sorted()
          .map(name -> example.packageName() + "." + name.replace(".class", ""))
          .<Class<?>>map(name -> ClassUtils.resolveClassName(name, loader))
          .toList();
    }
  }
}
