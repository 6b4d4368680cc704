package dev.threadlint.cli;

import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.goal.BaselineUpdate;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.recording.RecordedModule;
import dev.threadlint.gate.recording.RecordingCheck;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hands each command that analyses to the gate's goal of its name. */
final class Goals {
  private final Invocation invocation;
  private final Arguments arguments;
  private final Terminal terminal;

  Goals(Invocation invocation) {
    this.invocation = invocation;
    this.arguments = invocation.arguments;
    this.terminal = invocation.console();
  }

  /** Gives the exit code. */
  int run(Command command) throws AnalysisException, IOException {
    List<String> classes = new ArrayList<>(arguments.list(Options.CLASSES));
    if (command == Command.CHECK || command == Command.BASELINE) {
      classes.addAll(arguments.operands());
    }
    GivenModule module = new GivenModule(invocation, classes);
    terminal.showProgress(command.word());
    return switch (command) {
      case CHECK -> verdict(check(module));
      case BASELINE -> baseline(module);
      case AUDIT -> verdict(audit(module));
      case RECORDING -> verdict(recording(module));
      case EXPLAIN -> throw new IllegalArgumentException("explain analyses nothing");
    };
  }

  private List<Outcome> check(GivenModule module) throws IOException {
    List<Outcome> outcomes =
        List.of(
            new Check(invocation, module, module.part())
                .run(
                    arguments.value(Options.FAIL_ON),
                    String.valueOf(arguments.isOn(Options.SHOW_NOTES)),
                    arguments.value(Options.SINCE))
                .outcome());
    if (invocation.keepsReports()) {
      BuildReports reports = new BuildReports(invocation, invocation.reports(), true, Cli.VERSION);
      // Unlike a build, a command has no other sources whose last outcome it must keep.
      reports.folderOf("", "").write(outcomes);
      reports.finish(List.of(new BuildReports.Checked(invocation.reports(), outcomes)));
    } else {
      invocation.publish(outcomes);
    }
    return outcomes;
  }

  private int baseline(GivenModule module) {
    Part part = module.part();
    try {
      new BaselineUpdate(module, terminal)
          .run(
              List.of(part.scope()),
              String.valueOf(arguments.isOn(Options.PRUNE)),
              arguments.value(Options.FAIL_ON));
      return ExitCode.PASSED;
    } catch (AnalysisException | IOException e) {
      terminal.fail(Mending.stopped(part.name(), e));
      return ExitCode.NOT_ANALYSED;
    }
  }

  private List<Outcome> audit(GivenModule module) throws IOException {
    JarAudit jars = new JarAudit(invocation, module);
    Part named = module.part();
    return new Audit(
            invocation,
            Cli.VERSION,
            arguments.value(Options.FAIL_ON),
            String.valueOf(arguments.isOn(Options.SHOW_NOTES)))
        .run(
            new Part(named.groupId(), named.artifactId(), named.scope(), ""),
            jars,
            jars,
            invocation.reports())
        .outcomes();
  }

  private List<Outcome> recording(GivenModule module) throws AnalysisException, IOException {
    List<Path> classes = module.prebuilt().classRoots();
    RecordedModule recorded = RecordedModule.of(module.part().name(), module, classes);
    boolean anyCode = !classes.isEmpty() || !module.prebuilt().sourceRoots().isEmpty();
    List<RecordedModule> modules =
        anyCode ? List.of(classes.isEmpty() ? recorded.withoutAnalysis() : recorded) : List.of();
    return List.of(
        new RecordingCheck(invocation, invocation.reports(), Cli.VERSION, null, modules)
            .run(
                arguments.path(arguments.operands().get(0)),
                arguments.value(Options.MAX_PINNED),
                arguments.value(Options.FAIL_ON)));
  }

  private int verdict(List<Outcome> outcomes) {
    Verdict verdict = Verdict.on(outcomes);
    if (verdict != Verdict.PASSED) {
      terminal.fail(Verdict.reasons(outcomes));
    }
    return ExitCode.of(verdict);
  }
}
