package dev.threadlint.cli;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * What the user gave a command. An option that the command lacks has its default.
 *
 * @param folder the working folder, from which paths count
 */
record Arguments(ParseResult parsed, Path folder) {
  String value(Options option) {
    OptionSpec spec = parsed.commandSpec().findOption(option.flag());
    return spec == null ? option.fallback() : spec.<String>getValue().strip();
  }

  boolean isOn(Options option) {
    return parsed.matchedOptionValue(option.flag(), false);
  }

  List<String> list(Options option) {
    return parsed.matchedOptionValue(option.flag(), List.of());
  }

  /** The words that belong to no option. */
  List<String> operands() {
    return parsed.matchedPositionalValue(0, List.of());
  }

  UserSettings settings() {
    Map<Option, String> switches = new EnumMap<>(Option.class);
    for (Option each : Option.values()) {
      Options option = Options.forSetting(each.key());
      // To say no to pinning is not the same as to say nothing.
      if (option != null && parsed.hasMatchedOption(option.flag())) {
        switches.put(each, String.valueOf(isOn(option)));
      }
    }
    return new UserSettings(
        value(Options.PRESET),
        Map.of(),
        String.join(",", list(Options.RULES)),
        switches,
        list(Options.EXCLUDES),
        list(Options.MODELS),
        value(Options.WORKER_JVM_ARGS));
  }

  Charset encoding() throws AnalysisException {
    try {
      return Charset.forName(value(Options.ENCODING));
    } catch (IllegalArgumentException e) {
      throw new AnalysisException(
          Options.ENCODING.flag() + " is '" + value(Options.ENCODING) + "', which is unknown.", e);
    }
  }

  /** The files and folders of an option. */
  List<Path> paths(Options option) throws AnalysisException, IOException {
    return paths(list(option), " (" + option.flag() + ")");
  }

  /**
   * The files and folders that some words name, each once. As for {@code java}, {@code lib/*} is
   * the jars in a folder.
   *
   * @param origin what follows a wrong path in the message
   */
  List<Path> paths(List<String> words, String origin) throws AnalysisException, IOException {
    Set<Path> paths = new LinkedHashSet<>();
    for (String word : words) {
      String name = new File(word).getName();
      if (name.contains("*")) {
        Path parent = existing(word.substring(0, word.lastIndexOf(name)), origin);
        paths.addAll(matching(parent, name, word + origin));
      } else if (!word.isBlank()) {
        paths.add(existing(word, origin));
      }
    }
    return new ArrayList<>(paths);
  }

  /** An absolute path, whether or not anything is there. */
  Path path(String word) {
    return folder.resolve(word).normalize();
  }

  Path existing(String word, String origin) throws AnalysisException {
    Path path = path(word);
    if (!Files.isReadable(path)) {
      throw new AnalysisException(
          word + origin + (Files.notExists(path) ? " does not exist." : " cannot be read."));
    }
    return path;
  }

  private static List<Path> matching(Path parent, String pattern, String written)
      throws AnalysisException, IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(parent, pattern.equals("*") ? "*.{jar,JAR}" : pattern)) {
      files.forEach(found::add);
    }
    if (found.isEmpty()) {
      throw new AnalysisException(written + " matches no jar.");
    }
    Collections.sort(found);
    return found;
  }
}
