package dev.threadlint.checks.driver;

import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Location;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Turns faults into findings where there is no source: no columns, and no suppressions. */
final class ClassFindings {
  private ClassFindings() {}

  static FileResult of(List<Fault> faults, String path) {
    Set<Finding> findings = new TreeSet<>(Finding::inFileOrder);
    for (Fault fault : faults) {
      int line = Math.max(1, fault.place().line());
      SortedSet<Integer> related = new TreeSet<>();
      for (Place other : fault.relatedPlaces()) {
        related.add(other.line());
      }
      related.removeAll(List.of(0, line));
      Place cause = fault.cause();
      findings.add(
          fault.placed(
              start(path, line),
              member(fault.place()),
              List.copyOf(related),
              cause == null ? null : start(path, cause.line()),
              List.of(),
              List.of()));
    }
    return new FileResult(List.copyOf(findings), List.of(), List.of());
  }

  private static Location start(String path, int line) {
    return new Location(path, line, 1, line, 2);
  }

  /** As {@link Finding#member}, but with erased parameter types. */
  private static String member(Place place) {
    String type = place.type().name().replace('/', '.').replace('$', '.');
    MethodInfo method = place.method();
    if (method == null || (method.isInitialiser() && !method.ref().isConstructor())) {
      return method == null ? type : type + "#static{}";
    }
    StringJoiner parameters = new StringJoiner(",", "(", ")");
    for (org.objectweb.asm.Type parameter :
        org.objectweb.asm.Type.getArgumentTypes(method.ref().descriptor())) {
      parameters.add(Names.simple(parameter.getClassName().replace('.', '/')));
    }
    return type
        + "#"
        + (method.isInitialiser() ? Names.simple(place.type().name()) : method.name())
        + parameters;
  }
}
