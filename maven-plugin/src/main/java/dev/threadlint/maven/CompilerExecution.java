package dev.threadlint.maven;

import dev.threadlint.gate.files.Globs;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.jspecify.annotations.Nullable;

/** One execution of the compiler plugin, with the fallbacks that the plugin itself applies. */
final class CompilerExecution {
  private final MavenProject project;
  private final Scope scope;
  private final Configuration configuration;
  private final ExpressionEvaluator values;

  private CompilerExecution(
      MavenProject project, Scope scope, Configuration configuration, ExpressionEvaluator values) {
    this.values = values;
    this.project = project;
    this.scope = scope;
    this.configuration = configuration;
  }

  /**
   * The executions that compile a scope, at least one. Where another plugin has taken the work over
   * that is the compiler plugin's general configuration, which such plugins tend to follow.
   */
  static List<CompilerExecution> of(MavenProject project, Scope scope, ExpressionEvaluator values) {
    Plugin plugin = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    Configuration general =
        new Configuration(plugin == null ? null : plugin.getConfiguration(), values);
    List<CompilerExecution> found = new ArrayList<>();
    for (Configuration each : Configuration.ofExecutions(plugin, goal(scope), values)) {
      found.add(new CompilerExecution(project, scope, each, values));
    }
    if (found.isEmpty()) {
      found.add(new CompilerExecution(project, scope, general, values));
    }
    return found;
  }

  /** The compiler plugin's goal for a scope. */
  static String goal(Scope scope) {
    return scope == Scope.MAIN ? "compile" : "testCompile";
  }

  Configuration configuration() {
    return configuration;
  }

  /** The folder that it writes classes to. */
  Path output() {
    String own = configuration.text("outputDirectory");
    return own != null ? resolve(own) : usualOutput(project, scope);
  }

  static Path usualOutput(MavenProject project, Scope scope) {
    return Path.of(
            scope == Scope.MAIN
                ? project.getBuild().getOutputDirectory()
                : project.getBuild().getTestOutputDirectory())
        .normalize();
  }

  /** Whether its classes are the module's, and not those of another release or folder. */
  boolean isUsual() {
    return output().equals(usualOutput(project, scope))
        && !configuration.isOn("multiReleaseOutput", null);
  }

  boolean skipsTests() {
    return scope == Scope.TEST && configuration.isOn("skip", "maven.test.skip");
  }

  List<Path> roots() {
    List<String> written = configuration.list("compileSourceRoots");
    if (written.isEmpty()) {
      written =
          new ArrayList<>(
              scope == Scope.MAIN
                  ? project.getCompileSourceRoots()
                  : project.getTestCompileSourceRoots());
      written.addAll(addedRoots());
    }
    List<Path> roots = new ArrayList<>();
    for (String root : written) {
      roots.add(resolve(root));
    }
    return roots;
  }

  /** A bare goal runs without the build helper, so the project does not know its roots yet. */
  private List<String> addedRoots() {
    List<String> roots = new ArrayList<>();
    for (Configuration each :
        Configuration.ofExecutions(
            project.getPlugin("org.codehaus.mojo:build-helper-maven-plugin"),
            scope == Scope.MAIN ? "add-source" : "add-test-source",
            values)) {
      roots.addAll(each.list("sources"));
    }
    return roots;
  }

  /** The folder that annotation processors write sources to. */
  Path generatedRoot() {
    boolean main = scope == Scope.MAIN;
    String own =
        configuration.text(main ? "generatedSourcesDirectory" : "generatedTestSourcesDirectory");
    String usual =
        main ? "generated-sources/annotations" : "generated-test-sources/test-annotations";
    return own != null ? resolve(own) : resolve(project.getBuild().getDirectory()).resolve(usual);
  }

  /** Tells, by its path below a root, whether a source is compiled. */
  Predicate<String> selection() {
    boolean main = scope == Scope.MAIN;
    Globs includes = new Globs(configuration.list(main ? "includes" : "testIncludes"));
    Globs excludes = new Globs(configuration.list(main ? "excludes" : "testExcludes"));
    return path -> (includes.isEmpty() || includes.match(path)) && !excludes.match(path);
  }

  Charset encoding() throws AnalysisException {
    String name = configuration.text("encoding", "encoding");
    if (name == null) {
      name = configuration.property("project.build.sourceEncoding");
    }
    try {
      return name == null ? Charset.defaultCharset() : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new AnalysisException("The source encoding '" + name + "' is unknown.", e);
    }
  }

  /** The arguments that the plugin gives javac, apart from paths and debug information. */
  List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    addLevel(arguments, "-source", "source", "testSource");
    addLevel(arguments, "-target", "target", "testTarget");
    addLevel(arguments, "--release", "release", "testRelease");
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

  boolean runsProcessors() {
    return !"none".equals(configuration.text("proc", "maven.compiler.proc"))
        && !configuration.list("compilerArgs").contains("-proc:none");
  }

  boolean usesJavac() {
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

  private Path resolve(String path) {
    return project.getBasedir().toPath().resolve(path).normalize();
  }
}
