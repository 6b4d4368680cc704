package dev.threadlint.gate.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Grade;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** A module on disk with made-up findings, for the tests of all that follows the analysis. */
public final class Shop {
  public static final String ROUTER = "src/main/java/shop/Router.java";
  public static final String GATEWAY = "src/main/java/shop/Gateway.java";
  public static final String ROUTER_TEXT =
      """
      package shop;

      class Router {
        Receipt route(Order order) {
          synchronized (routes) {
            gateway.post(order);
            audit(order);
            count++;
            return gateway.post(order);
          }
        }
      }
      """;
  public static final Part PART = new Part("com.shop", "shop", Scope.MAIN, "pom.xml");

  public final Path folder;
  public FailOn failOn = FailOn.ERROR;
  public boolean showNotes;
  public Branch changes;
  public List<Suppression> suppressions = List.of();
  public List<String> notices = List.of();

  public Shop(Path folder) throws IOException {
    this.folder = folder;
    write(ROUTER, ROUTER_TEXT);
    write(GATEWAY, "package shop;\nclass Gateway {\n  void post(Order o) { http.send(o); }\n}\n");
  }

  public void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  public Location at(String path, int line, int column) {
    return new Location(folder.resolve(path).toString(), line, column, line, column + 4);
  }

  /** An error for a call of post in the router. */
  public Finding post(int line) {
    return post(
        at(ROUTER, line, line == 9 ? 22 : 15),
        "HTTP call while holding 'routes'",
        List.of(
            new Hop("Gateway.post", "shop/Gateway.java", 3), new Hop("HttpClient.send", null, 0)));
  }

  public Finding post(Location at, String message, List<Hop> chain) {
    return new Finding(
        RuleId.BLOCKING_IN_SYNCHRONIZED,
        at,
        "shop.Router#route(Order)",
        "Gateway.post",
        message,
        "Call outside the lock.",
        List.of(chain),
        List.of(5),
        List.of());
  }

  /** A finding with no chain on the router's line 7. */
  public Finding plain(RuleId rule, String member, String subject) {
    return new Finding(
        rule, at(ROUTER, 7, 7), member, subject, "A fault", "", List.of(), List.of(), List.of());
  }

  /** A blocking call under the router's lock on line 5. */
  public Finding call(int line, String subject, Harm harm, String... otherSubjects) {
    return new Finding(
        RuleId.BLOCKING_IN_SYNCHRONIZED,
        at(ROUTER, line, 7),
        "shop.Router#route(Order)",
        subject,
        subject + " blocks",
        "",
        List.of(),
        List.of(5),
        List.of(),
        new Grade(Evidence.SHOWN, harm, at(ROUTER, 5, 5)),
        List.of(otherSubjects),
        List.of());
  }

  /** A warning on the router's lock that stands for some findings under it. */
  public Finding replacing(Finding... others) {
    return new Finding(
        RuleId.UNLOCK_BEFORE_COMMIT,
        at(ROUTER, 5, 5),
        "shop.Router#route(Order)",
        "routes",
        "'routes' is released before the commit",
        "",
        List.of(),
        List.of(),
        List.of(),
        new Grade(Evidence.SHOWN, RuleId.UNLOCK_BEFORE_COMMIT.harm(), null),
        List.of(),
        Stream.of(others)
            .map(each -> new Finding.Replaced(each.rule(), each.subject(), each.isNote()))
            .toList());
  }

  /** The finding, with the router's lock as its cause. */
  public Finding inRegion(Finding finding, Harm harm) {
    return graded(finding, new Grade(Evidence.SHOWN, harm, at(ROUTER, 5, 5)));
  }

  /** The finding, only suspected. */
  public static Finding note(Finding finding) {
    Evidence doubt = Evidence.suspected("only <main> reaches it");
    return graded(finding, new Grade(doubt, finding.grade().harm(), finding.grade().cause()));
  }

  private static Finding graded(Finding f, Grade grade) {
    return new Finding(
        f.rule(),
        f.location(),
        f.member(),
        f.subject(),
        f.message(),
        f.remedy(),
        f.chains(),
        f.relatedLines(),
        f.fix(),
        grade,
        f.otherSubjects(),
        f.replaced());
  }

  public Finding warning() {
    return plain(RuleId.SWALLOWED_INTERRUPT, "shop.Router#route(Order)", "catch");
  }

  public ModuleResult result(Finding... findings) {
    return new ModuleResult(
        List.of(new FileResult(List.of(findings), suppressions, List.of())),
        new Coverage(2, 3, List.of(new LeftOut("/shop/Legacy.java", LeftOut.Reason.EXCLUDED)), 0),
        notices);
  }

  public static Settings settings() throws AnalysisException {
    return new Choices("recommended").settings(LocalDate.of(2027, 1, 1));
  }

  public List<Path> roots() {
    return List.of(folder.resolve("src/main/java"));
  }

  public void accept(Finding... findings) throws AnalysisException {
    new BaselineFile(folder).write(Baseline.EMPTY.renewedFor(Scope.MAIN, List.of(findings)));
  }

  public Outcome judge(Finding... findings) throws AnalysisException, IOException {
    SourceFiles sources = new SourceFiles(Repository.around(folder), UTF_8, roots());
    return new Judge(
            PART, failOn, showNotes, settings(), new BaselineFile(folder).read(), changes, sources)
        .judge(result(findings));
  }
}
