package dev.threadlint.checks.driver;

import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.SharedSpot;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns faults into findings where there is no source: no columns, and no suppressions. */
final class ClassFindings {
  private final Program program;
  private final String path;
  private final Map<String, List<Step>> stepsOnLine = new HashMap<>();

  ClassFindings(Program program, String path) {
    this.program = program;
    this.path = path;
  }

  FileResult of(List<Fault> faults) {
    Map<String, List<Fault>> bySpot = new LinkedHashMap<>();
    for (Fault fault : faults) {
      bySpot.computeIfAbsent(spot(fault), absent -> new ArrayList<>(1)).add(fault);
    }
    List<Finding> findings = new ArrayList<>();
    List<Finding> generated = new ArrayList<>();
    for (List<Fault> same : bySpot.values()) {
      SharedSpot shared = SharedSpot.of(same);
      (isGenerated(shared.fault().place()) ? generated : findings).add(finding(shared));
    }
    findings.sort(Finding::inFileOrder);
    generated.sort(Finding::inFileOrder);
    return new FileResult(findings, List.of(), generated);
  }

  /**
   * Equal for the copies that the compiler makes of an initialiser or a {@code finally}, and not
   * for two calls on one line.
   */
  private String spot(Fault fault) {
    Place place = fault.place();
    String line = fault.rule() + " " + ClassMembers.around(place) + " " + place.line();
    Step step = stepAt(place);
    if (step == null || step.site().inFinally()) {
      return line + " " + fault.subject();
    }
    List<Step> steps =
        stepsOnLine.computeIfAbsent(line + " " + place.method(), absent -> new ArrayList<>(1));
    if (!steps.contains(step)) {
      steps.add(step);
    }
    return line + " #" + steps.indexOf(step);
  }

  private static @Nullable Step stepAt(Place place) {
    if (place instanceof Place.AtStep at) {
      return at.step();
    } else if (place instanceof Place.AtStatement at) {
      return at.call();
    }
    return place instanceof Place.AtOperand at ? at.step() : null;
  }

  private Finding finding(SharedSpot shared) {
    Fault fault = shared.fault();
    int line = fault.place().line();
    SortedSet<Integer> related = new TreeSet<>();
    for (Place other : fault.relatedPlaces()) {
      related.add(other.line());
    }
    related.removeAll(List.of(0, line));
    Place cause = fault.cause();
    return fault.placed(
        start(line),
        ClassMembers.around(fault.place()),
        List.copyOf(related),
        // With no lines, the causes of a file cannot be told apart.
        cause == null || cause.line() == 0 ? null : start(cause.line()),
        List.of(),
        shared.otherSubjects());
  }

  private Location start(int line) {
    return new Location(path, Math.max(1, line), 1, Math.max(1, line), 2);
  }

  /** Only some generators' annotations reach the class file. */
  private boolean isGenerated(Place place) {
    MethodInfo method = place.method();
    ClassInfo top = program.type(Names.topLevel(place.type().name()));
    return (method != null && program.library().roles(method.annotations()).has(Role.GENERATED))
        || program.library().roles(place.type().annotations()).has(Role.GENERATED)
        || (top != null && program.library().roles(top.annotations()).has(Role.GENERATED));
  }
}
