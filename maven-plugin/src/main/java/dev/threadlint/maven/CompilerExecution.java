package dev.threadlint.maven;

import dev.threadlint.gate.files.Globs;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.CompileStep;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.maven.model.Plugin;
import org.jspecify.annotations.Nullable;

/** One execution of the compiler plugin, with the fallbacks that the plugin itself applies. */
final class CompilerExecution implements CompileStep {
  private final MavenSourceSet set;
  private final Scope scope;
  private final Configuration configuration;

  /** The compiler plugin for Maven 4 treats each {@code <source>} by itself. */
  private final @Nullable DeclaredSource source;

  /** The lowest {@code targetVersion} of all sources. */
  private final int baseRelease;

  private CompilerExecution(
      MavenSourceSet set,
      Configuration configuration,
      @Nullable DeclaredSource source,
      int baseRelease) {
    this.set = set;
    this.scope = set.scope();
    this.configuration = configuration;
    this.source = source;
    this.baseRelease = baseRelease;
  }

  /**
   * The executions that compile a source set, at least one. Where another plugin has taken the work
   * over that is the compiler plugin's general configuration, which such plugins tend to follow.
   */
  static List<CompilerExecution> of(MavenSourceSet set) {
    Plugin plugin = set.project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    List<Configuration> runs = Configuration.ofExecutions(plugin, goal(set.scope()), set.values);
    for (int i = runs.size() - 1; i >= 0; i--) {
      if ("only".equals(runs.get(i).text("proc"))) {
        runs.remove(i);
      }
    }
    if (runs.isEmpty()) {
      runs.add(new Configuration(plugin == null ? null : plugin.getConfiguration(), set.values));
    }
    List<DeclaredSource> declared =
        plugin == null || String.valueOf(plugin.getVersion()).compareTo("4") < 0
            ? List.of()
            : DeclaredSource.of(set.project, set.scope());
    int baseRelease = Integer.MAX_VALUE;
    List<DeclaredSource> sources = new ArrayList<>();
    for (DeclaredSource source : declared) {
      // The roots that generators add have no release or module of their own.
      if (!source.directory().startsWith(set.buildFolder())) {
        sources.add(source);
        baseRelease = Math.min(baseRelease, source.release());
      }
    }
    List<CompilerExecution> found = new ArrayList<>();
    for (Configuration run : runs) {
      if (sources.isEmpty() || run.has("compileSourceRoots")) {
        found.add(new CompilerExecution(set, run, null, 0));
        continue;
      }
      for (DeclaredSource source : sources) {
        found.add(new CompilerExecution(set, run, source, baseRelease));
      }
    }
    return found;
  }

  /** The compiler plugin's goal for a scope. */
  static String goal(Scope scope) {
    return scope == Scope.MAIN ? "compile" : "testCompile";
  }

  @Override
  public Path output() {
    String own = configuration.text("outputDirectory");
    Path folder = own != null ? set.resolve(own) : set.classes();
    String module = source == null || source.module() == null ? "" : source.module();
    if (source != null && source.release() > baseRelease) {
      String versions = module.isEmpty() ? "META-INF/versions/" : "META-INF/versions-modular/";
      return folder.resolve(versions + source.release()).resolve(module);
    }
    return configuration.isOn("multiReleaseOutput", null)
        ? folder.resolve("META-INF/versions/" + level("release"))
        : folder.resolve(module);
  }

  @Override
  public @Nullable Path base() {
    String module = source == null || source.module() == null ? "" : source.module();
    return output().startsWith(set.classes().resolve("META-INF"))
        ? set.classes().resolve(module)
        : null;
  }

  @Override
  public Jdk jdk() throws AnalysisException {
    return set.jdk(configuration);
  }

  @Override
  public @Nullable File lombok() throws AnalysisException {
    return runsProcessors() ? set.lombok(configuration) : null;
  }

  boolean skipsTests() {
    return scope == Scope.TEST && configuration.isOn("skip", "maven.test.skip");
  }

