package dev.threadlint.checks.source;

import com.sun.source.tree.Tree;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.SharedSpot;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Gives the faults of one file their places, and makes findings of those that are not suppressed.
 */
public final class SourceFindings {
  private final ParsedSource source;
  private final List<Annotations.Written> generatedCode = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> generated = new ArrayList<>();
  private final IdentityHashMap<Finding, Tree> trees = new IdentityHashMap<>();
  private final List<Suppression> ledger = new ArrayList<>();

  public SourceFindings(
      ParsedSource source, List<Fault> faults, Program program, Settings settings) {
    this.source = source;
    if (faults.isEmpty() && !SuppressionText.maySuppress(source.text())) {
      return;
    }
    List<Annotations.Written> annotations = source.annotations();
    TypeNames names = new TypeNames(source, program);
    findGeneratedCode(annotations, names, program);
    Suppressions suppressions =
        new Suppressions(
            source, annotations, names, new Constants(names, program), settings.today());
    if (!faults.isEmpty()) {
      place(faults, suppressions);
    }
    Set<String> reported = new HashSet<>();
    for (Suppressions.Flaw flaw : suppressions.flaws(settings)) {
      Tree annotation = flaw.annotation().getLeaf();
      int offset = source.start(annotation);
      if (reported.add(flaw.rule() + "@" + offset + flaw.subject())) {
        add(
            new Finding(
                flaw.rule(),
                source.locate(offset),
                Members.around(source, offset),
                flaw.subject(),
                flaw.message(),
                flaw.remedy(),
                List.of(),
                List.of(),
                List.of()),
            annotation,
            offset);
      }
    }
    ledger.addAll(suppressions.ledger());
    findings.sort(Finding::inFileOrder);
    generated.sort(Finding::inFileOrder);
  }

  public FileResult result() {
    return new FileResult(findings, ledger, generated);
  }

  /** The tree that one of the findings stands on. */
  public Tree treeOf(Finding finding) {
    return Objects.requireNonNull(trees.get(finding));
  }

  private void findGeneratedCode(
      List<Annotations.Written> annotations, TypeNames names, Program program) {
    Set<String> marks = program.library().typesWith(Role.GENERATED);
    for (Annotations.Written annotation : annotations) {
      for (String mark : marks) {
        if (Names.simple(mark).equals(TypeNames.last(annotation.type()))
            && mark.equals(names.resolve(annotation.type(), marks::contains))) {
          generatedCode.add(annotation);
        }
      }
    }
  }

  private void place(List<Fault> faults, Suppressions suppressions) {
    Locator locator = new Locator(source);
    Map<String, List<Fault>> bySpot = new LinkedHashMap<>();
    for (Fault fault : faults) {
      Spot spot = locator.find(fault.place());
      if (fault.isNamedBySource()) {
        fault.name(Mentioned.first(spot.tree()));
      }
      String key = fault.rule() + "@" + spot.anchor();
      bySpot.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(fault);
    }
    for (List<Fault> same : bySpot.values()) {
      SharedSpot shared = SharedSpot.of(same);
      Fault fault = shared.fault();
      Spot spot = locator.find(fault.place());
      if (isGenerated(spot.anchor()) || !isSuppressed(fault, suppressions, locator)) {
        add(
            finding(fault, spot.anchor(), shared.otherSubjects(), locator),
            spot.tree(),
            spot.anchor());
      }
    }
  }

  /** Each suppression is asked, so that none counts as unused. */
  private static boolean isSuppressed(Fault fault, Suppressions suppressions, Locator locator) {
    boolean covered = suppressions.cover(fault.rule(), locator.find(fault.place()).anchor());
    for (Fault replaced : fault.replaced()) {
      covered |= isSuppressed(replaced, suppressions, locator);
    }
    return covered;
  }

  private Finding finding(Fault fault, int offset, List<String> otherSubjects, Locator locator) {
    SortedSet<Integer> related = new TreeSet<>();
    for (Place other : fault.relatedPlaces()) {
      related.add(source.line(locator.find(other).anchor()));
    }
    related.remove(source.line(offset));
    Place cause = fault.cause();
    return fault.placed(
        source.locate(offset),
        Members.around(source, offset),
        List.copyOf(related),
        cause == null ? null : source.locate(locator.find(cause).anchor()),
        new RepairEdits(source, locator).of(fault.repair()),
        otherSubjects);
  }

  private void add(Finding finding, Tree tree, int offset) {
    (isGenerated(offset) ? generated : findings).add(finding);
    trees.put(finding, tree);
  }

  private boolean isGenerated(int offset) {
    for (Annotations.Written annotation : generatedCode) {
      if (annotation.covers(offset)) {
        return true;
      }
    }
    return false;
  }
}
