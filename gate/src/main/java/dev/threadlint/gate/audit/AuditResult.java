package dev.threadlint.gate.audit;

import dev.threadlint.checks.audit.Pin;
import dev.threadlint.checks.audit.Route;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an audit has found.
 *
 * @param jars by their paths; none for a jar that is excluded
 */
public record AuditResult(Map<String, Jar> jars) {
  /**
   * The result for one jar.
   *
   * @param cached whether its pins were known from an earlier audit
   * @param failure why it was not analysed; null if it was
   */
  public record Jar(
      int classes,
      List<Found> found,
      List<String> nestedJars,
      boolean cached,
      @Nullable String failure) {}

  /** A pin, and the project's way to it if one is seen. */
  public record Found(Pin pin, @Nullable Route route) {}
}
