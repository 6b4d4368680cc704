package dev.threadlint.checks.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Finding;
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
  private final String subject;
  private final String message;
  private final String remedy;
  private final List<List<Hop>> chains = new ArrayList<>();
  private final List<Place> related = new ArrayList<>();

  Fault(RuleId rule, Place place, String subject, String message, String remedy) {
    this.rule = rule;
    this.place = place;
    this.subject = subject;
    this.message = message;
    this.remedy = remedy;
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
      Location location, String member, List<Integer> relatedLines, List<Edit> fix) {
    return new Finding(
        rule, location, member, subject, message, remedy, List.copyOf(chains), relatedLines, fix);
  }
}
