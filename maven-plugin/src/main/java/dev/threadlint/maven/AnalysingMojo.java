package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** The parameters of the analysis, and the way from a Maven project to its result. */
public abstract class AnalysingMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  protected MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  protected MavenSession session;

  /** Do nothing. */
  @Parameter(property = "threadlint.skip", defaultValue = "false")
  protected boolean skip;

  /** The rules to run: core, recommended or strict. */
  @Parameter(property = "threadlint.preset", defaultValue = "recommended")
  private String preset;

  /** The level of single rules: an element named after the rule, with off, warning or error. */
  @Parameter private Map<String, String> rules = Map.of();

  /** The code runs on virtual threads on JDK 21 to 23, where a monitor pins its carrier. */
  @Parameter(property = "threadlint.pinning", defaultValue = "false")
  private String pinning;

  /** Spring's advice is woven in by AspectJ, so self-calls are advised. */
  @Parameter(property = "threadlint.aspectj", defaultValue = "false")
  private String aspectj;

  /** ConcurrentLinkedQueue and ConcurrentLinkedDeque count as unbounded queues. */
  @Parameter(property = "threadlint.concurrentQueues", defaultValue = "false")
  private String concurrentQueues;

  /** Analyses the module's main or test sources. */
  protected ModuleResult analyse(Scope scope) throws AnalysisException {
    throw new AnalysisException("The worker is not built yet.");
  }

  /** The level of each rule and the options, as the user chose them. */
  protected Settings settings() throws AnalysisException {
    Choices choices = new Choices(preset);
    for (Map.Entry<String, String> rule : rules.entrySet()) {
      choices.level(rule.getKey(), rule.getValue());
    }
    choices.option(Option.PINNING, pinning);
    choices.option(Option.ASPECTJ, aspectj);
    choices.option(Option.CONCURRENT_QUEUES, concurrentQueues);
    return choices.settings(LocalDate.now(ZoneId.systemDefault()));
  }

  /** The encoding in which the compiler reads the sources. */
  protected Charset sourceEncoding(Scope scope) throws AnalysisException {
    return Charset.forName(
        project.getProperties().getProperty("project.build.sourceEncoding", "UTF-8"));
  }

  /** The folders that hold the sources, generated ones too, as absolute paths. */
  protected List<Path> sourceRoots(Scope scope) {
    return (scope == Scope.MAIN
            ? project.getCompileSourceRoots()
            : project.getTestCompileSourceRoots())
        .stream().map(Path::of).toList();
  }
}
