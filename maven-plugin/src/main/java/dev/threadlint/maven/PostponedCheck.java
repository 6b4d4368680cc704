package dev.threadlint.maven;

import dev.threadlint.gate.request.Scope;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.maven.artifact.resolver.filter.CumulativeScopeArtifactFilter;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginManagerException;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * A check that waits for a compiler. Within a phase, Maven runs a parent POM's plugins before those
 * of the module, so an inherited check comes before the module's own compile execution.
 */
final class PostponedCheck implements Consumer<ExecutionEvent> {
  private static final Set<String> TEST_COMPILERS =
      Set.of("testCompile", "test-compile", "compileTests");

  private final BuildPluginManager plugins;
  private final MavenProject project;
  private final MojoExecution check;
  private final MojoExecution compiler;

  private PostponedCheck(
      BuildPluginManager plugins,
      MavenProject project,
      MojoExecution check,
      MojoExecution compiler) {
    this.plugins = plugins;
    this.project = project;
    this.check = check;
    this.compiler = compiler;
  }

  /** Arranges for a check to run again after a compiler that is yet to come, which it returns. */
  static @Nullable MojoExecution arrange(
      MavenSession session,
      MojoExecution check,
      Scope scope,
      LifecycleExecutor lifecycle,
      BuildPluginManager plugins)
      throws MojoExecutionException {
    MavenProject project = session.getCurrentProject();
    if (check.getSource() == MojoExecution.Source.CLI
        || project.getPackaging().equals("pom")
        || BuildEvents.unsubscribe(session, name(project, check))) {
      return null;
    }
    MojoExecution compiler = lastCompilerAfter(check, scope, plan(session, lifecycle));
    if (compiler != null) {
      BuildEvents.subscribe(
          session, name(project, check), new PostponedCheck(plugins, project, check, compiler));
    }
    return compiler;
  }

  /**
   * Of a later phase, only Java's compiler counts: other goals of that name build on its classes.
   */
  static @Nullable MojoExecution lastCompilerAfter(
      MojoExecution check, Scope scope, List<MojoExecution> plan) {
    MojoExecution planned = null;
    MojoExecution last = null;
    for (MojoExecution each : plan) {
      String goal = each.getGoal();
      if (isSame(each, check)) {
        planned = each;
      } else if (planned != null
          && (scope == Scope.MAIN ? goal.equals("compile") : TEST_COMPILERS.contains(goal))
          && (each.getLifecyclePhase().equals(planned.getLifecyclePhase())
              || each.getArtifactId().equals("maven-compiler-plugin"))) {
        last = each;
      }
    }
    return last;
  }

  /** Runs the check after the compiler, or at the module's end if the command stops short of it. */
  @Override
  public void accept(ExecutionEvent event) {
    ExecutionEvent.Type type = event.getType();
    boolean due =
        type == ExecutionEvent.Type.MojoSucceeded
            ? isSame(event.getMojoExecution(), compiler)
            : type == ExecutionEvent.Type.ProjectSucceeded
                || type == ExecutionEvent.Type.ForkedProjectSucceeded;
    if (!due || !project.equals(event.getProject())) {
      return;
    }
    // Before each goal, Maven narrows the module's dependencies to those that the goal asks for.
    String dependencies = check.getMojoDescriptor().getDependencyCollectionRequired();
    project.setArtifactFilter(new CumulativeScopeArtifactFilter(List.of(dependencies)));
    try {
      plugins.executeMojo(event.getSession(), check);
    } catch (MojoFailureException
        | MojoExecutionException
        | PluginConfigurationException
        | PluginManagerException e) {
      BuildEvents.fail(new LifecycleExecutionException(check, project, e));
    }
  }

  private static List<MojoExecution> plan(MavenSession session, LifecycleExecutor lifecycle)
      throws MojoExecutionException {
    try {
      return lifecycle
          .calculateExecutionPlan(session, false, "process-test-classes")
          .getMojoExecutions();
    } catch (Exception e) {
      throw new MojoExecutionException("threadlint cannot tell when the module is compiled", e);
    }
  }

  private static boolean isSame(MojoExecution one, MojoExecution other) {
    return one.getArtifactId().equals(other.getArtifactId())
        && one.getGoal().equals(other.getGoal())
        && one.getExecutionId().equals(other.getExecutionId());
  }

  private static String name(MavenProject project, MojoExecution check) {
    return "after compiler "
        + project.getId()
        + " "
        + check.getGoal()
        + " "
        + check.getExecutionId();
  }
}
