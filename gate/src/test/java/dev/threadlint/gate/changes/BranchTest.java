package dev.threadlint.gate.changes;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Shop;
import dev.threadlint.gate.verdict.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real git on a branch of a new repository. */
class BranchTest {
  private static final String TILL = "src/main/java/shop/Till.java";
  private static final String TILL_TEXT =
      """
      package shop;
      import java.util.List;
      @Deprecated
      @SuppressThreadlint(value = "BlockingInSynchronized", reason = "One thread")
      public class Till {
        @Value("http://till")
        String address;
        void open() {
          first.set(user);
          try {
            work();
          } finally {
            first.remove();
          }
        }

        @Override
        void count() {
          try {
            sum();
          } finally {
            first.remove();
          }
        }

        @Async
        void close() {
          second.set(user);
          // Rounds down.
          round();
          second.remove();
        }
      }
      """;

  @TempDir Path folder;
  @TempDir Path elsewhere;
  private Shop shop;

  @BeforeEach
  void branchOff() throws Exception {
    shop = new Shop(folder);
    shop.write(TILL, TILL_TEXT);
    git("init", "--initial-branch=main");
    commit();
    git("checkout", "-b", "topic");
  }

  private void git(String... arguments) throws AnalysisException {
    new Git(folder).run(arguments);
  }

  private void commit() throws AnalysisException {
    git("add", "--all");
    git(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgSign=false",
        "commit",
        "-m",
        "Edit");
  }

  private void edit(String path, String from, String to) throws IOException {
    shop.write(path, Files.readString(folder.resolve(path)).replace(from, to));
  }

  private List<Standing> standings(Finding... findings) throws Exception {
    shop.changes = Branch.since("main", Repository.around(folder));
    return shop.judge(findings).findings().stream().map(JudgedFinding::standing).toList();
  }

  /** The standings of a finding in the till's open() and of one in its close(), after an edit. */
  private List<Standing> standingsInTill(String from, String to) throws Exception {
    assertThat(TILL_TEXT).contains(from);
    edit(TILL, from, to);
    List<String> lines = Files.readAllLines(folder.resolve(TILL));
    return standings(
        inTill(lines.indexOf("    first.set(user);") + 1),
        inTill(lines.indexOf("    second.set(user);") + 1));
  }

  private Finding inTill(int line) {
    Finding post = shop.post(6);
    return new Finding(
        post.rule(),
        shop.at(TILL, line, 5),
        post.member(),
        post.subject(),
        "A fault",
        "",
        List.of(),
        List.of(),
        List.of());
  }

  private static String tillBetween(String from, String upTo) {
    return TILL_TEXT.substring(TILL_TEXT.indexOf(from), TILL_TEXT.indexOf(upTo));
  }

  private static String complaint(String ref, Path in) {
    return assertThrows(AnalysisException.class, () -> Branch.since(ref, Repository.around(in)))
        .getMessage();
  }

  @Test
  void findingBesideAChangeIsReportedAndPasses() throws Exception {
    edit(Shop.ROUTER, "  }\n}", "  }\n  int count;\n}");
    assertThat(standings(shop.post(9))).containsExactly(Standing.UNTOUCHED);
    assertThat(shop.judge(shop.post(9)).hasFaults()).isFalse();
    assertThat(shop.judge(shop.post(9)).reported()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "round();|round(2);",
        "second.remove();|done++;",
        "second.remove();|/* second.remove(); */",
        "@Async|@Deprecated",
        "void close|synchronized void close",
        "// Rounds down.|// Rounds up."
      })
  void anyEditCountsForItsMemberAlone(String from, String to) throws Exception {
    assertThat(standingsInTill(from, to))
        .containsExactly(Standing.UNTOUCHED, Standing.OPEN)
        .inOrder();
  }

  @Test
  void memberThatLeavesACommentCounts() throws Exception {
    git("checkout", "main");
    shop.write(TILL, TILL_TEXT.replace("  @Async", "/*\n  @Async").replace("  }\n}", "  }\n*/\n}"));
    commit();
    shop.write(TILL, TILL_TEXT);
    assertThat(standings(inTill(28))).containsExactly(Standing.OPEN);
  }

