package dev.threadlint.checks.harness;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.source.ParsedSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Drives a {@link CompiledModule} as the gate does. Files are named by their paths below the source
 * root.
 */
public final class GateRun implements AutoCloseable {
  private final Build build;
  private final CompiledModule module;
  private final SortedMap<String, List<String>> classes = new TreeMap<>();

  /** Opens a build that is compiled. */
  public GateRun(Build build, Settings settings) {
    this.build = build;
    this.module = build.open(settings);
    for (ClassSummary type : module.classes()) {
      String path = Names.packageOf(type.name()) + type.sourceFile();
      classes.computeIfAbsent(path, key -> new ArrayList<>()).add(type.name());
    }
  }

  public CompiledModule module() {
    return module;
  }

  /**
   * Checks every file. Backwards, so that an answer which depends on the order of the questions
   * shows.
   */
  public SortedMap<String, FileResult> results() {
    List<String> paths = com.google.common.collect.Lists.reverse(List.copyOf(classes.keySet()));
    Map<String, Supplier<String>> texts = new LinkedHashMap<>();
    for (String path : paths) {
      Path file = build.sourceRoot().resolve(path);
      try {
        String text = Files.readString(file);
        texts.put(file.toString(), () -> text);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    List<ParsedSource> parsed = ParsedSource.parse(texts);
    SortedMap<String, FileResult> results = new TreeMap<>();
    for (int i = 0; i < paths.size(); i++) {
      results.put(
          paths.get(i), module.result(module.check(classes.get(paths.get(i))), parsed.get(i)));
    }
    return results;
  }

  /** Checks every file as if it had no source. */
  public SortedMap<String, FileResult> resultsWithoutSources() {
    SortedMap<String, FileResult> results = new TreeMap<>();
    classes.forEach((path, names) -> results.put(path, module.result(module.check(names), path)));
    return results;
  }

  /** The findings of all files. */
  public static List<Finding> findings(SortedMap<String, FileResult> results) {
    return results.values().stream().flatMap(result -> result.findings().stream()).toList();
  }

  @Override
  public void close() {
    module.close();
  }
}
