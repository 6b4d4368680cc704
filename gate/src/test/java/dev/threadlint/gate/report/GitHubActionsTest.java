package dev.threadlint.gate.report;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Shop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHubActionsTest {
  @TempDir Path folder;
  private Shop shop;
  private Path summary;

  @BeforeEach
  void makeShop() throws IOException {
    shop = new Shop(folder);
    summary = Files.writeString(folder.resolve("summary.md"), "Earlier\n");
  }

  private String publish(boolean prefixed, Outcome outcome) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    GitHubActions.publish(
        List.of(outcome),
        Map.of("GITHUB_ACTIONS", "true", "GITHUB_STEP_SUMMARY", summary.toString()),
        out,
        prefixed);
    return out.toString(UTF_8).strip();
  }

  @Test
  void afterALogPrefixTheOlderFormIsUsed() throws Exception {
    shop.write("a;b].java", "code\n");
    assertThat(publish(true, shop.judge(shop.post(shop.at("a;b].java", 1, 1), "##[x]", List.of()))))
        .isEqualTo(
            "##[error file=a%3Bb%5D.java;line=1;endLine=1;col=1;endColumn=5;"
                + "title=BlockingInSynchronized]## [x]%0ACall outside the lock.");
  }

  @Test
  void annotationEscapesPathAndMessage() throws Exception {
    shop.write("a,b.java", "code\n");
    assertThat(
            publish(
                false, shop.judge(shop.post(shop.at("a,b.java", 1, 1), "100%\n::x", List.of()))))
        .isEqualTo(
            "::error file=a%2Cb.java,line=1,endLine=1,col=1,endColumn=5,title=BlockingInSynchronized"
                + "::100%25%0A... ::x%0ACall outside the lock.");
  }

  @Test
  void acceptedFindingsGetNoAnnotation() throws Exception {
    shop.accept(shop.post(6));
    assertThat(publish(false, shop.judge(shop.post(6)))).isEmpty();
  }

  @Test
  void summaryIsAppended() throws Exception {
    publish(false, shop.judge(shop.post(6)));
    assertThat(Files.readString(summary)).startsWith("Earlier\n\n## threadlint: Found faults\n");
  }

  @Test
  void summaryStaysBelowGitHubsLimit() throws Exception {
    Finding wordy = shop.post(shop.at(Shop.ROUTER, 6, 1), "订".repeat(2000), List.of());
    publish(false, shop.judge(Collections.nCopies(300, wordy).toArray(Finding[]::new)));
    assertThat(Files.size(summary)).isLessThan(1L << 20);
    assertThat(Files.readString(summary)).contains("The rest does not fit");
  }

  @Test
  void elsewhereNothingIsPublished() throws Exception {
    GitHubActions.publish(
        List.of(shop.judge(shop.post(6))), Map.of("GITHUB_STEP_SUMMARY", summary.toString()));
    assertThat(Files.readString(summary)).isEqualTo("Earlier\n");
  }

  @Test
  void noteIsAnAnnotationOnlyWhereItCounts() throws Exception {
    shop.showNotes = true;
    assertThat(publish(false, shop.judge(Shop.note(shop.post(6))))).isEmpty();
    shop.failOn = FailOn.NOTE;
    assertThat(publish(false, shop.judge(Shop.note(shop.post(6))))).startsWith("::notice file=");
  }
}
