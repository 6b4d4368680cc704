package dev.threadlint.maven;

import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that edits the user's files, for the same sources that the build checks. */
public abstract class MendingMojo extends AnalysingMojo {
  /** Take in the test sources too. By default, that happens if the POM binds testCheck. */
  @Parameter(property = "threadlint.tests")
  private @Nullable Boolean tests;

  /** Does the goal's work. */
  protected abstract void mend(List<Scope> scopes) throws AnalysisException, IOException;

  @Override
  public void execute() throws MojoExecutionException {
    if (skip) {
      getLog().info(Check.SKIPPED);
      return;
    }
    try {
      mend(includesTests() ? List.of(Scope.MAIN, Scope.TEST) : List.of(Scope.MAIN));
    } catch (AnalysisException e) {
      throw new MojoExecutionException(Mending.stopped(project.getArtifactId(), e), e.getCause());
    } catch (IOException e) {
      throw new MojoExecutionException(Mending.stopped(project.getArtifactId(), e), e);
    }
  }

  private boolean includesTests() {
    if (tests != null) {
      return tests;
    }
    Plugin self = project.getPlugin("dev.threadlint:threadlint-maven-plugin");
    if (self == null
        || self.getExecutions().stream().noneMatch(each -> each.getGoals().contains("testCheck"))) {
      return false;
    }
    if (new File(project.getBuild().getTestSourceDirectory()).exists()
        && !new File(project.getBuild().getTestOutputDirectory()).exists()) {
      getLog()
          .warn("The test sources are left out, as they are not compiled. Run test-compile too");
      return false;
    }
    return true;
  }
}
