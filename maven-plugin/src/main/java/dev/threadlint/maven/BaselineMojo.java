package dev.threadlint.maven;

import dev.threadlint.gate.goal.BaselineUpdate;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Accepts a module's present findings by writing its threadlint-baseline.txt. */
@Mojo(name = "baseline", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class BaselineMojo extends MendingMojo {
  /** Only drop what is fixed, and accept nothing new. */
  @Parameter(property = "threadlint.prune", defaultValue = "false")
  private String prune;

  /** As for check. Notes are accepted only if this is note, where they would fail the build. */
  @Parameter(property = "threadlint.failOn", defaultValue = Check.FAIL_ON)
  private String failOn;

  @Override
  protected void mend(List<Scope> scopes) throws AnalysisException, IOException {
    MavenModule module = new MavenModule(this, new ReactorLayout(session));
    new BaselineUpdate(module, new MavenConsole(getLog())).run(scopes, prune, failOn);
  }
}
