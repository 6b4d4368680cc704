package dev.threadlint.maven;

import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.baseline.LookedFor;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.Tally;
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

  @Override
  protected void mend(List<Scope> scopes) throws AnalysisException {
    boolean onlyDrop = Choices.isOn("threadlint.prune", prune);
    BaselineFile file = new BaselineFile(project.getBasedir().toPath());
    Baseline before = file.read();
    Baseline after = before;
    for (Scope scope : scopes) {
      ModuleResult result = analyse(scope);
      result.notices().forEach(getLog()::warn);
      Baseline found = Baseline.of(scope, result);
      LookedFor lookedFor = LookedFor.in(result, scope, settings(), sourceRoots(scope), excluded());
      after = onlyDrop ? after.pruned(found, lookedFor) : after.renewed(found, lookedFor);
    }
    file.write(after);
    getLog()
        .info(
            before.total() + after.total() == 0
                ? "threadlint has nothing to accept, so there is no " + BaselineFile.NAME
                : "%s accepts %s (%d added, %d dropped)"
                    .formatted(
                        BaselineFile.NAME,
                        Tally.count(after.total(), "finding"),
                        after.countBeyond(before),
                        before.countBeyond(after)));
  }
}