  @Override
  public List<Path> roots() {
    List<String> written = configuration.list("compileSourceRoots");
    if (written.isEmpty()) {
      written =
          new ArrayList<>(
              scope == Scope.MAIN
                  ? set.project.getCompileSourceRoots()
                  : set.project.getTestCompileSourceRoots());
      written.addAll(addedRoots());
    }
    List<Path> roots = new ArrayList<>();
    for (String root : written) {
      Path folder = set.resolve(root);
      if (source == null
          || folder.equals(source.directory())
          || folder.startsWith(set.buildFolder())) {
        roots.add(folder);
      }
    }
    return roots;
  }

  /** A bare goal runs without the build helper, so the project does not know its roots yet. */
  private List<String> addedRoots() {
    List<String> roots = new ArrayList<>();
    for (Configuration each :
        Configuration.ofExecutions(
            set.project.getPlugin("org.codehaus.mojo:build-helper-maven-plugin"),
            scope == Scope.MAIN ? "add-source" : "add-test-source",
            set.values)) {
      roots.addAll(each.list("sources"));
    }
    return roots;
  }

  @Override
  public Path generatedRoot() {
    boolean main = scope == Scope.MAIN;
    String own =
        configuration.text(main ? "generatedSourcesDirectory" : "generatedTestSourcesDirectory");
    String usual =
        main ? "generated-sources/annotations" : "generated-test-sources/test-annotations";
    return own != null
        ? set.resolve(own)
        : set.resolve(set.project.getBuild().getDirectory()).resolve(usual);
  }

  @Override
  public Predicate<String> selection() {
    boolean main = scope == Scope.MAIN;
    List<String> included = new ArrayList<>(configuration.list(main ? "includes" : "testIncludes"));
    List<String> excluded = new ArrayList<>(configuration.list(main ? "excludes" : "testExcludes"));
    if (source != null) {
      included.addAll(source.includes());
      excluded.addAll(source.excludes());
    }
    Globs includes = new Globs(included);
    Globs excludes = new Globs(excluded);
    return path -> (includes.isEmpty() || includes.match(path)) && !excludes.match(path);
  }

  @Override
  public Charset encoding() throws AnalysisException {
    String name = configuration.text("encoding", "encoding");
    if (name == null) {
      name = configuration.property("project.build.sourceEncoding");
    }
    return CompileStep.encodingNamed(name);
  }

  @Override
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    addLevel(arguments, "-source", "source", "testSource");
    addLevel(arguments, "-target", "target", "testTarget");
    addLevel(arguments, "--release", "release", "testRelease");
    if (source != null && source.release() > 0) {
      arguments.addAll(List.of("--release", String.valueOf(source.release())));
    }
    if (configuration.isOn("enablePreview", "maven.compiler.enablePreview")) {
      arguments.add("--enable-preview");
    }
    configuration
        .map(forScope("compilerArguments", "testCompilerArguments"))
        .forEach(
            (name, value) -> {
              arguments.add(name.startsWith("-") ? name : "-" + name);
              if (!value.isEmpty()) {
                arguments.add(value);
              }
            });
    String single = configuration.text(forScope("compilerArgument", "testCompilerArgument"));
    if (single != null) {
      arguments.addAll(List.of(single.split("\\s+")));
    }
    arguments.addAll(configuration.list("compilerArgs"));
    return arguments;
  }

  private boolean runsProcessors() {
    return !"none".equals(configuration.text("proc", "maven.compiler.proc"))
        && !configuration.list("compilerArgs").contains("-proc:none");
  }

  @Override
  public boolean usesJavac() {
    String compiler = configuration.text("compilerId", "maven.compiler.compilerId");
    return compiler == null || compiler.startsWith("javac");
  }

  private String forScope(String element, String testElement) {
    return scope == Scope.TEST && configuration.has(testElement) ? testElement : element;
  }

  private void addLevel(List<String> arguments, String option, String name, String testName) {
    String level = scope == Scope.TEST ? level(testName) : null;
    level = level != null ? level : level(name);
    if (level != null) {
      arguments.addAll(List.of(option, level));
    }
  }

  private @Nullable String level(String name) {
    return configuration.text(name, "maven.compiler." + name);
  }
}
