package dev.threadlint.cli;

import dev.threadlint.gate.goal.Audit;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands and their options. Annotations would cost picocli a tenth of a second to read. */
enum Command {
  CHECK("Checks classes for concurrency faults.", "PATH", "0..*", "The same as --classes."),
  BASELINE(
      "Accepts the present findings in threadlint-baseline.txt.",
      "PATH",
      "0..*",
      "The same as --classes."),
  EXPLAIN("Prints a rule's page, or lists the rules.", "RULE", "0..1", "The rule's name."),
  AUDIT(
      "Reports where jars block under a monitor, and so pin a virtual thread's carrier.",
      "JAR",
      "0..*",
      "Libraries, folders of them, or a Spring Boot jar or war."),
  RECORDING("Judges the pinning in a flight recording.", "FILE.jfr", "1", "The recording.");

  private final String description;
  private final String operand;
  private final String arity;
  private final String operandDescription;

  Command(String description, String operand, String arity, String operandDescription) {
    this.description = description;
    this.operand = operand;
    this.arity = arity;
    this.operandDescription = operandDescription;
  }

  /** What users type. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The command for picocli. */
  CommandSpec spec() {
    CommandSpec spec = withHelp(word(), description);
    spec.usageMessage().abbreviateSynopsis(true);
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(List.class)
            .auxiliaryTypes(String.class)
            .index(arity.endsWith("*") ? "0..*" : "0")
            .arity(arity)
            .required(arity.startsWith("1"))
            .paramLabel(operand)
            .description(operandDescription)
            .build());
    for (Options option : options()) {
      spec.addOption(
          option.spec(
              this == AUDIT && option == Options.FAIL_ON ? Audit.FAIL_ON : option.fallback()));
    }
    return spec;
  }

  /** A command that so far knows only {@code --help} and {@code --version}. */
  static CommandSpec withHelp(String name, String description) {
    CommandSpec spec = CommandSpec.create().name(name);
    spec.usageMessage()
        .description(description)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(30);
    spec.parser().separator("=");
    return spec.addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build())
        .addOption(
            OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
  }

  /** One argument file serves both check and baseline, so that takes all that this does. */
  private Set<Options> options() {
    return switch (this) {
      case CHECK -> EnumSet.complementOf(EnumSet.of(Options.PRUNE, Options.MAX_PINNED));
      case BASELINE -> EnumSet.complementOf(EnumSet.of(Options.MAX_PINNED));
      case EXPLAIN -> Set.of();
      case AUDIT ->
          EnumSet.of(
              Options.CLASSES,
              Options.SOURCES,
              Options.CLASS_PATH,
              Options.ENCODING,
              Options.MODULE,
              Options.NAME,
              Options.REPORTS,
              Options.FAIL_ON,
              Options.SHOW_NOTES,
              Options.EXCLUDES,
              Options.MODELS,
              Options.WORKER_JVM_ARGS,
              Options.SKIP);
      case RECORDING ->
          EnumSet.complementOf(
              EnumSet.of(Options.PRUNE, Options.SINCE, Options.TESTS, Options.SHOW_NOTES));
    };
  }
}
