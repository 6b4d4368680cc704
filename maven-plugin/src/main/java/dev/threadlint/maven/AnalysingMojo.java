package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.sources.JavaFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/** The parameters of the analysis, and the way from a Maven project to its result. */
public abstract class AnalysingMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  protected MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  protected MavenSession session;

  /** Do nothing. */
  @Parameter(property = "threadlint.skip", defaultValue = "false")
  protected boolean skip;

  /** The rules to run: core, recommended or strict. */
  @Parameter(property = "threadlint.preset", defaultValue = Choices.DEFAULT_PRESET)
  private String preset;

  /** The level of single rules: an element named after the rule, with off, warning or error. */
  @Parameter private Map<String, String> rules = Map.of();

  /** The code runs on virtual threads on JDK 21 to 23, where a monitor pins its carrier. */
  @Parameter(property = "threadlint.pinning", defaultValue = "false")
  private String pinning;

  /** Spring's advice is woven in by AspectJ, so self-calls are advised. */
  @Parameter(property = "threadlint.aspectj", defaultValue = "false")
  private String aspectj;

  /** ConcurrentLinkedQueue and ConcurrentLinkedDeque count as unbounded queues. */
  @Parameter(property = "threadlint.concurrentQueues", defaultValue = "false")
  private String concurrentQueues;

  /** Rules also report the shapes that are often harmless, as they do in the strict preset. */
  @Parameter(property = "threadlint.thorough", defaultValue = "false")
  private String thorough;

  /**
   * Sources that are not reported, as patterns with * and ** from a source folder, the module or
   * one of its parent modules.
   */
  @Parameter(property = "threadlint.excludes")
  private List<String> excludes = List.of();

  /** Files that describe further libraries, as paths from the module or a folder above it. */
  @Parameter(property = "threadlint.models")
  private List<String> models = List.of();

  /** Further arguments for the worker JVM, such as -Xmx2g, with blanks between them. */
  @Parameter(property = "threadlint.workerJvmArgs")
  private String workerJvmArgs = "";

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ToolchainManager toolchains;

  @Inject private RepositorySystem repositories;

  private final Map<Scope, List<JavaFiles>> analysed = new HashMap<>();

  /** Analyses the module's main or test sources. */
  protected ModuleResult analyse(Scope scope) throws AnalysisException {
    return analyse(scope, settings());
  }

  /** Analyses under settings that may not be the user's. Those have a cache of their own. */
  protected ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    MavenSourceSet sources = sourceSet(scope);
    if (sources.skipsTests() && sources.sourceFolder().toFile().exists()) {
      String notice = "The test sources are not analysed, as their compilation is skipped.";
      return new ModuleResult(List.of(), Coverage.NONE, List.of(notice));
    }
    Path cache = sources.buildFolder().resolve("threadlint/cache");
    cache = settings.options().equals(settings().options()) ? cache : cache.resolve("widest");
    Preferences preferences =
        new Preferences(settings, excludes, moduleFolders(), models, workerJvmArgs, cache);
    List<File> tool = new ArrayList<>();
    for (Artifact artifact : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      tool.add(artifact.getFile());
    }
    Path repository = session.getRepositorySession().getLocalRepository().getBasedir().toPath();
    Path archives = repository.toAbsolutePath().resolve(".cache/threadlint");
    try {
      List<JavaFiles> outputs = JavaFiles.of(sources);
      analysed.put(scope, outputs);
      return new Gate(tool, archives, new BuildState(session).forGate(getLog()), preferences)
          .analyse(sources, outputs);
    } catch (IOException e) {
      throw new AnalysisException("Cannot read a file: " + e, e);
    }
  }

  /** The Java files that were handed to the last analysis of a scope. */
  protected Set<Path> analysedSources(Scope scope) {
    Set<Path> paths = new HashSet<>();
    for (JavaFiles output : analysed.getOrDefault(scope, List.of())) {
      for (File file : output.written().keySet()) {
        paths.add(file.toPath());
      }
    }
    return paths;
  }

  /** The level of each rule and the options, as the user chose them. */
  protected Settings settings() throws AnalysisException {
    Choices choices = new Choices(preset);
    for (Map.Entry<String, String> rule : rules.entrySet()) {
      choices.level(rule.getKey(), rule.getValue());
    }
    // Maven cannot fill a map from a property.
    String listed =
        new Configuration(null, sourceSet(Scope.MAIN).values).property("threadlint.rules");
    choices.levels(listed == null ? "" : listed);
    choices.option(Option.PINNING, pinning);
    choices.option(Option.ASPECTJ, aspectj);
    choices.option(Option.CONCURRENT_QUEUES, concurrentQueues);
    choices.option(Option.THOROUGH, thorough);
    return choices.settings(LocalDate.now(ZoneId.systemDefault()));
  }

  /** Tells, by its absolute path, whether the user has excluded a source file. */
  protected Predicate<Path> excluded() {
    List<Path> bases = moduleFolders();
    for (Scope scope : Scope.values()) {
      bases.addAll(sourceRoots(scope));
    }
    return new ExcludedPaths(excludes, bases);
  }

  /** The encoding in which the compiler reads the sources. */
  protected Charset sourceEncoding(Scope scope) throws AnalysisException {
    return CompilerExecution.of(sourceSet(scope)).get(0).encoding();
  }

  /** The folders that hold the sources, generated ones too, as absolute paths. */
  protected List<Path> sourceRoots(Scope scope) {
    Set<Path> roots = new LinkedHashSet<>();
    for (CompilerExecution compiler : CompilerExecution.of(sourceSet(scope))) {
      roots.addAll(compiler.roots());
      roots.add(compiler.generatedRoot());
    }
    for (JavaFiles output : analysed.getOrDefault(scope, List.of())) {
      roots.addAll(output.roots());
    }
    return new ArrayList<>(roots);
  }

  /** The folders of the module and of its parent modules. */
  private List<Path> moduleFolders() {
    List<Path> folders = new ArrayList<>();
    for (MavenProject module = project; module != null; module = module.getParent()) {
      if (module.getBasedir() != null) {
        folders.add(module.getBasedir().toPath());
      }
    }
    return folders;
  }

  private MavenSourceSet sourceSet(Scope scope) {
    return new MavenSourceSet(
        session, scope, new MavenSourceSet.Services(execution, toolchains, repositories));
  }
}
