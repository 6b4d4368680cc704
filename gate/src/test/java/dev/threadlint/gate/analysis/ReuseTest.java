package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.Samples.INBOX;
import static dev.threadlint.gate.Samples.QUICK_GATEWAY;
import static dev.threadlint.gate.Samples.ROUTER;
import static dev.threadlint.gate.Samples.SLOW_GATEWAY;
import static dev.threadlint.gate.ScratchModule.findings;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReuseTest {
  @TempDir Path folder;
  private ScratchModule module;

  @BeforeEach
  void create() {
    module = new ScratchModule(folder.resolve("shop"));
  }

  @Test
  void onlyTheEditedFileIsAnalysedAgain() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write(
        "shop/Outbox.java", INBOX.replace("Inbox", "Outbox").replace("letters", "replies"));
    module.compile();
    module.analyse();
    module.write("shop/Inbox.java", "\n" + INBOX);
    module.compile();

    ModuleResult result = module.analyse();

    assertThat(findings(result))
        .containsExactly("Inbox.java:4 UnboundedQueue", "Outbox.java:3 UnboundedQueue");
    assertThat(result.coverage()).isEqualTo(new Coverage(2, 0, 2, 2, 1));
  }

  @Test
  void aCallersChainFollowsItsCallee() throws Exception {
    module.write("shop/Router.java", ROUTER);
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.compile();
    module.analyse();
    module.write("shop/Gateway.java", "\n" + SLOW_GATEWAY);
    module.compile();

    Finding finding = module.analyse().files().get(0).findings().get(0);

    assertThat(finding.chains().get(0)).contains(new Hop("Gateway.post", "shop/Gateway.java", 4));
  }

  @Test
  void aCalleeMayBringASecondRuleToTheSameLines() throws Exception {
    String queue = "new java.util.concurrent.LinkedBlockingQueue<>();";
    module.write("shop/Router.java", ROUTER.replace("gateway.post();", "gateway.post(); " + queue));
    module.write("shop/Gateway.java", QUICK_GATEWAY);
    module.compile();
    module.analyse();
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.compile();

    assertThat(findings(module.analyse()))
        .containsExactly("Router.java:4 BlockingInSynchronized", "Router.java:4 UnboundedQueue");
  }

  @Test
  void aCalleeMayBringARuleToAMethodThatOnlyTheOtherStageHasSeen() throws Exception {
    String limits = "package shop; class Limits { static int size() { return %s; } }";
    module.write(
        "shop/Router.java",
        """
        package shop;
        import java.util.concurrent.LinkedBlockingQueue;
        class Router {
          synchronized Object route() throws Exception {
            Thread.sleep(10);
            return new LinkedBlockingQueue<>(Limits.size());
          }
          Object spare() { return new LinkedBlockingQueue<>(); }
        }
        """
            + " ".repeat(Pipeline.LEAST_BATCH_CHARS));
    module.write("shop/Limits.java", limits.formatted("10"));
    module.compile();
    assertThat(findings(module.analyse()))
        .containsExactly("Router.java:5 BlockingInSynchronized", "Router.java:8 UnboundedQueue")
        .inOrder();
    module.write("shop/Limits.java", limits.formatted("Integer.MAX_VALUE"));
    module.compile();

    assertThat(findings(module.analyse())).contains("Router.java:6 UnboundedQueue");
  }

  @Test
  void aCalleeInAnotherModuleCounts() throws Exception {
    ScratchModule library = new ScratchModule(folder.resolve("library"));
    library.write("shop/Gateway.java", SLOW_GATEWAY);
    library.compile();
    module.dependOn(library);
    module.write("shop/Router.java", ROUTER);
    module.compile();
    assertThat(findings(module.analyse())).hasSize(1);

    library.write("shop/Gateway.java", QUICK_GATEWAY);
    library.compile();

    assertThat(findings(module.analyse())).isEmpty();
  }

  @Test
  void aSuppressionEndsAlthoughNothingChanged() throws Exception {
    module.write("shop/Inbox.java", Samples.inboxSuppressedUntil("2030-06-02"));
    module.compile();
    assertThat(findings(module.analyse())).isEmpty();

    module.setToday("2030-06-03");

    assertThat(findings(module.analyse()))
        .containsExactly("Inbox.java:2 InvalidSuppression", "Inbox.java:3 UnboundedQueue");
  }

  @Test
  void aModuleWithoutCandidatesNeedsNoJavac() throws Exception {
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.compile();

    assertThat(withoutJavac().coverage()).isEqualTo(new Coverage(1, 0, 1, 0, 0));
  }

  @Test
  void aCandidateNeedsJavac() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();

    assertThat(withoutJavac()).isNull();
  }

  private ModuleResult withoutJavac() throws Exception {
    Request request = module.request();
    return ModuleAnalysis.runWithoutJavac(request, module.keys(request));
  }
}
