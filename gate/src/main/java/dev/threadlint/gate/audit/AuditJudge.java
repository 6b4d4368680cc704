package dev.threadlint.gate.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.audit.Pin;
import dev.threadlint.checks.audit.Route;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.verdict.Chain;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Grades and words what an audit has found. A pin that is shown is an error if the project's code
 * is shown to reach it, and else a warning. One that is only suspected is a note.
 */
public final class AuditJudge {

  private final AuditTarget target;
  private final SourceFiles sources;
  private final @Nullable SourceText buildFile;

  /** {@code buildFile} counts from the repository's root, and need not exist. */
  public AuditJudge(AuditTarget target, Repository repository, String buildFile)
      throws IOException {
    this.target = target;
    this.sources = new SourceFiles(repository, target.encoding(), target.sourceRoots());
    this.buildFile =
        Files.isRegularFile(repository.root().resolve(buildFile))
            ? sources.inRepository(buildFile)
            : null;
  }

  /** The jars that were audited, the most pressing first. */
  public List<AuditedJar> judge(AuditResult result) throws IOException {
    List<AuditedJar> jars = new ArrayList<>();
    for (Library library : target.libraries()) {
      AuditResult.Jar jar = result.jars().get(library.file().getPath());
      if (jar == null) {
        continue;
      }
      List<AuditedJar.Region> regions = new ArrayList<>();
      Map<String, Integer> alike = new HashMap<>();
      for (AuditResult.Found found : jar.found()) {
        Pin pin = found.pin();
        String identity =
            library.coordinates() + "\n" + pin.type() + "." + pin.method() + pin.descriptor();
        identity += "\n" + alike.merge(identity, 1, Integer::sum);
        regions.add(region(library, pin, found.route(), identity));
      }
      Collections.sort(regions);
      jars.add(
          new AuditedJar(
              library.coordinates(),
              origin(toFirstJar(library.broughtBy())),
              jar.classes(),
              regions,
              jar.failure()));
    }
    return AuditedJar.merged(jars);
  }

  /** The part of a trail that the project can change: its own modules, and the first jar. */
  private List<String> toFirstJar(List<String> trail) {
    for (int i = 0; i < trail.size(); i++) {
      String coordinates = trail.get(i);
      if (target.libraries().stream().anyMatch(each -> each.coordinates().equals(coordinates))) {
        return trail.subList(0, i + 1);
      }
    }
    return trail;
  }

  private String origin(List<String> broughtBy) {
    if (!broughtBy.isEmpty()) {
      return "brought in by " + String.join(" > ", broughtBy);
    }
    return buildFile == null ? "" : "a direct dependency";
  }

  private AuditedJar.Region region(Library library, Pin pin, @Nullable Route route, String identity)
      throws IOException {
    String remark = remark(route);
    Severity severity =
        !pin.evidence().isShown()
            ? Severity.NOTE
            : remark.isEmpty() ? Severity.ERROR : Severity.WARNING;
    String fault = pin.message() + (route != null && route.query() ? ", on the query path" : "");
    String origin = origin(library.broughtBy());
    String advice =
        (remark
                + " On JDK 21 to 23 a virtual thread keeps its carrier meanwhile. Upgrade or replace ")
            + (library.coordinates() + (origin.isEmpty() ? "" : " (" + origin + ")"))
            + ", or run on JDK 24 or later.";

    List<Chain> chains = new ArrayList<>();
    if (route != null) {
      chains.add(Chain.of(route.chain(), sources));
    }
    chains.add(Chain.of(pin.chain(), sources));
    SortedMap<Integer, String> excerpt = new TreeMap<>();
    Place place = place(library, pin, route, excerpt);
    JudgedFinding finding =
        new JudgedFinding(
            pin.rule(),
            severity,
            pin.harm(),
            Standing.OPEN,
            place,
            pin.type().replace('/', '.').replace('$', '.') + "#" + pin.method(),
            library.coordinates() + ": " + fault,
            pin.evidence().inWords(),
            advice.strip(),
            chains,
            List.of(),
            0,
            List.of(),
            excerpt,
            UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().replace("-", ""),
            List.of());
    return new AuditedJar.Region(
        finding, fault, pin.chain().get(0).method(), remark, Urgency.of(pin, route));
  }

  private String remark(@Nullable Route route) {
    if (target.classes().isEmpty()) {
      return "";
    }
    return switch (route == null ? Route.Grade.FROM_JDBC : route.grade()) {
      case SHOWN -> "";
      case CONNECTING -> "Only the opening of a new connection reaches it.";
      case AFTER_FAILURE -> "Only what a library does after an exception reaches it.";
      case START_UP -> "Only start-up or shut-down code of the project reaches it.";
      case POSSIBLE ->
          "It lies behind conditions or implementations that are not shown to be in use.";
      case FROM_JDBC -> "No call of the project is seen to reach it.";
    };
  }

  /** The project's call, or else the dependency in its build file, or else the monitor. */
  private Place place(Library library, Pin pin, @Nullable Route route, Map<Integer, String> excerpt)
      throws IOException {
    Hop start = route == null ? null : route.chain().get(0);
    String source = start == null || start.line() == 0 ? null : start.source();
    SourceText file = source == null ? null : sources.find(source).orElse(null);
    if (start != null && file != null) {
      return wholeLine(file, start.line(), excerpt);
    } else if (buildFile != null) {
      return wholeLine(buildFile, lineOf(library, buildFile), excerpt);
    }
    Hop monitor = pin.chain().get(0);
    int line = Math.max(1, monitor.line());
    return new Place(
        Objects.requireNonNullElse(monitor.source(), pin.type() + ".class"), line, 1, line, 2);
  }

  private static int lineOf(Library library, SourceText buildFile) {
    String[] parts = library.declared().split(":", -1);
    Pattern artifact =
        Pattern.compile(
            "(?<![\\w.-])" + Pattern.quote(parts[Math.min(1, parts.length - 1)]) + "(?![\\w.-])");
    for (int line = 1; buildFile.has(line); line++) {
      if (artifact.matcher(buildFile.line(line)).find()) {
        return line;
      }
    }
    return 1;
  }

  private static Place wholeLine(SourceText file, int line, Map<Integer, String> excerpt) {
    String text = file.line(line);
    excerpt.put(line, text);
    int column = text.length() - text.stripLeading().length() + 1;
    return new Place(
        file.path(), line, column, line, Math.max(column, text.stripTrailing().length()) + 1);
  }
}
