package dev.threadlint.gate.request;

import dev.threadlint.gate.files.Globs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The source files whose findings the user does not want. */
public final class ExcludedPaths implements Predicate<Path> {
  private final Globs globs;
  private final List<Path> bases;

  /**
   * Matches patterns against files and the folders that they are in.
   *
   * @param bases the folders that a pattern may start from
   */
  public ExcludedPaths(List<String> patterns, List<Path> bases) {
    List<String> relative = new ArrayList<>();
    for (String pattern : patterns) {
      relative.add(pattern);
      // A pattern that starts with ${project.basedir} arrives as an absolute one.
      for (Path base : bases) {
        if (pattern != null && pattern.strip().startsWith(base.toString())) {
          relative.add("." + pattern.strip().substring(base.toString().length()));
        }
      }
    }
    this.globs = new Globs(relative);
    this.bases = bases;
  }

  @Override
  public boolean test(Path source) {
    if (globs.isEmpty()) {
      return false;
    }
    for (Path base : bases) {
      if (source.startsWith(base)) {
        for (Path part = base.relativize(source); part != null; part = part.getParent()) {
          if (globs.match(part.toString())) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
