package dev.threadlint.benchmarks;

import dev.threadlint.benchmarks.command.AuditSpeed;
import dev.threadlint.benchmarks.command.Cases;
import dev.threadlint.benchmarks.command.Growth;
import dev.threadlint.benchmarks.command.Precision;
import dev.threadlint.benchmarks.command.Regression;
import dev.threadlint.benchmarks.command.Speed;
import dev.threadlint.benchmarks.project.Library;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;

/** The entry point of {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    subcommands = {
      Speed.class,
      Growth.class,
      AuditSpeed.class,
      Regression.class,
      Precision.class,
      Cases.class,
      HelpCommand.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmarks())
            .registerConverter(Library.class, Library::parse)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof IOException)) {
                    throw failure;
                  }
                  command.getErr().println(failure);
                  return 2;
                })
            .execute(args));
  }
}
