package dev.threadlint.gate.goal;

import dev.threadlint.gate.audit.AuditJudge;
import dev.threadlint.gate.audit.AuditPrinter;
import dev.threadlint.gate.audit.AuditResult;
import dev.threadlint.gate.audit.AuditTarget;
import dev.threadlint.gate.audit.AuditedJar;
import dev.threadlint.gate.audit.Library;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.report.ReportFolder;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.Listing;
import dev.threadlint.gate.sources.SourceSet;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Tally;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The goal {@code audit}: reports what a project's jars do under their monitors.
 *
 * @param version that of threadlint
 * @param failOn the user's setting of that name, as is {@code showNotes}
 */
public record Audit(BuildTool tool, String version, String failOn, String showNotes) {
  /** The default of {@code failOn}: an audit gives no verdict unless it is asked to. */
  public static final String FAIL_ON = "never";

  private static final String NAME = "audit";

  /**
   * What a module runs with.
   *
   * @param libraries in the order of the class path
   * @param siblings the classes of the build's other modules, which count as the project's own
   */
  public record Dependencies(List<Library> libraries, List<SourceSet.Dependency> siblings) {}

  /** Gives what takes work to find, and may be missing. */
  public interface Finder<T> {
    /** Finds it. */
    T find() throws IOException, AnalysisException;
  }

  /** Analyses a target, in a worker or in this JVM. */
  public interface Analyser {
    /** Analyses to the end. */
    AuditResult analyse(AuditTarget target) throws IOException, AnalysisException;
  }

  /**
   * What an audit came to. A failure is an outcome too.
   *
   * @param own the project's notices, the jars that it excludes, or why it was not audited
   * @param cause the exception behind a failure to analyse, for a stack trace
   */
  public record Result(Outcome own, List<AuditedJar> jars, @Nullable Throwable cause)
      implements Serializable {
    /** That of a module that a failed build did not reach. */
    public static Result cutOff(Part part) {
      return new Result(Outcome.notAnalysed(part, BuildReports.CUT_OFF), List.of(), null);
    }

    /** Those that the verdict is given on: one for each jar. */
    public List<Outcome> outcomes() {
      return outcomesOf(List.of(own), jars);
    }
  }

  /** Audits a module of a build, prints the result, and writes the module's reports. */
  public Result run(
      BuiltModule module, Part part, Finder<Dependencies> dependencies, Path buildDirectory)
      throws IOException {
    BuiltTarget target = new BuiltTarget(module, dependencies);
    return run(part, target, target, target.notices(), buildDirectory);
  }

  /** The same for classes and jars that no build tool describes. */
  public Result run(Part part, Finder<AuditTarget> target, Analyser analyser, Path buildDirectory)
      throws IOException {
    return run(part, target, analyser, List.of(), buildDirectory);
  }

  private Result run(
      Part part,
      Finder<AuditTarget> target,
      Analyser analyser,
      List<String> notices,
      Path buildDirectory)
      throws IOException {
    Result result;
    try {
      result = audit(part, target, analyser, notices);
    } catch (AnalysisException e) {
      result =
          new Result(
              Outcome.notAnalysed(part, String.valueOf(e.getMessage())), List.of(), e.getCause());
    } catch (IOException | RuntimeException e) {
      result = new Result(Outcome.notAnalysed(part, e.toString()), List.of(), e);
    }
    report(result.outcomes(), result.jars(), part.name(), buildDirectory);
    if (result.own().failOn() != FailOn.NEVER) {
      tool.publish(result.outcomes());
    }
    return result;
  }

  private Result audit(
      Part part, Finder<AuditTarget> finder, Analyser analyser, List<String> ofTarget)
      throws IOException, AnalysisException {
    FailOn threshold = FailOn.named(failOn);
    boolean notes = Choices.isOn("threadlint.showNotes", showNotes) || threshold == FailOn.NOTE;
    AuditTarget target = finder.find();
    AuditResult found =
        target.libraries().isEmpty() ? new AuditResult(Map.of()) : analyser.analyse(target);
    List<AuditedJar> jars = new AuditJudge(target, tool.repository(), part.pom()).judge(found);

    List<String> notices = new ArrayList<>(ofTarget);
    List<String> excluded = new ArrayList<>();
    for (Library library : target.libraries()) {
      AuditResult.Jar jar = found.jars().get(library.file().getPath());
      if (jar == null) {
        excluded.add(library.coordinates() + ": " + LeftOut.Reason.EXCLUDED.inWords());
      } else if (!jar.nestedJars().isEmpty()) {
        notices.add(
            library.coordinates()
                + " holds jars that were not audited: "
                + Listing.someOf(jar.nestedJars()));
      }
    }
    new AuditPrinter(tool.console(), threshold, notes).print(jars, !target.classes().isEmpty());
    long cached = found.jars().values().stream().filter(AuditResult.Jar::cached).count();
    if (cached > 0) {
      tool.console().info("From the cache: " + cached + " of " + Tally.count(jars.size(), "jar"));
    }
    for (String notice : notices) {
      tool.console().warn(LogText.inert(notice));
    }
    Outcome own =
        new Outcome(
            part, threshold, notes, List.of(), List.of(), 0, excluded, notices, List.of(), null);
    return new Result(own, jars, null);
  }

  /** Writes the reports of several modules together, in which each jar stands once. */
  public void merge(List<Result> results, Path buildDirectory) throws IOException {
    List<Outcome> modules = new ArrayList<>();
    List<AuditedJar> all = new ArrayList<>();
    for (Result result : results) {
      modules.add(result.own());
      all.addAll(result.jars());
    }
    List<AuditedJar> jars = AuditedJar.merged(all);
    tool.console().info("");
    report(outcomesOf(modules, jars), jars, "the whole build", buildDirectory);
  }

  private void report(
      List<Outcome> outcomes, List<AuditedJar> jars, String project, Path buildDirectory)
      throws IOException {
    boolean complete = Verdict.on(outcomes) != Verdict.INCOMPLETE;
    int excluded = outcomes.stream().mapToInt(each -> each.leftOut().size()).sum();
    String summary =
        complete
            ? AuditPrinter.summary(jars, project)
                + (excluded == 0 ? "" : " Excluded: " + Tally.count(excluded, "jar") + ".")
            : "threadlint could not audit all the jars of " + project + ".";
    ReportFolder folder =
        new BuildReports(tool, buildDirectory, true, version).folderOf(NAME, summary);
    folder.write(outcomes);
    tool.console()
        .info(LogText.inert(summary + (complete ? " " + Tally.of(outcomes).inWords() : "")));
    if (outcomes.stream().anyMatch(each -> !each.findings().isEmpty())) {
      tool.console().info("threadlint's report: " + folder.page());
    }
  }

  /** The reports' tables list only the jars that have something to show. */
  private static List<Outcome> outcomesOf(List<Outcome> modules, List<AuditedJar> jars) {
    List<Outcome> outcomes = new ArrayList<>();
    Outcome first =
        modules.stream().filter(each -> each.failure() == null).findFirst().orElse(null);
    for (AuditedJar jar : jars) {
      if (first != null && (!jar.regions().isEmpty() || jar.failure() != null)) {
        outcomes.add(jar.outcome(first.part().pom(), first.failOn(), first.showNotes()));
      }
    }
    modules.stream().filter(each -> !each.isEmpty()).forEach(outcomes::add);
    return outcomes;
  }
}
