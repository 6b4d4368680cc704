package dev.threadlint.gate.sources;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.JavacOptions;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.LombokConfigs;
import dev.threadlint.gate.request.ModelFiles;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.spring.SpringConfiguration;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Makes the request for each output folder of a source set. */
public record Requests(SourceSet set, List<JavaFiles> outputs, Preferences preferences) {

  /**
   * The output folders that have sources or classes. One beside the first need not be compiled yet,
   * as its step may come later in the build.
   *
   * @throws AnalysisException if the module was never compiled
   */
  public List<JavaFiles> worthAnalysing() throws AnalysisException, IOException {
    List<JavaFiles> worth = new ArrayList<>();
    for (JavaFiles output : outputs) {
      boolean hasSources = false;
      for (File file : output.written().keySet()) {
        hasSources |= !file.getName().endsWith("-info.java");
      }
      if (hasSources || output.hasClasses() || (worth.isEmpty() && !output.generated().isEmpty())) {
        worth.add(output);
      }
    }
    if (!outputs.isEmpty() && !outputs.get(0).hasClasses() && outputs.get(0).declaresTypes()) {
      throw notCompiled(outputs.get(0).chief().output());
    }
    return worth;
  }

  /** Fails for a module with no class and with sources in Kotlin, Groovy or Scala. */
  public void requireOtherLanguagesCompiled() throws IOException, AnalysisException {
    if (outputs.isEmpty() || outputs.get(0).hasClasses()) {
      return;
    }
    for (Map.Entry<String, String> language :
        Map.of("kotlin", ".kt", "groovy", ".groovy", "scala", ".scala").entrySet()) {
      Set<Path> roots = new HashSet<>(outputs.get(0).roots());
      roots.add(set.sourceFolder().resolveSibling(language.getKey()));
      for (Path root : roots) {
        if (set.compiledSince() == 0
            && !FileTree.list(root.toFile(), language.getValue()).isEmpty()) {
          throw notCompiled(set.classes());
        }
      }
    }
  }

  /** The request to run the rules. */
  public Request toAnalyse(JavaFiles output, List<String> classPath)
      throws IOException, AnalysisException {
    List<Path> bases = new ArrayList<>(preferences.excludeBases());
    for (JavaFiles each : outputs) {
      bases.addAll(each.roots());
    }
    Settings settings = preferences.settings();
    return request(
        output,
        classPath,
        preferences.cache(),
        new ExcludedPaths(preferences.excludes(), bases),
        ModelFiles.find(preferences.models(), set.module()),
        settings.levels(),
        SpringConfiguration.withOptionsFrom(set.resources(), settings.options()));
  }

  /** The request that only makes the classes fit their sources, for the modules that use them. */
  public Request toBringUpToDate(JavaFiles output, List<String> classPath)
      throws IOException, AnalysisException {
    return request(
        output,
        classPath,
        set.buildFolder().resolve("threadlint/cache/as-dependency"),
        new ExcludedPaths(List.of(), List.of()),
        List.of(),
        Map.of(),
        Set.of());
  }

  private Request request(
      JavaFiles output,
      List<String> dependencies,
      Path cache,
      Predicate<Path> excluded,
      List<String> models,
      Map<RuleId, Level> levels,
      Set<Option> options)
      throws IOException, AnalysisException {
    CompileStep step = output.chief();
    List<String> classes = new ArrayList<>(List.of(step.output().toString()));
    List<String> classPath = new ArrayList<>();
    Map<File, String> written = new LinkedHashMap<>(output.written());
    Map<File, String> generated = new LinkedHashMap<>(output.generated());
    for (JavaFiles other : outputs) {
      Path folder = other.chief().output();
      if (folder.equals(step.base())) {
        // On the later Java, the base's code calls the classes that replace some of its own.
        classes.add(folder.toString());
        Set<String> replaced = new HashSet<>(written.values());
        for (Map.Entry<File, String> each : other.written().entrySet()) {
          if (!replaced.contains(each.getValue())) {
            written.put(each.getKey(), each.getValue());
          }
        }
        generated.putAll(other.generated());
      } else if (!other.equals(output) && other.chief().base() == null && other.hasClasses()) {
        classPath.add(folder.toString());
      }
    }
    classPath.addAll(dependencies);
    List<SourceFile> sources = new ArrayList<>();
    for (File file : written.keySet()) {
      sources.add(
          new SourceFile(
              file.getPath(), excluded.test(file.toPath()) ? LeftOut.Reason.EXCLUDED : null));
    }
    for (File file : generated.keySet()) {
      sources.add(new SourceFile(file.getPath(), LeftOut.Reason.GENERATED_ROOT));
    }
    int number = outputs.indexOf(output);
    String name = set.scope().name().toLowerCase(Locale.ROOT) + (number == 0 ? "" : "-" + number);
    return new Request(
        sources,
        classes,
        classPath,
        compilation(step, written.keySet()),
        set.compiledSince(),
        cache.resolve(name).toString(),
        models,
        levels.isEmpty() ? List.of() : preferences.excludes(),
        levels,
        options,
        preferences.settings().today().toString());
  }

  private static Compilation compilation(CompileStep step, Set<File> sources)
      throws IOException, AnalysisException {
    Jdk jdk = step.jdk();
    File lombok = step.lombok();
    JavacOptions options = new JavacOptions(step.arguments());
    options.addRequiredModules(sources);
    return new Compilation(
        options.forProjectOn(jdk),
        options.release(jdk),
        step.encoding().name(),
        lombok == null ? null : lombok.getPath(),
        lombok == null ? List.of() : LombokConfigs.above(sources),
        !step.usesJavac());
  }

  private static AnalysisException notCompiled(Path folder) {
    return new AnalysisException(
        "There are no compiled classes in " + folder + ". Compile the module first.");
  }
}