  @Test
  void copyOfAMemberCounts() throws Exception {
    edit(
        TILL,
        "  }\n}",
        "  }\n  class Spare {\n" + tillBetween("  void open", "  @Override") + "}}");
    assertThat(standings(inTill(35))).containsExactly(Standing.OPEN);
  }

  @Test
  void movingAMemberOrDocumentingItIsNoEdit() throws Exception {
    String open = tillBetween("  void open", "  @Override");
    edit(TILL, open, "");
    assertThat(standingsInTill("  }\n}", "  }\n  /** Opens. */\n" + open + "}"))
        .containsExactly(Standing.UNTOUCHED, Standing.UNTOUCHED);
  }

  @Test
  void editOfAnotherMemberThatMakesTheFaultCounts() throws Exception {
    edit(TILL, "http://till", "http://shop");
    Finding own = inTill(28);
    Finding related =
        new Finding(
            own.rule(),
            own.location(),
            own.member(),
            "other",
            "",
            "",
            List.of(),
            List.of(7),
            List.of());
    Finding alone =
        new Finding(
            own.rule(),
            shop.at(TILL, 29, 5),
            own.member(),
            "",
            "",
            "",
            List.of(),
            List.of(),
            List.of());
    assertThat(standings(related, alone))
        .containsExactly(Standing.OPEN, Standing.UNTOUCHED)
        .inOrder();
  }

  @Test
  void anyEditToAMemberOfTheChainCounts() throws Exception {
    Finding finding =
        shop.post(
            shop.at(Shop.ROUTER, 9, 22),
            "A fault",
            List.of(new Hop("Till.close", "shop/Till.java", 30)));
    edit(TILL, "sum();", "sum(1);");
    assertThat(standings(finding)).containsExactly(Standing.UNTOUCHED);
    edit(TILL, "@Async", "@Deprecated");
    assertThat(standings(finding)).containsExactly(Standing.OPEN);
  }

  @Test
  void fileThatCannotBeParsedCountsWholeOnceItIsEdited() throws Exception {
    assertThat(standingsInTill("sum();", "sum(§);")).containsExactly(Standing.OPEN, Standing.OPEN);
  }

  @Test
  void changeInTheChainCounts() throws Exception {
    edit(Shop.GATEWAY, "send(o)", "send(o, 1)");
    assertThat(standings(shop.post(9))).containsExactly(Standing.OPEN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"    second.remove();\n", "  @Async\n"})
  void deletionCountsForItsMemberAlone(String line) throws Exception {
    assertThat(standingsInTill(line, ""))
        .containsExactly(Standing.UNTOUCHED, Standing.OPEN)
        .inOrder();
  }

  @Test
  void deletionThatIndentsTheRestAnewCounts() throws Exception {
    String guarded = tillBetween("    try {\n      work", "  }\n\n  @Override");
    assertThat(standingsInTill(guarded, "    work();\n"))
        .containsExactly(Standing.OPEN, Standing.UNTOUCHED)
        .inOrder();
  }

