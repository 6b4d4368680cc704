package dev.threadlint.cli;

import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.recording.RecordingCheck;
import dev.threadlint.gate.request.Choices;
import java.io.File;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;

/** Every option. A setting has the name that it has in Maven and Gradle, in kebab case. */
enum Options {
  CLASSES(Kind.PATHS, "PATH", "", "Class folders, jars, Spring Boot jars or wars."),
  SOURCES(Kind.PATHS, "PATH", "", "Their source folders, sources jars or files. Optional."),
  CLASS_PATH(Kind.PATHS, "PATH", "", "The dependencies, into which calls are followed."),
  ENCODING(Kind.VALUE, "NAME", "UTF-8", "The encoding of the sources."),
  MODULE(Kind.VALUE, "DIR", ".", "The project's folder, which holds the baseline."),
  NAME(Kind.VALUE, "[GROUP:]NAME", "", "The name in reports, if not that of the jar or folder."),
  TESTS("These are test classes, which have their own baseline entries."),
  REPORTS(
      Kind.VALUE, "DIR", "", "Write the reports and the cache here. By default nothing is kept."),
  FAIL_ON(Kind.VALUE, "LEVEL", Check.FAIL_ON, "What exits with 1: error, warning, note or never."),
  SHOW_NOTES("Also show what is only suspected."),
  SINCE(Kind.VALUE, "REF", "", "Fail only in members edited since the merge base with a git ref."),
  PRUNE("Only drop what is fixed."),
  MAX_PINNED(Kind.VALUE, "N", RecordingCheck.MAX_PINNED, "The pinned events to allow."),
  PRESET(Kind.VALUE, "NAME", Choices.DEFAULT_PRESET, "The rules: core, recommended or strict."),
  RULES(Kind.LIST, "RULE=LEVEL", "", "Sets single rules to off, warning or error."),
  EXCLUDES(
      Kind.LIST, "PATTERN", "", "What is not reported, as **/legacy/**; in an audit, as h2-*.jar."),
  MODELS(Kind.LIST, "FILE", "", "Files that describe further libraries."),
  PINNING("The code runs on virtual threads on JDK 21 to 23."),
  ASPECTJ("AspectJ weaves Spring's advice in."),
  CONCURRENT_QUEUES("ConcurrentLinkedQueue counts as unbounded."),
  THOROUGH("Also report the shapes that are often harmless."),
  WORKER_JVM_ARGS(Kind.VALUE, "ARGS", "", "Analyse in a further JVM with these arguments."),
  SKIP("Do nothing.");

  private enum Kind {
    SWITCH,
    VALUE,
    /** Commas part the items. */
    LIST,
    /** Blanks and the path separator part the items. */
    PATHS
  }

  private final Kind kind;
  private final String label;
  private final String fallback;
  private final String description;

  Options(String description) {
    this(Kind.SWITCH, "", "", description);
  }

  Options(Kind kind, String label, String fallback, String description) {
    this.kind = kind;
    this.label = label;
    this.fallback = fallback;
    this.description = description;
  }

  /** The option for a setting such as {@code failOn}; null if there is none. */
  static @Nullable Options forSetting(String key) {
    for (Options option : values()) {
      if (option.name().replace("_", "").equalsIgnoreCase(key)) {
        return option;
      }
    }
    return null;
  }

  /** As {@code --fail-on}. */
  String flag() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The value of a user who gives none. */
  String fallback() {
    return fallback;
  }

  /** The option for picocli, with a default that may be a command's own. */
  OptionSpec spec(String byDefault) {
    OptionSpec.Builder spec =
        this == CLASS_PATH
            ? OptionSpec.builder(flag(), "--classpath", "-cp")
            : OptionSpec.builder(new String[] {flag()});
    spec.description(description);
    if (kind == Kind.SWITCH) {
      return spec.type(boolean.class).build();
    } else if (kind == Kind.VALUE) {
      spec.type(String.class).initialValue(byDefault);
      spec.description(description + (byDefault.isEmpty() ? "" : " Default: " + byDefault));
    } else {
      spec.type(List.class).auxiliaryTypes(String.class).arity(kind == Kind.LIST ? "1" : "0..*");
      spec.splitRegex(kind == Kind.LIST ? "," : File.pathSeparator).hideParamSyntax(true);
    }
    return spec.paramLabel(label + (kind == Kind.VALUE ? "" : kind == Kind.LIST ? ",..." : "..."))
        .build();
  }
}
