package dev.threadlint.gate.files;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.MatchPatterns;
import org.jspecify.annotations.Nullable;

/** Path patterns as Maven plugins know them, with {@code *}, {@code ?} and {@code **}. */
public final class Globs {
  private final @Nullable MatchPatterns patterns;

  /** Either slash parts folders, and a closing one stands for all below. */
  public Globs(List<String> written) {
    List<String> normal = new ArrayList<>();
    for (String each : written) {
      String pattern = each == null ? "" : each.strip();
      if (pattern.startsWith("%regex[")) {
        normal.add(pattern);
      } else if (!pattern.isEmpty()) {
        pattern = pattern.replace('\\', '/').replaceFirst("^\\./", "").replaceFirst("/$", "/**");
        normal.add(pattern.replace('/', File.separatorChar));
      }
    }
    patterns = normal.isEmpty() ? null : MatchPatterns.from(normal);
  }

  /** Whether there is no pattern. */
  public boolean isEmpty() {
    return patterns == null;
  }

  /** Whether a pattern matches the whole of a relative path. */
  public boolean match(String path) {
    return patterns != null && patterns.matches(path.replace('/', File.separatorChar), true);
  }
}
