package dev.threadlint.maven;

import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Applies the fixes that are surely right. */
@Mojo(name = "fix", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FixMojo extends MendingMojo {
  /** Print the changes as a unified diff, and write nothing. */
  @Parameter(property = "threadlint.dryRun", defaultValue = "false")
  private String dryRun;

  @Override
  protected void mend(List<Scope> scopes) throws AnalysisException, IOException {
    ReactorLayout layout = new ReactorLayout(session);
    new Mending(new MavenModule(this, layout), layout.repository(), new MavenConsole(getLog()))
        .run(scopes, dryRun);
  }
}
