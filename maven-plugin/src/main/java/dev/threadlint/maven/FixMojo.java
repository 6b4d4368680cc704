package dev.threadlint.maven;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.fix.Fixer;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.Charset;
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
    Repository repository = new ReactorLayout(session).repository();
    for (Scope scope : scopes) {
      Charset encoding = sourceEncoding(scope);
      Fixer fixer =
          new Fixer(() -> analyse(scope), encoding, repository, new MavenConsole(getLog()));
      if (Choices.isOn("threadlint.dryRun", dryRun)) {
        print(fixer.preview());
      } else {
        fixer.fix();
      }
    }
  }

  /** On lines of its own, with no log prefix and in the sources' bytes, as git apply wants it. */
  private static void print(byte[] diff) {
    if (diff.length > 0) {
      System.out.println();
      System.out.writeBytes(diff);
      System.out.flush();
    }
  }
}
