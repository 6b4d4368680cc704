package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.JavacOptions;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.LombokConfigs;
import dev.threadlint.gate.request.ModelFiles;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.worker.WorkerCommand;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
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
  @Parameter(property = "threadlint.preset", defaultValue = "recommended")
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

  /** Analyse every source in full. The findings are the same, so this is for bug reports. */
  @Parameter(property = "threadlint.everyFile", defaultValue = "false")
  private boolean everyFile;

  /** Further arguments for the worker JVM, such as -Xmx2g, with blanks between them. */
  @Parameter(property = "threadlint.workerJvmArgs")
  private String workerJvmArgs = "";

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ToolchainManager toolchains;

  @Inject private RepositorySystem repositories;

  private final Map<Scope, Collection<Path>> tracedRoots = new HashMap<>();
  private final Map<Scope, Collection<File>> analysed = new HashMap<>();

  /** Analyses the module's main or test sources. */
  protected ModuleResult analyse(Scope scope) throws AnalysisException {
    return analyse(scope, settings());
  }

  /** The Java files that were handed to the last analysis of a scope. */
  protected Set<Path> analysedSources(Scope scope) {
    Set<Path> paths = new HashSet<>();
    for (File file : analysed.getOrDefault(scope, List.of())) {
      paths.add(file.toPath());
    }
    return paths;
  }

  /** Analyses under settings that may not be the user's. Those have a cache of their own. */
  protected ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    try {
      ModuleSources sources = new ModuleSources(project, scope, compilers(scope));
      boolean compiles = !project.getPackaging().equals("pom");
      if (compiles && !sources.chief().skipsTests() && !knowsAllRoots(scope)) {
        sources.traceClasses();
        tracedRoots.put(scope, sources.tracedRoots());
      }
      if (sources.written().isEmpty() || !compiles) {
        return new ModuleResult(
            List.of(), new Coverage(0, sources.generated(), 0, 0, 0), sources.notices());
      }
      if (sources.chief().skipsTests()) {
        return new ModuleResult(
            List.of(),
            new Coverage(0, 0, 0, 0, 0),
            List.of("The test sources are not analysed, as their compilation is skipped."));
      }
      ModuleResult result = analyse(scope, sources, settings);
      analysed.put(scope, sources.written());
      List<String> notices = new ArrayList<>(result.notices());
      notices.addAll(sources.notices());
      return new ModuleResult(result.files(), result.coverage(), notices);
    } catch (IOException e) {
      throw new AnalysisException("Cannot read a file: " + e, e);
    }
  }

  private ModuleResult analyse(Scope scope, ModuleSources sources, Settings settings)
      throws IOException, AnalysisException {
    BuildState build = new BuildState(session);
    CompilerExecution compiler = sources.chief();
    Jdk jdk = new ProjectJdk(project, session, toolchains, values()).of(compiler);
    ModuleDependencies dependencies = new ModuleDependencies(project, session, repositories);
    File lombok = dependencies.lombok(scope, compiler);
    JavacOptions options = new JavacOptions(compiler.arguments());
    options.addRequiredModules(sources.written());
    Compilation compilation =
        new Compilation(
            options.forProjectOn(jdk),
            compiler.encoding().name(),
            lombok == null ? null : lombok.getPath(),
            lombok == null ? List.of() : LombokConfigs.above(sources.written()),
            !compiler.usesJavac());
    Path cache = Path.of(project.getBuild().getDirectory(), "threadlint", "cache");
    cache = settings.options().equals(settings().options()) ? cache : cache.resolve("widest");
    Request request =
        new Request(
            sources.read(excluded()),
            sources.generated(),
            compiler.output().toString(),
            build.upToDate(dependencies.classPath(scope)),
            compilation,
            cache.resolve(scope.name().toLowerCase(Locale.ROOT)).toString(),
            ModelFiles.find(models, project.getBasedir().toPath()),
            settings.levels(),
            settings.options(),
            settings.today().toString(),
            everyFile);
    WorkerCommand command = workerCommand(jdk.forWorker());
    Keys keys = Keys.of(request, command.classPath(), jdk, build.folderFingerprints());
    ModuleResult result = Gate.analyse(request, keys, build.workers(command, getLog()));
    build.analysed(request);
    return result;
  }

  /** The level of each rule and the options, as the user chose them. */
  protected Settings settings() throws AnalysisException {
    Choices choices = new Choices(preset);
    for (Map.Entry<String, String> rule : rules.entrySet()) {
      choices.level(rule.getKey(), rule.getValue());
    }
    // Maven cannot fill a map from a property.
    String listed = new Configuration(null, values()).property("threadlint.rules");
    choices.levels(listed == null ? "" : listed);
    choices.option(Option.PINNING, pinning);
    choices.option(Option.ASPECTJ, aspectj);
    choices.option(Option.CONCURRENT_QUEUES, concurrentQueues);
    choices.option(Option.THOROUGH, thorough);
    return choices.settings(LocalDate.now(ZoneId.systemDefault()));
  }

  /** Tells, by its absolute path, whether the user has excluded a source file. */
  protected Predicate<Path> excluded() {
    List<Path> bases = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      bases.addAll(sourceRoots(scope));
    }
    bases.add(project.getBasedir().toPath());
    for (MavenProject module = project.getParent(); module != null; module = module.getParent()) {
      if (module.getBasedir() != null) {
        bases.add(module.getBasedir().toPath());
      }
    }
    return new ExcludedPaths(excludes, bases);
  }

  /** The encoding in which the compiler reads the sources. */
  protected Charset sourceEncoding(Scope scope) throws AnalysisException {
    return compilers(scope).get(0).encoding();
  }

  /** The folders that hold the sources, generated ones too, as absolute paths. */
  protected List<Path> sourceRoots(Scope scope) {
    List<Path> roots = new ArrayList<>(ModuleSources.roots(compilers(scope)));
    roots.addAll(tracedRoots.getOrDefault(scope, List.of()));
    return roots;
  }

  /**
   * Whether this command has taken the module past the phases in which plugins add source roots.
   * Maven records a phase once the next has begun, and resources are processed just before
   * compiling.
   */
  private boolean knowsAllRoots(Scope scope) {
    return project.hasLifecyclePhase(
        scope == Scope.MAIN ? "process-resources" : "process-test-resources");
  }

  private WorkerCommand workerCommand(Jdk jdk) throws AnalysisException {
    List<File> jars = new ArrayList<>();
    for (Artifact artifact : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      jars.add(artifact.getFile());
    }
    Path repository = session.getRepositorySession().getLocalRepository().getBasedir().toPath();
    return new WorkerCommand(
        jdk,
        jars,
        WorkerCommand.split(workerJvmArgs),
        repository.toAbsolutePath().resolve(".cache/threadlint"));
  }

  private List<CompilerExecution> compilers(Scope scope) {
    return CompilerExecution.of(project, scope, values());
  }

  private ExpressionEvaluator values() {
    return new PluginParameterExpressionEvaluator(session, execution);
  }
}
