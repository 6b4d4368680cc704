package dev.threadlint.checks.harness;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Cause;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Code to run rules on, given as {@linkplain Source#of snippets}. Every run is made by both
 * readers, which must agree: on trees under Error Prone, and on class files as in the gate. Spring
 * and the other libraries of the cases are on the class path, and Lombok runs where a source
 * mentions it.
 *
 * <pre>{@code
 * Project.of("""
 *     class Inbox {
 *       Queue<String> mail = new LinkedBlockingQueue<>(); // finding: part of the message
 *     }
 *     """).assertMarked(UNBOUNDED_QUEUE);
 * }</pre>
 */
public final class Project {
  private static final Pattern MARKER = Pattern.compile("// (finding|note)(?:: (.*))?$");

  private final List<Source> sources;
  private final List<Consumer<Build>> setUp = new ArrayList<>();
  private final Set<Option> options = EnumSet.noneOf(Option.class);
  private final List<String> javacOptions = new ArrayList<>();
  private String compilePolicy = "simple";

  private Project(List<Source> sources) {
    this.sources = sources;
  }

  /** A module with one file a snippet. */
  public static Project of(String... snippets) {
    return of(sources(snippets));
  }

  /** A module of whole files. */
  public static Project of(List<Source> sources) {
    return new Project(sources);
  }

  /** The files that snippets stand for. */
  public static List<Source> sources(String... snippets) {
    return Stream.of(snippets).map(Source::of).toList();
  }

  /** Settings under which these rules run; all, if none is named. */
  public static Settings settings(Set<Option> options, RuleId... rules) {
    Map<RuleId, Level> levels = new EnumMap<>(RuleId.class);
    for (RuleId rule : rules.length == 0 ? RuleId.values() : rules) {
      levels.put(rule, rule.level());
    }
    return new Settings(levels, options, LocalDate.now(ZoneId.systemDefault()));
  }

  /**
   * Adds a dependency jar. Its code counts as another organisation's if its package is not below
   * {@code shop}.
   */
  @CanIgnoreReturnValue
  public Project jar(String... snippets) {
    return dependency("library" + setUp.size() + ".jar", snippets);
  }

  /** Adds a dependency as a folder of classes, as another module of a reactor is. */
  @CanIgnoreReturnValue
  public Project sibling(String... snippets) {
    return dependency("module" + setUp.size(), snippets);
  }

  @CanIgnoreReturnValue
  private Project dependency(String name, String... snippets) {
    setUp.add(build -> build.dependency(name, sources(snippets)));
    return this;
  }

  /** Adds a model file. */
  @CanIgnoreReturnValue
  public Project model(String text) {
    setUp.add(build -> build.model(text));
    return this;
  }

  /** Switches an option on. */
  @CanIgnoreReturnValue
  public Project option(Option option) {
    options.add(option);
    return this;
  }

  /** Compiles for another Java release. */
  @CanIgnoreReturnValue
  public Project release(int release) {
    javacOptions.addAll(List.of("--release", String.valueOf(release)));
    return this;
  }

  /** Runs plain Error Prone under javac's policy {@code byfile}. */
  @CanIgnoreReturnValue
  public Project byFile() {
    compilePolicy = "byfile";
    return this;
  }

  /** The shown findings of some rules, or of all if none is named, by file and position. */
  public List<Finding> findings(RuleId... rules) {
    return findingsAndNotes(rules).stream().filter(each -> !each.isNote()).toList();
  }

  /** As {@link #findings}, with the suspected ones. */
  public List<Finding> findingsAndNotes(RuleId... rules) {
    return GateRun.findings(run(sources, rules));
  }

  /** The one finding of a rule. */
  public Finding finding(RuleId rule) {
    List<Finding> findings = findings(rule);
    assertWithMessage("findings").that(findings).hasSize(1);
    return findings.get(0);
  }

  /** What the gate says of the limits that it hit, when some rules run. */
  public List<String> notices(RuleId... rules) {
    try (Build build = new Build(javacOptions)) {
      setUp.forEach(step -> step.accept(build));
      build.sources(sources);
      Settings settings = settings(options, rules);
      ErrorProneRun.compile(build, settings, compilePolicy);
      try (GateRun gate = new GateRun(build, settings)) {
        gate.results();
        return gate.module().notices();
      }
    }
  }

  /** The valid suppressions, when some rules run. */
  public List<Suppression> suppressions(RuleId... rules) {
    return run(sources, rules).values().stream()
        .flatMap(result -> result.suppressions().stream())
        .toList();
  }

  /**
   * Asserts that each line that ends in {@code // finding} is reported once, and no other. Text
   * after {@code // finding: } must be part of the rule's name, message, chains or remedy. A line
   * that ends in {@code // note}, or {@code // note: part of the doubt}, must have a note; others
   * may.
   */
  public void assertMarked(RuleId... rules) {
    List<Finding> unmarked = new ArrayList<>(findingsAndNotes(rules));
    List<String> wrong = new ArrayList<>();
    for (Source source : sources) {
      int number = 0;
      for (String line : source.text().lines().toList()) {
        int here = ++number;
        Matcher marker = MARKER.matcher(line);
        if (marker.find()) {
          String part = Objects.toString(marker.group(2), "");
          unmarked.stream()
              .filter(each -> source.holds(each) && each.location().line() == here)
              .filter(each -> each.isNote() == marker.group(1).equals("note"))
              .filter(
                  each ->
                      (ErrorProneRun.describe(each) + " " + each.grade().evidence().doubt())
                          .contains(part))
              .findFirst()
              .ifPresentOrElse(
                  unmarked::remove, () -> wrong.add("missed " + source.path() + ":" + here + line));
        }
      }
    }
    unmarked.removeIf(Finding::isNote);
    unmarked.forEach(finding -> wrong.add("unexpected " + ErrorProneRun.describe(finding)));
    assertWithMessage("%s", String.join("\n", wrong)).that(wrong.size()).isEqualTo(0);
  }

  /**
   * The first snippet after a rule's fixes. As in the goal {@code fix}, those that overlap wait for
   * the next round. Asserts that each round compiles, and that the rounds end.
   */
  public String fixed(RuleId rule) {
    List<Source> code = new ArrayList<>(sources);
    List<Finding> findings = findings(rule);
    for (int round = 0; findings.stream().anyMatch(each -> !each.fix().isEmpty()); round++) {
      assertWithMessage("rounds for %s", code.get(0).snippet()).that(round).isLessThan(4);
      for (int i = 0; i < code.size(); i++) {
        List<Edit> edits = new ArrayList<>();
        for (Finding finding : findings) {
          if (code.get(i).holds(finding)
              && !finding.fix().isEmpty()
              && !overlap(edits, finding.fix())) {
            edits.addAll(finding.fix());
          }
        }
        code.set(i, code.get(i).edited(edits));
      }
      findings = GateRun.findings(run(code, rule));
    }
    return code.get(0).snippet();
  }

  private static boolean overlap(List<Edit> some, List<Edit> others) {
    return some.stream()
        .anyMatch(
            one ->
                others.stream()
                    .anyMatch(other -> one.start() < other.end() && other.start() < one.end()));
  }

  private SortedMap<String, FileResult> run(List<Source> code, RuleId... rules) {
    Settings settings = settings(options, rules);
    try (Build build = new Build(javacOptions)) {
      setUp.forEach(step -> step.accept(build));
      build.sources(code);
      List<String> plain = ErrorProneRun.compile(build, settings, compilePolicy);
      try (GateRun gate = new GateRun(build, settings)) {
        SortedMap<String, FileResult> results = gate.results();
        List<Cause> causes = Cause.of(GateRun.findings(results));
        assertSame(
            "plain Error Prone", plain, causes.stream().map(ErrorProneRun::describe).toList());
        return results;
      }
    }
  }

  private static <T> void assertSame(String way, List<T> found, List<T> inFull) {
    List<String> differences = new ArrayList<>();
    List<T> extra = new ArrayList<>(found);
    for (T finding : inFull) {
      if (!extra.remove(finding)) {
        differences.add("only the gate: " + finding);
      }
    }
    extra.forEach(finding -> differences.add("only " + way + ": " + finding));
    assertWithMessage("%s", String.join("\n", differences)).that(differences.size()).isEqualTo(0);
  }
}
