package dev.threadlint.checks.harness;

import com.sun.source.tree.CompilationUnitTree;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.ClassSummary;
import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.Stage;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Drives a {@link CompiledModule} as the gate's worker does. Files are named by their paths below
 * the source root.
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

  /** The classes of each file. */
  public SortedMap<String, List<String>> classes() {
    return classes;
  }

  /** What the triggers say of a file. */
  public Pick pick(String path) {
    try {
      String text = Files.readString(build.sourceRoot().resolve(path));
      return Pick.union(
          Arrays.stream(Stage.values())
              .map(stage -> module.pick(stage, classes.get(path), text))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs every rule on all of every file. */
  public SortedMap<String, FileResult> full() {
    SortedMap<String, Pick> picks = new TreeMap<>();
    classes.keySet().forEach(path -> picks.put(path, Pick.EVERYTHING));
    return analyse(picks);
  }

  /** Analyses what the triggers pick of some files, in their order. */
  public SortedMap<String, FileResult> picked(Collection<String> paths) {
    Map<String, Pick> picks = new LinkedHashMap<>();
    paths.forEach(path -> picks.put(path, pick(path)));
    picks.values().removeIf(Pick::isEmpty);
    return analyse(picks);
  }

  private SortedMap<String, FileResult> analyse(Map<String, Pick> picks) {
    SortedMap<String, FileResult> results = new TreeMap<>();
    if (picks.isEmpty()) {
      return results;
    }
    Javac javac = build.javac(picks.keySet().stream().map(build.sourceRoot()::resolve).toList());
    Iterator<Pick> inOrder = picks.values().iterator();
    Iterator<CompilationUnitTree> trees = javac.attribute(tree -> inOrder.next()).iterator();
    for (String path : picks.keySet()) {
      results.put(
          path,
          module.analyse(
              trees.next(), javac.context(), classes.get(path), picks.get(path).rules()));
    }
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
