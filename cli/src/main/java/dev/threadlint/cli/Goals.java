package dev.threadlint.cli;

import dev.threadlint.gate.goal.BaselineUpdate;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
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
    classes.addAll(arguments.operands());
    GivenModule module = new GivenModule(invocation, classes);
    terminal.showProgress("analysing " + module.part().name());
    return command == Command.CHECK ? check(module) : baseline(module);
  }

  private int check(GivenModule module) throws AnalysisException, IOException {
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
      BuildReports.Checked checked = new BuildReports.Checked(invocation.reports(), outcomes);
      reports.writeModule(checked);
      reports.finish(List.of(checked));
    } else {
      invocation.publish(outcomes);
    }
    return verdict(outcomes);
  }

  private int baseline(GivenModule module) throws AnalysisException {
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

  private int verdict(List<Outcome> outcomes) {
    Verdict verdict = Verdict.on(outcomes);
    if (verdict != Verdict.PASSED) {
      terminal.fail(Verdict.reasons(outcomes));
    }
    return ExitCode.of(verdict);
  }
}
