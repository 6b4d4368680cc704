package dev.threadlint.gate.baseline;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.Shop;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  @TempDir Path folder;
  private Shop shop;
  private LookedFor everything;

  @BeforeEach
  void makeShop() throws Exception {
    shop = new Shop(folder);
    everything =
        LookedFor.in(shop.result(), Scope.MAIN, Shop.settings(), shop.roots(), source -> false);
  }

  private Baseline of(Finding... findings) {
    return Baseline.of(Scope.MAIN, shop.result(findings));
  }

  @Test
  void pruneLowersCountsAndAddsNothing() {
    Baseline pruned =
        of(shop.post(6), shop.post(9)).pruned(of(shop.post(6), shop.warning()), everything);
    assertThat(pruned.keys()).containsExactly(FaultKey.of(Scope.MAIN, shop.post(6)));
    assertThat(pruned.total()).isEqualTo(1);
  }

  @Test
  void pruneNeverRaisesACount() {
    assertThat(of(shop.post(6)).pruned(of(shop.post(6), shop.post(9)), everything).total())
        .isEqualTo(1);
  }

  @Test
  void renewingAcceptsWhatIsFoundAndDropsWhatIsFixed() {
    assertThat(of(shop.post(6)).renewed(of(shop.warning()), everything).keys())
        .containsExactly(FaultKey.of(Scope.MAIN, shop.warning()));
  }

  @Test
  void runOnMainKeepsTheEntriesOfTests() {
    Baseline tests = Baseline.of(Scope.TEST, shop.result(shop.post(6)));
    assertThat(tests.renewed(of(), everything).total()).isEqualTo(1);
  }

  @Test
  void entriesOfARuleThatIsOffAreKept() {
    Finding strict = shop.plain(RuleId.UNNAMED_THREADS, "shop.Router#pool", "pool");
    assertThat(of(strict).renewed(of(), everything).total()).isEqualTo(1);
  }

  @Test
  void entriesOfARuleOfALaterReleaseAreKept() {
    Baseline later =
        new Baseline(Map.of(new FaultKey(Scope.MAIN, "shop.Router#a", "Later", "b"), 1));
    assertThat(later.renewed(of(), everything).total()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shop.Router#a()",
        "shop.Router.Inner#a",
        "shop.Router$Inner#a",
        "shop.Helper#a",
        "shop.Router"
      })
  void entriesOfExcludedPathsAreKept(String member) throws Exception {
    LookedFor allButShop =
        new LookedFor(
            true,
            Scope.MAIN,
            Shop.settings(),
            shop.roots(),
            source -> source.getParent().endsWith("shop"));
    Baseline baseline = of(shop.plain(RuleId.UNBOUNDED_QUEUE, member, "queue"));
    assertThat(baseline.stale(of(), allButShop)).isEmpty();
    assertThat(baseline.stale(of(), everything)).hasSize(1);
  }

  @Test
  void entriesOfSourcesThatWerePassedOverAreKept() throws Exception {
    ModuleResult skipped = new ModuleResult(List.of(), Coverage.NONE, List.of("Skipped"));
    LookedFor nothing =
        LookedFor.in(skipped, Scope.MAIN, Shop.settings(), shop.roots(), source -> false);
    assertThat(of(shop.post(6)).renewed(of(), nothing).total()).isEqualTo(1);
  }
}
