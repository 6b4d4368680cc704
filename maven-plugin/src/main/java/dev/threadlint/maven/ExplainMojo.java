package dev.threadlint.maven;

import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.pages.Explanation;
import dev.threadlint.gate.result.AnalysisException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Prints a rule's page, or lists the rules. */
@Mojo(name = "explain", requiresProject = false, aggregator = true, threadSafe = true)
public final class ExplainMojo extends AbstractMojo {
  /** The rule's name. Without it, all rules are listed. */
  @Parameter(property = "threadlint.rule")
  private String rule = "";

  @Override
  public void execute() throws MojoFailureException {
    try {
      // Not through the log: the page must show under -q, and needs no prefix on its lines.
      System.out.println(
          rule.isBlank() ? Explanation.ofAllRules(Commands.MAVEN) : Explanation.of(rule));
    } catch (AnalysisException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}
