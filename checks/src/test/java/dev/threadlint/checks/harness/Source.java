package dev.threadlint.checks.harness;

import static com.google.common.base.Preconditions.checkArgument;

import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Finding;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Java file.
 *
 * @param path its place below the source root
 */
public record Source(String path, String text) {
  private static final String DEFAULT_PACKAGE = "package shop;";
  private static final String IMPORTS =
      Stream.of(
              "dev.threadlint.annotations",
              "java.io",
              "java.net",
              "java.nio.file",
              "java.util",
              "java.util.concurrent",
              "java.util.concurrent.atomic",
              "java.util.concurrent.locks",
              "java.util.function",
              "java.util.stream")
          .map(name -> " import " + name + ".*;")
          .collect(Collectors.joining());
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?![\\s/]).*?\\b(?:class|interface|enum|record) (\\w+)");

  /**
   * Completes a snippet without moving its lines. It gets the package {@code shop} unless it names
   * one, imports of the common JDK packages, and the file name of its first top-level type.
   */
  public static Source of(String snippet) {
    Matcher type = TYPE.matcher(snippet);
    checkArgument(type.find(), "No type is declared in %s", snippet);
    String file = "/" + type.group(1) + ".java";
    Matcher declared = PACKAGE.matcher(snippet);
    return declared.find()
        ? new Source(
            declared.group(1).replace('.', '/') + file, declared.replaceFirst("$0" + IMPORTS))
        : new Source("shop" + file, DEFAULT_PACKAGE + IMPORTS + snippet);
  }

  /** The Java files below a source root. */
  public static List<Source> below(Path root) {
    try (Stream<Path> files = Files.walk(root)) {
      List<Source> sources = new ArrayList<>();
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).sorted().toList()) {
        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
        sources.add(new Source(path, Files.readString(file)));
      }
      return sources;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text without what {@link #of} added. */
  public String snippet() {
    return text.replace(DEFAULT_PACKAGE + IMPORTS, "").replace(IMPORTS, "");
  }

  /** Whether a finding is in this file. */
  public boolean holds(Finding finding) {
    return Path.of(finding.location().file()).endsWith(path);
  }

  /** The file after edits, which must not overlap. */
  public Source edited(List<Edit> edits) {
    StringBuilder edited = new StringBuilder();
    int done = 0;
    for (Edit edit :
        edits.stream().distinct().sorted(Comparator.comparingInt(Edit::start)).toList()) {
      edited.append(text, done, edit.start()).append(edit.replacement());
      done = edit.end();
    }
    return new Source(path, edited.append(text, done, text.length()).toString());
  }
}