  @Test
  void turningCodeIntoACommentCountsAsDeletion() throws Exception {
    assertThat(standingsInTill("second.remove();", "// second.remove();"))
        .containsExactly(Standing.UNTOUCHED, Standing.OPEN)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@Service\n"})
  void annotationsOfAClassCountForItsMembers(String replacement) throws Exception {
    assertThat(standingsInTill(tillBetween("@Suppress", "public class"), replacement))
        .containsExactly(Standing.OPEN, Standing.OPEN);
  }

  @Test
  void deletingAMethodDoesNotCountForItsNeighbours() throws Exception {
    assertThat(standingsInTill(tillBetween("  @Override", "  @Async"), ""))
        .containsExactly(Standing.UNTOUCHED, Standing.UNTOUCHED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import java.util.List;\n",
        "  @Value(\"http://till\")\n  String address;\n",
        "      sum();\n"
      })
  void deletionOutsideTheMemberDoesNotCount(String lines) throws Exception {
    assertThat(standingsInTill(lines, "")).containsExactly(Standing.UNTOUCHED, Standing.UNTOUCHED);
  }

  @Test
  void changeInAModuleOutsideTheReactorCounts() throws Exception {
    shop.write("other/src/lib/Client.java", "class Client {}\n");
    Finding finding =
        shop.post(
            shop.at(Shop.ROUTER, 9, 22),
            "A fault",
            List.of(new Hop("Client.send", "lib/Client.java", 1)));
    assertThat(standings(finding)).containsExactly(Standing.OPEN);
  }

  @Test
  void newFaultBesideABaselinedTwinFails() throws Exception {
    shop.accept(shop.post(9));
    edit(Shop.ROUTER, "  gateway.post(order);", "  gateway.post(other);");
    assertThat(standings(shop.post(6), shop.post(9)))
        .containsExactly(Standing.OPEN, Standing.BASELINED);
  }

  @Test
  void whatTheTargetBranchChangedSinceDoesNotCount() throws Exception {
    git("checkout", "main");
    edit(Shop.ROUTER, "(routes)", "(this)");
    commit();
    git("checkout", "topic");
    assertThat(standings(shop.post(9))).containsExactly(Standing.UNTOUCHED);
  }

  @Test
  void renamingAndOtherLineEndsAreNoChange() throws Exception {
    git("mv", Shop.ROUTER, "Moved.java");
    edit(Shop.GATEWAY, "\n", "\r\n");
    Finding moved =
        shop.post(shop.at("Moved.java", 9, 22), "A fault", shop.post(9).chains().get(0));
    assertThat(standings(moved)).containsExactly(Standing.UNTOUCHED);
  }

  @Test
  void linesThatEndInACarriageReturnAreCounted() throws Exception {
    git("checkout", "main");
    edit(Shop.ROUTER, "\n", "\r");
    commit();
    assertThat(standings(shop.post(9))).containsExactly(Standing.UNTOUCHED);
    edit(Shop.ROUTER, "(routes)", "(this)");
    assertThat(standings(shop.post(9))).containsExactly(Standing.OPEN);
  }

  @Test
  void fileWithNoHistoryCountsWhole() throws Exception {
    shop.write(".gitignore", "Ignored.java\n");
    shop.write("Ignored.java", "class Ignored {}\n");
    shop.write("New.java", "class New {}\n");
    assertThat(
            standings(
                shop.post(shop.at("Ignored.java", 1, 1), "A fault", List.of()),
                shop.post(shop.at("New.java", 1, 1), "A fault", List.of())))
        .containsExactly(Standing.OPEN, Standing.OPEN);
  }

  @Test
  void oddNamesContentsAndGitSettingsDoNotMislead() throws Exception {
    git("config", "diff.mnemonicPrefix", "true");
    git("config", "color.ui", "always");
    git("mv", TILL, "a b #1.java");
    edit("a b #1.java", "sum();", "sum(1);");
    commit();
    Branch branch = Branch.since("main", Repository.around(folder));
    assertThat(new String(branch.before("a b #1.java"), UTF_8)).isEqualTo(TILL_TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"origin/mian", "--output=x"})
  void unknownRefIsNamed(String ref) {
    assertThat(complaint(ref, folder)).contains("git knows no commit '" + ref + "'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--single-branch", "--no-single-branch"})
  void shallowCloneIsToldHowToFetchMore(String branches) throws Exception {
    edit(Shop.ROUTER, "count++", "count--");
    commit();
    git("clone", "--depth=1", branches, folder.toUri().toString(), elsewhere.toString());
    assertThat(complaint("origin/main", elsewhere)).containsMatch("shallow clone.*fetch-depth: 0");
  }

  @Test
  void folderOutsideARepositoryIsNamed() {
    assertThat(complaint("main", elsewhere)).containsMatch("git rev-parse failed in .*fatal");
  }
}
