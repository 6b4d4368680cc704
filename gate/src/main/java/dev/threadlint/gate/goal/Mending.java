package dev.threadlint.gate.goal;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.fix.Fixer;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.List;

/** The goal {@code fix}: applies the fixes that are surely right. */
public record Mending(GatedModule module, Repository repository, Console console) {
  /** Why a goal that gives no verdict, such as this one or {@code baseline}, has failed. */
  public static String stopped(String module, Exception cause) {
    return LogText.inert(
        "threadlint could not finish "
            + module
            + ": "
            + (cause instanceof AnalysisException ? cause.getMessage() : cause));
  }

  /**
   * Mends the sources of some scopes.
   *
   * @param dryRun "true" to print a unified diff and write nothing
   */
  public void run(List<Scope> scopes, String dryRun) throws AnalysisException, IOException {
    for (Scope scope : scopes) {
      Fixer fixer =
          new Fixer(
              () -> module.analyse(scope, module.settings()),
              module.encoding(scope),
              repository,
              console);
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
