package dev.threadlint.gate.request;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that the analysis of some classes and their sources depends on. Paths are absolute.
 *
 * @param sources any of the classes' sources; a class without one is analysed too
 * @param classes the folders or jars to analyse, which are only read. Of two classes of one name,
 *     the first counts
 * @param compiledSince when this build began, in milliseconds, if it has run the compiler; else 0
 * @param cache the folder for what is kept between runs
 * @param models the user's model files
 * @param excludes the user's patterns, for the classes that have no source
 * @param levels empty if no rule is to run, and only the {@link #overlay} is wanted
 * @param today the day against which suppressions expire, as {@code yyyy-MM-dd}
 * @param ofBuild whether a build tool vouches that the sources and the class path are complete
 */
public record Request(
    List<SourceFile> sources,
    List<String> classes,
    List<String> classPath,
    Compilation compilation,
    long compiledSince,
    String cache,
    List<String> models,
    List<String> excludes,
    Map<RuleId, Level> levels,
    Set<Option> options,
    String today,
    boolean ofBuild) {

  /** The request of a build tool. */
  public Request(
      List<SourceFile> sources,
      List<String> classes,
      List<String> classPath,
      Compilation compilation,
      long compiledSince,
      String cache,
      List<String> models,
      List<String> excludes,
      Map<RuleId, Level> levels,
      Set<Option> options,
      String today) {
    this(
        sources,
        classes,
        classPath,
        compilation,
        compiledSince,
        cache,
        models,
        excludes,
        levels,
        options,
        today,
        /* ofBuild= */ true);
  }

  /** What the rules need to know of the request. */
  public Settings settings() {
    return new Settings(levels, options, LocalDate.parse(today));
  }

  /** The folder that holds an up-to-date copy of the classes, if some do not fit their sources. */
  public Path overlay() {
    return Path.of(cache, "classes");
  }
}
