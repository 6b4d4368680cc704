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
 * All that the analysis of a module's main or test sources depends on. Paths are absolute.
 *
 * @param sources the files that people wrote, excluded ones too
 * @param generated how many further sources are generated
 * @param classes the folder that the project's compiler wrote; it is only read
 * @param cache the folder for what is kept between runs
 * @param models the user's model files
 * @param today the day against which suppressions expire, as {@code yyyy-MM-dd}
 * @param everyFile whether to analyse all sources in full, rather than what the classes point to
 */
public record Request(
    List<SourceFile> sources,
    int generated,
    String classes,
    List<String> classPath,
    Compilation compilation,
    String cache,
    List<String> models,
    Map<RuleId, Level> levels,
    Set<Option> options,
    String today,
    boolean everyFile) {

  /** What the rules need to know of the request. */
  public Settings settings() {
    return new Settings(levels, options, LocalDate.parse(today));
  }

  /** Where the module's classes are compiled anew while some are older than their sources. */
  public Path overlay() {
    return Path.of(cache, "classes");
  }
}
