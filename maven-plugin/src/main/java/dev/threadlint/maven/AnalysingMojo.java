package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Scope;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/** The parameters of the analysis, and what it needs of Maven. */
public abstract class AnalysingMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  protected MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  protected MavenSession session;

  @Parameter(defaultValue = "${plugin.version}", readonly = true, required = true)
  protected String pluginVersion;

  /** Do nothing. */
  @Parameter(property = "threadlint.skip", defaultValue = "false")
  protected boolean skip;

  /** The rules to run: core, recommended or strict. */
  @Parameter(property = "threadlint.preset", defaultValue = Choices.DEFAULT_PRESET)
  private String preset;

  /** The level of single rules: an element named after the rule, with off, warning or error. */
  @Parameter private Map<String, String> rules = Map.of();

  /**
   * The code runs on virtual threads on JDK 21 to 23, where a monitor pins its carrier. Unless it
   * is set, it is off, and the log says where it seems to apply.
   */
  @Parameter(property = "threadlint.pinning")
  private String pinning = "";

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

  UserSettings userSettings() {
    // Maven cannot fill a map from a property.
    String listed =
        new Configuration(null, sourceSet(Scope.MAIN).values).property("threadlint.rules");
    Map<Option, String> options = new EnumMap<>(Option.class);
    options.put(Option.PINNING, pinning);
    options.put(Option.ASPECTJ, aspectj);
    options.put(Option.CONCURRENT_QUEUES, concurrentQueues);
    options.put(Option.THOROUGH, thorough);
    return new UserSettings(
        preset, rules, listed == null ? "" : listed, options, excludes, models, workerJvmArgs);
  }

  Gate gate(Preferences preferences) {
    List<File> tool = new ArrayList<>();
    for (Artifact artifact : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      tool.add(artifact.getFile());
    }
    Path repository = session.getRepositorySession().getLocalRepository().getBasedir().toPath();
    Path archives = repository.toAbsolutePath().resolve(".cache/threadlint");
    return new Gate(tool, archives, new BuildState(session).forGate(getLog()), preferences);
  }

  MavenSourceSet sourceSet(Scope scope) {
    return new MavenSourceSet(
        session, scope, new MavenSourceSet.Services(execution, toolchains, repositories));
  }
}
