package dev.threadlint.checks.finding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The findings that users see as one, such as the five blocking calls of one locked region.
 * Baselines and suppressions still count each.
 *
 * @param worst the one that stands for all
 * @param others in the order of the file
 */
public record Cause(Finding worst, List<Finding> others) {

  /** Groups findings, and keeps the order of the first of each group. A note joins only notes. */
  public static List<Cause> of(List<Finding> findings) {
    Map<String, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Location place = finding.grade().cause();
      String key =
          place == null
              ? String.valueOf(groups.size())
              : finding.rule()
                  + " "
                  + finding.isNote()
                  + " "
                  + place.line()
                  + ":"
                  + place.column()
                  + place.file();
      List<Finding> group = groups.get(key);
      if (group == null) {
        group = new ArrayList<>(1);
        groups.put(key, group);
      }
      group.add(finding);
    }
    List<Cause> causes = new ArrayList<>();
    for (List<Finding> group : groups.values()) {
      int worst = 0;
      for (int i = 1; i < group.size(); i++) {
        worst =
            group.get(i).grade().harm().compareTo(group.get(worst).grade().harm()) < 0 ? i : worst;
      }
      causes.add(new Cause(group.remove(worst), group));
    }
    return causes;
  }

  /** All that there is to say of it in a compiler's diagnostic, on indented lines. */
  public String describe() {
    StringBuilder text = new StringBuilder(worst.message());
    for (List<Hop> chain : worst.chains()) {
      text.append("\n  via ").append(Hop.describe(chain));
    }
    Location shared = worst.grade().cause();
    if (shared != null && shared.line() != worst.location().line()) {
      text.append("\n  from line ").append(shared.line());
    }
    for (Finding other : others) {
      text.append("\n  also line " + other.location().line() + ": " + other.message());
    }
    if (worst.isNote()) {
      text.append("\n  ").append(worst.grade().evidence().inWords());
    }
    return text.append("\n  ").append(worst.remedy()).toString();
  }
}
