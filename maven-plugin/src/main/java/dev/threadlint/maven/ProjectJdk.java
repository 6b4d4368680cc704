package dev.threadlint.maven;

import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.jspecify.annotations.Nullable;

/** Chooses the JDK that the compiler plugin chooses. */
final class ProjectJdk {
  private final MavenProject project;
  private final MavenSession session;
  private final ToolchainManager toolchains;
  private final ExpressionEvaluator values;

  ProjectJdk(
      MavenProject project,
      MavenSession session,
      ToolchainManager toolchains,
      ExpressionEvaluator values) {
    this.project = project;
    this.session = session;
    this.toolchains = toolchains;
    this.values = values;
  }

  Jdk of(Configuration configuration) throws AnalysisException {
    Toolchain toolchain = matching(configuration.map("jdkToolchain"));
    if (toolchain == null) {
      toolchain = toolchains.getToolchainFromBuildContext("jdk", session);
    }
    if (toolchain == null) {
      toolchain = matching(wantedByToolchainsPlugin());
    }
    String executable = configuration.text("executable", "maven.compiler.executable");
    if (executable != null
        && Path.of(executable).isAbsolute()
        && (toolchain != null || configuration.isOn("fork", "maven.compiler.fork"))) {
      return Jdk.of(Path.of(executable));
    }
    String javac = toolchain == null ? null : toolchain.findTool("javac");
    return javac == null ? Jdk.current() : Jdk.of(Path.of(javac));
  }

  private @Nullable Toolchain matching(Map<String, String> requirements) {
    List<Toolchain> matches =
        requirements.isEmpty() ? List.of() : toolchains.getToolchains(session, "jdk", requirements);
    return matches.isEmpty() ? null : matches.get(0);
  }

  /** A bare goal runs without the toolchains plugin, so its choice is not in the build context. */
  private Map<String, String> wantedByToolchainsPlugin() {
    Plugin plugin = project.getPlugin("org.apache.maven.plugins:maven-toolchains-plugin");
    List<Configuration> runs = Configuration.ofExecutions(plugin, "toolchain", values);
    return runs.isEmpty() ? Map.of() : runs.get(0).child("toolchains").map("jdk");
  }
}
