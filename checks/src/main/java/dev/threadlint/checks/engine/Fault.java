package dev.threadlint.checks.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.threadlint.checks.analysis.repair.Repair;
import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Grade;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.finding.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rule reports. It becomes a {@link Finding}, which explains the three texts, once it has
 * its place in the source and no suppression covers it.
 */
public final class Fault {
  private final RuleId rule;
  private final Place place;
  private String subject;
  private String message;
  private String remedy;
  private final List<List<Hop>> chains = new ArrayList<>();
  private final List<Place> related = new ArrayList<>();
  private Evidence evidence = Evidence.SHOWN;
  private Harm harm;
  private @Nullable Place cause;
  private boolean namedBySource;
  private @Nullable Repair repair;
  private @Nullable RuleId successor;
  private List<? extends Step> explained = List.of();
  private final List<Fault> replaced = new ArrayList<>(0);

  Fault(RuleId rule, Place place, String subject, String message, String remedy) {
    this.rule = rule;
    this.place = place;
    this.subject = subject;
    this.message = message;
    this.remedy = remedy;
    this.harm = rule.harm();
  }

  /** Adds a chain of calls as evidence. One hop says nothing that the source line does not. */
  @CanIgnoreReturnValue
  public Fault via(List<Hop> chain) {
    if (chain.size() > 1 || (chain.size() == 1 && chain.get(0).source() != null)) {
      chains.add(chain);
    }
    return this;
  }

  /** Adds another place of the file that makes the fault. */
  @CanIgnoreReturnValue
  public Fault related(Place other) {
    related.add(other);
    return this;
  }

  /** Adds a step of the file that makes the fault, if there is one. */
  @CanIgnoreReturnValue
  public Fault related(@Nullable Step step) {
    return step == null ? this : related(new Place.AtStep(step));
  }

  /** Adds a link. The weakest one decides whether the fault is shown, or only a note. */
  @CanIgnoreReturnValue
  public Fault restsOn(Evidence link) {
    evidence = evidence.and(link);
    return this;
  }

  /** Says what this fault does, where that is not what the rule's faults do as a rule. */
  @CanIgnoreReturnValue
  public Fault harm(Harm outcome) {
    harm = outcome;
    return this;
  }

  /**
   * Names the place, such as a lock, whose faults of this rule are one finding to users. It is
   * shown with them.
   */
  @CanIgnoreReturnValue
  public Fault causedAt(Place shared) {
    cause = shared;
    return related(shared);
  }

  /** Adds a further harm to the message, and a sentence about it to the remedy. */
  @CanIgnoreReturnValue
  public Fault adding(String clause, String sentence) {
    message += clause;
    remedy += " " + sentence;
    return this;
  }

  /** Offers a fix, if there is a safe one. */
  @CanIgnoreReturnValue
  public Fault repairedBy(@Nullable Repair safe) {
    repair = safe;
    return this;
  }

  /** Lets a shown fault of another rule replace this one, if it {@link #explains} its step. */
  @CanIgnoreReturnValue
  public Fault yieldsTo(RuleId other) {
    successor = other;
    return this;
  }

  /** Names the steps whose faults, if they yield to this rule, are this very fault. */
  @CanIgnoreReturnValue
  public Fault explains(List<? extends Step> steps) {
    explained = steps;
    return this;
  }

  /** Takes out of a file's faults those that another one of them replaces. */
  public static void dropReplaced(List<Fault> faults) {
    for (int i = 0; i < faults.size(); i++) {
      Fault fault = faults.get(i);
      for (Fault other : fault.successor == null ? List.<Fault>of() : faults) {
        if (other.rule == fault.successor
            && other.evidence.isShown()
            && fault.place instanceof Place.AtStep at
            && other.explained.contains(at.step())) {
          other.replaced.add(faults.remove(i--));
          break;
        }
      }
    }
  }

  public List<Fault> replaced() {
    return replaced;
  }

  public @Nullable Repair repair() {
    return repair;
  }

  public Evidence evidence() {
    return evidence;
  }

  public @Nullable Place cause() {
    return cause;
  }

  public String subject() {
    return subject;
  }

  /**
   * Makes the subject the first variable or method that the source names at the place, where there
   * is a source. A class file does not always have the names of locals.
   */
  @CanIgnoreReturnValue
  public Fault namedBySource() {
    namedBySource = true;
    return this;
  }

  public boolean isNamedBySource() {
    return namedBySource;
  }

  /** Sets the subject that the source gives. */
  public void name(String written) {
    subject = written;
  }

  public RuleId rule() {
    return rule;
  }

  public Place place() {
    return place;
  }

  public List<Place> relatedPlaces() {
    return related;
  }

  /** This fault as a finding, with what the source has told. */
  public Finding placed(
      Location location,
      String member,
      List<Integer> relatedLines,
      @Nullable Location causeAt,
      List<Edit> fix,
      List<String> otherSubjects) {
    List<Finding.Replaced> predecessors = new ArrayList<>(0);
    for (Fault other : replaced) {
      predecessors.add(new Finding.Replaced(other.rule, other.subject, !other.evidence.isShown()));
    }
    return new Finding(
        rule,
        location,
        member,
        subject,
        message,
        remedy,
        List.copyOf(chains),
        relatedLines,
        fix,
        new Grade(evidence, harm, causeAt),
        otherSubjects,
        predecessors);
  }
}
