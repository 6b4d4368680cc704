package dev.threadlint.gate.changes;

import static com.google.common.truth.Truth.assertThat;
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
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real git on a branch of a new repository. */
class ChangedLinesTest {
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
    shop.changes = ChangedLines.since("main", Repository.around(folder));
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
    return shop.post(shop.at(TILL, line, 5), "A fault", List.of());
  }

  private static String tillBetween(String from, String upTo) {
    return TILL_TEXT.substring(TILL_TEXT.indexOf(from), TILL_TEXT.indexOf(upTo));
  }

  private static String complaint(String ref, Path in) {
    return assertThrows(
            AnalysisException.class, () -> ChangedLines.since(ref, Repository.around(in)))
        .getMessage();
  }

  @Test
  void findingBesideAChangeIsReportedAndPasses() throws Exception {
    edit(Shop.ROUTER, "count++", "count--");
    assertThat(standings(shop.post(9))).containsExactly(Standing.UNTOUCHED);
    assertThat(shop.judge(shop.post(9)).hasFaults()).isFalse();
    assertThat(shop.judge(shop.post(9)).reported()).hasSize(1);
  }

  @Test
  void changeOfTheOwnLineCounts() throws Exception {
    edit(Shop.ROUTER, "return gateway", "return  gateway");
    commit();
    assertThat(standings(shop.post(6), shop.post(9)))
        .containsExactly(Standing.UNTOUCHED, Standing.OPEN)
        .inOrder();
  }

  @Test
  void changeOfTheLockCounts() throws Exception {
    edit(Shop.ROUTER, "(routes)", "(this)");
    assertThat(standings(shop.post(9))).containsExactly(Standing.OPEN);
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

  @Test
  void deletingTheSuppressionOfAClassCountsForItsMembers() throws Exception {
    assertThat(standingsInTill(tillBetween("@Suppress", "public class"), ""))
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
        "@Deprecated\n",
        "  @Value(\"http://till\")\n  String address;\n",
        "      sum();\n",
        "    // Rounds down.\n"
      })
  void deletionOfCommentsOrOutsideTheMemberDoesNotCount(String lines) throws Exception {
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
  void newFaultAboveABaselinedTwinIsTheOneThatFails() throws Exception {
    shop.accept(shop.post(9));
    edit(Shop.ROUTER, "  gateway.post(order);", "  gateway.post(other);");
    assertThat(standings(shop.post(6), shop.post(9)))
        .containsExactly(Standing.OPEN, Standing.BASELINED)
        .inOrder();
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
  void fileWhoseLinesGitCannotCountIsChangedAsAWhole() throws Exception {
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
    shop.write("a b/Odd.java", "++ b/Other.java\n@@ -1 +7 @@\n");
    commit();
    ChangedLines changes = ChangedLines.since("main", Repository.around(folder));
    assertThat(IntStream.range(0, 9).filter(line -> changes.has("a b/Odd.java", line)).toArray())
        .isEqualTo(new int[] {1, 2});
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
