package dev.threadlint.gate.goal;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.verdict.Shop;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineUpdateTest {
  @TempDir Path folder;
  private FakeBuild build;
  private Shop shop;
  private String failOn = Check.FAIL_ON;

  @BeforeEach
  void makeBuild() throws Exception {
    build = new FakeBuild(folder);
    shop = build.shop;
  }

  private int acceptedAfter(String prune) throws Exception {
    new BaselineUpdate(build, build.console).run(List.of(Scope.MAIN), prune, failOn);
    return new BaselineFile(folder).read().total();
  }

  private void acceptQueueIn(String member) throws Exception {
    shop.accept(shop.plain(RuleId.UNBOUNDED_QUEUE, member, "queue"));
  }

  private void assertEntryStays() throws Exception {
    assertThat(build.check(Scope.MAIN, "").notices()).isEmpty();
    assertThat(acceptedAfter("true")).isEqualTo(1);
    assertThat(acceptedAfter("false")).isEqualTo(1);
  }

  @Test
  void pruneLowersCountsAndAddsNothing() throws Exception {
    shop.accept(shop.post(6), shop.post(9));
    build.finds(shop.post(6), shop.warning());
    assertThat(acceptedAfter("true")).isEqualTo(1);
  }

  @Test
  void pruneNeverRaisesACount() throws Exception {
    shop.accept(shop.post(6));
    build.finds(shop.post(6), shop.post(9));
    assertThat(acceptedAfter("true")).isEqualTo(1);
  }

  @Test
  void renewingAcceptsWhatIsFoundAndDropsWhatIsFixed() throws Exception {
    shop.accept(shop.post(6), shop.post(9));
    build.finds(shop.warning());
    assertThat(acceptedAfter("false")).isEqualTo(1);
    assertThat(build.console.text()).contains("accepts 1 finding (1 added, 2 dropped)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test | shop.Router#a | UnboundedQueue | b",
        "main | shop.Router#a | UnnamedThreads | b",
        "main | shop.Router#a | UnusedSuppression | UnnamedThreads",
        "main | shop.Router#a | OfALaterRelease | b"
      })
  void entryOfOtherSourcesOrOfARuleThatDidNotRunStays(String key) throws Exception {
    shop.write(BaselineFile.NAME, "format 1\n" + key + " | 1\n");
    assertEntryStays();
  }

  @ParameterizedTest
  @EnumSource(value = Option.class, mode = EnumSource.Mode.EXCLUDE, names = "ASPECTJ")
  void entryThatOnlyAnOptionFindsStaysAndNothingOfItsKindIsAdded(Option option) throws Exception {
    shop.accept(shop.post(6));
    build.analysis =
        under ->
            under.has(option) ? List.of(shop.post(6), shop.post(9), shop.warning()) : List.of();
    assertEntryStays();
  }

  @Test
  void entryThatAspectjHidesStays() throws Exception {
    shop.accept(shop.post(6));
    build.settings =
        new Settings(build.settings.levels(), Set.of(Option.ASPECTJ), build.settings.today());
    build.analysis = under -> under.has(Option.ASPECTJ) ? List.of() : List.of(shop.post(6));
    assertEntryStays();
  }

  @Test
  void secondAnalysisRunsOnlyIfAnEntryIsMissed() throws Exception {
    shop.accept(shop.post(6));
    build.finds(shop.post(6));
    build.check(Scope.MAIN, "");
    assertThat(build.analyses).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"shop.Router#a()", "shop.Router.Inner#a", "shop.Router$Inner#a", "shop.Router"})
  void entryOfAFileThatIsLeftOutStays(String member) throws Exception {
    acceptQueueIn(member);
    build.leftOut =
        List.of(new LeftOut(folder.resolve(Shop.ROUTER).toString(), LeftOut.Reason.EXCLUDED));
    assertEntryStays();
    build.leftOut = List.of();
    assertThat(acceptedAfter("true")).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/main/java/shop/Till.java", "src/profile/java/Other.java"})
  void entryOfASourceThatWasNotCompiledStays(String path) throws Exception {
    acceptQueueIn("shop.Till#a");
    shop.write(path, "/* This package is old; */ package shop;\n// A class\nclass Till {}");
    assertEntryStays();
  }

  @ParameterizedTest
  @CsvSource({
    "src/test/java/shop/Till.java,shop",
    "target/shop/Till.java,shop",
    "src/x/Till.java,bank"
  })
  void entryOfAClassThatIsGoneIsDropped(String path, String itsPackage) throws Exception {
    acceptQueueIn("shop.Till#a");
    shop.write(path, "package " + itsPackage + "; class Till {}");
    assertThat(acceptedAfter("true")).isEqualTo(0);
  }

  @Test
  void notesAreAddedOnlyWhereTheyCount() throws Exception {
    build.finds(Shop.note(shop.post(6)), shop.warning());
    assertThat(acceptedAfter("false")).isEqualTo(1);
    failOn = "note";
    assertThat(acceptedAfter("false")).isEqualTo(2);
  }

  @Test
  void entryThatNowMatchesANoteStays() throws Exception {
    shop.accept(shop.post(6));
    build.finds(Shop.note(shop.post(6)));
    assertEntryStays();
  }

  @Test
  void entryThatNamesAnotherSubjectOfAFindingStaysAndIsNotDoubled() throws Exception {
    shop.accept(shop.call(6, "Ledger.write", Harm.STALL));
    build.finds(shop.call(6, "Gateway.post", Harm.STALL, "Ledger.write"));
    assertEntryStays();
    assertThat(build.check(Scope.MAIN, "").reported()).isEmpty();
  }

  @Test
  void entryOfAGeneratedMemberStaysButIsNeverAdded() throws Exception {
    build.generated = List.of(shop.post(6));
    assertThat(acceptedAfter("false")).isEqualTo(0);
    shop.accept(shop.post(6));
    assertEntryStays();
  }
}
