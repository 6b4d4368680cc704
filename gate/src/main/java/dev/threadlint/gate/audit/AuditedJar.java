package dev.threadlint.gate.audit;

import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Severity;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One jar as the log and the reports tell of it.
 *
 * @param origin how it comes to be on the class path; empty if it was named as a file
 * @param regions the most pressing first
 * @param failure why it was not analysed; null if it was
 */
public record AuditedJar(
    String coordinates, String origin, int classes, List<Region> regions, @Nullable String failure)
    implements Serializable {

  /**
   * A region that blocks under a monitor.
   *
   * @param fault the finding's message, without the jar
   * @param method the one that holds the monitor
   * @param remark why it is no error; empty if it is one
   * @param urgency orders those of one severity
   */
  record Region(JudgedFinding finding, String fault, String method, String remark, Urgency urgency)
      implements Serializable, Comparable<Region> {
    @Override
    public int compareTo(Region other) {
      int order = finding.severity().compareTo(other.finding.severity());
      return order != 0 ? order : urgency.compareTo(other.urgency);
    }

    boolean hasRoute() {
      return urgency.route() != null;
    }
  }

  /** Each jar once, with the most pressing form of each region; the most pressing jar first. */
  public static List<AuditedJar> merged(List<AuditedJar> jars) {
    Map<String, AuditedJar> byName = new LinkedHashMap<>();
    for (AuditedJar jar : jars) {
      byName.merge(jar.coordinates, jar, AuditedJar::with);
    }
    List<AuditedJar> merged = new ArrayList<>(byName.values());
    merged.sort(
        Comparator.comparing(
            jar -> jar.regions.isEmpty() ? null : jar.regions.get(0),
            Comparator.nullsLast(Comparator.<Region>naturalOrder())));
    return merged;
  }

  private AuditedJar with(AuditedJar other) {
    List<Region> all = new ArrayList<>(regions);
    all.addAll(other.regions);
    Collections.sort(all);
    Set<String> seen = new HashSet<>();
    all.removeIf(region -> !seen.add(region.finding.fingerprint()));
    boolean leads = all.isEmpty() || regions.contains(all.get(0));
    return new AuditedJar(
        coordinates,
        leads ? origin : other.origin,
        classes,
        all,
        failure != null ? failure : other.failure);
  }

  /** The jar as a part of its own, so that every report groups by jar. */
  public Outcome outcome(String buildFile, FailOn failOn, boolean showNotes) {
    return new Outcome(
        Part.ofJar(coordinates, buildFile),
        failOn,
        showNotes,
        regions.stream().map(Region::finding).toList(),
        List.of(),
        classes,
        List.of(),
        List.of(),
        List.of(),
        failure);
  }

  /** Those of a severity. */
  List<Region> regions(Severity severity) {
    return regions.stream().filter(region -> region.finding.severity() == severity).toList();
  }
}
