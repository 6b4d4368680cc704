package dev.threadlint.benchmarks.tool;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Command lines for the JDK that runs the benchmark. */
final class Jdk {
  private Jdk() {}

  static String program(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  static String classPath(List<String> jars, String... more) {
    return Stream.concat(jars.stream(), Stream.of(more))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
