package dev.threadlint.cli;

import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.pages.Explanation;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command line, and runs its command. */
record Cli(Shell shell) {
  static final String VERSION =
      Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unreleased");

  private static final int LONGEST_REPEATED = 200;

  /** Gives the exit code. */
  int run(List<String> typed) {
    try (Terminal terminal = new Terminal(shell)) {
      try {
        return dispatch(typed, terminal);
      } catch (ParameterException e) {
        terminal.fail("threadlint: " + inOneLine(e));
      } catch (AnalysisException e) {
        terminal.fail(
            (String.valueOf(e.getMessage()).startsWith("threadlint ") ? "" : "threadlint: ")
                + e.getMessage());
      } catch (InvalidPathException e) {
        terminal.fail("threadlint: " + e.getInput() + " is no path here: " + e.getReason() + ".");
      } catch (IOException e) {
        terminal.fail("threadlint: Cannot read or write a file: " + e);
      }
      return ExitCode.NOT_ANALYSED;
    }
  }

  private int dispatch(List<String> typed, Terminal terminal)
      throws AnalysisException, IOException {
    List<String> words = ArgumentFiles.expand(typed, shell.folder());
    if (!words.isEmpty() && words.get(0).equalsIgnoreCase("help")) {
      words.add("--help");
      words.remove(0);
    }
    CommandLine line = commandLine(words.isEmpty() ? "" : words.get(0));
    ParseResult top = line.parseArgs(words.toArray(new String[0]));
    ParseResult parsed = top.hasSubcommand() ? top.subcommand() : top;
    if (top.isVersionHelpRequested() || parsed.isVersionHelpRequested()) {
      terminal.info("threadlint " + VERSION);
      return ExitCode.PASSED;
    } else if (top.isUsageHelpRequested() || parsed.isUsageHelpRequested()) {
      parsed.commandSpec().commandLine().usage(shell.out(), Ansi.OFF);
      return ExitCode.PASSED;
    } else if (!top.hasSubcommand()) {
      line.usage(shell.err(), Ansi.OFF);
      return ExitCode.NOT_ANALYSED;
    }
    Command command = Command.valueOf(parsed.commandSpec().name().toUpperCase(Locale.ROOT));
    Arguments arguments = new Arguments(parsed, shell.folder());
    rejectOptionsAmongPaths(arguments);
    Commands commands = commands(typed);
    if (command == Command.EXPLAIN) {
      List<String> rule = arguments.operands();
      terminal.info(
          rule.isEmpty() ? Explanation.ofAllRules(commands) : Explanation.of(rule.get(0)));
      return ExitCode.PASSED;
    } else if (arguments.isOn(Options.SKIP)) {
      terminal.info(Check.SKIPPED);
      return ExitCode.PASSED;
    }
    try (Invocation invocation = new Invocation(shell, arguments, terminal, commands)) {
      return new Goals(invocation).run(command);
    }
  }

  /** With only the command that is named, if one is, as each takes time to set up. */
  private CommandLine commandLine(String first) {
    CommandSpec spec = Command.withHelp("threadlint", "A concurrency gate for Java.");
    spec.usageMessage()
        .footer(
            "",
            "@FILE stands for the arguments in that file.",
            "The exit code is 0 on a pass, 1 on findings, and 2 if threadlint could not analyse.");
    List<Command> wanted = new ArrayList<>(List.of(Command.values()));
    for (Command command : Command.values()) {
      wanted = command.word().equals(first) ? List.of(command) : wanted;
    }
    for (Command command : wanted) {
      spec.addSubcommand(command.word(), command.spec());
    }
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setOverwrittenOptionsAllowed(true)
        .setPosixClusteredShortOptionsAllowed(false)
        .setOptionsCaseInsensitive(true)
        .setSubcommandsCaseInsensitive(true);
  }

  /** picocli takes a misspelt option for one more path of the option before it. */
  private static void rejectOptionsAmongPaths(Arguments arguments) {
    for (Options option : List.of(Options.CLASSES, Options.SOURCES, Options.CLASS_PATH)) {
      for (String word : arguments.list(option)) {
        if (word.startsWith("-")) {
          throw new UnmatchedArgumentException(
              arguments.parsed().commandSpec().commandLine(), List.of(word));
        }
      }
    }
  }

  private String inOneLine(ParameterException wrong) {
    CommandSpec command = wrong.getCommandLine().getCommandSpec();
    boolean top = command.parent() == null;
    String see = " See: " + shell.program() + (top ? "" : " " + command.name()) + " --help";
    if (!(wrong instanceof UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return wrong.getMessage() + "." + see;
    }
    String word = unmatched.getUnmatched().get(0);
    String kind = word.startsWith("-") && !top ? "option" : top ? "command" : "argument";
    List<String> alike = unmatched.getSuggestions();
    return ("Unknown " + kind + " '" + word + "'.")
        + (alike.isEmpty() ? "" : " Did you mean " + String.join(" or ", alike) + "?")
        + see;
  }

  /** Pruning takes the options of the check that suggests it. */
  private Commands commands(List<String> typed) {
    StringJoiner options = new StringJoiner(" ");
    for (String word : typed.subList(1, typed.size())) {
      options.add(Shell.quoted(word));
    }
    boolean repeats = !typed.get(0).startsWith("@") && options.length() <= LONGEST_REPEATED;
    return new Commands(
        shell.program() + " explain ",
        "",
        shell.program()
            + " baseline "
            + (repeats ? options + " --prune" : "--prune, and the options of this check"));
  }
}
