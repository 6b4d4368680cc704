package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.Samples.INBOX;
import static dev.threadlint.gate.ScratchModule.findings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceMappingTest {
  private ScratchModule module;

  @BeforeEach
  void create(@TempDir Path folder) {
    module = new ScratchModule(folder);
  }

  @Test
  void codeThatCompilesOnlyWithItsUnpickedMembersIsAnalysed() throws Exception {
    module.write(
        "shop/Tray.java",
        "package shop; class Tray<T> { void put(T item) {} void put(String name) {} }");
    module.write(
        "shop/Inbox.java",
        """
        package shop;
        class Inbox extends Tray<String> {
          final Object letters = new java.util.concurrent.LinkedBlockingQueue<String>();
          @Override void put(String name) {}
        }
        """);
    module.compile();

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void picksOnlyTheFileThatCouldHoldAFinding() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Price.java", "package shop; record Price(int cents) {}");
    module.compile();

    ModuleResult result = module.analyse();

    assertThat(findings(result)).containsExactly("Inbox.java:3 UnboundedQueue");
    assertThat(result.coverage()).isEqualTo(new Coverage(2, 0, 2, 1, 0));
  }

  @Test
  void aModuleOfManyBatchesIsAnalysedToTheEnd() throws Exception {
    String padding = "// A line that only makes the file long.\n".repeat(10_000);
    List<String> expected = new ArrayList<>();
    for (int i = 10; i < 30; i++) {
      module.write("shop/Inbox" + i + ".java", INBOX.replace("Inbox", "Inbox" + i) + padding);
      expected.add("Inbox" + i + ".java:3 UnboundedQueue");
    }
    module.compile();

    assertThat(findings(module.analyse())).isEqualTo(expected);
  }

  @Test
  void findsAFileOutsideItsPackagesFolder() throws Exception {
    module.write("elsewhere/Inbox.java", INBOX);
    module.write("shop/Other.java", "package elsewhere; class Inbox {}");
    module.compile();

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void findsAClassThatIsNotNamedAfterItsFile() throws Exception {
    module.write("shop/Post.java", INBOX);
    module.compile();

    assertThat(findings(module.analyse())).containsExactly("Post.java:3 UnboundedQueue");
  }

  @Test
  void classesWithoutDebugInformationGiveTheSameResult() throws Exception {
    module.write("shop/Post.java", INBOX);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    module.compile();
    ModuleResult usual = module.analyseAfresh(false);

    module.compile("-g:none");

    assertThat(module.analyse().files()).isEqualTo(usual.files());
  }

  @Test
  void classesWithoutLineNumbersGiveTheSameFindings() throws Exception {
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    module.compile("-g:source");

    assertThat(findings(module.analyse())).containsExactly("Router.java:4 BlockingInSynchronized");
  }

  @Test
  void filesWithoutATypeNeedNoClass() throws Exception {
    module.write("shop/package-info.java", "/** The shop. */ package shop;");
    module.write("shop/Gone.java", "package shop;\nimport java.util.List;\n// class Gone {}");
    module.write("shop/Empty.java", "");
    module.write("module-info.java", "module shop {}");
    module.write("shop/Inbox.java", INBOX);
    module.compile();

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void classesOfAnotherLanguageAreOnlyFacts() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    module.compile();
    Files.delete(module.source("shop/Inbox.java"));
    Files.delete(module.source("shop/Gateway.java"));

    assertThat(findings(module.analyse())).containsExactly("Router.java:4 BlockingInSynchronized");
  }

  @Test
  void anExcludedFileIsNotReportedButStillCalled() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    module.exclude("shop/Inbox.java");
    module.exclude("shop/Gateway.java");
    module.compile();

    ModuleResult result = module.analyse();

    assertThat(findings(result)).containsExactly("Router.java:4 BlockingInSynchronized");
  }

  @Test
  void lineEndsDoNotChangeTheFindings() throws Exception {
    module.write("shop/Inbox.java", INBOX.replace("\n", "\r\n"));
    module.compile();

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void aByteOrderMarkThatTheProjectsCompilerTookIsFine() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    Files.writeString(module.source("shop/Inbox.java"), "\uFEFF" + INBOX);
    Files.setLastModifiedTime(module.source("shop/Inbox.java"), FileTime.fromMillis(0));

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void failsOnAModuleThatWasNeverCompiled() throws Exception {
    module.write("shop/Inbox.java", INBOX);

    assertThat(assertThrows(AnalysisException.class, module::analyse))
        .hasMessageThat()
        .contains("no compiled classes in " + module.classes());
  }

  @Test
  void failsOnASourceWhoseClassIsMissing() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Gateway.java", Samples.QUICK_GATEWAY);
    module.compile();
    Files.delete(module.classes().resolve("shop/Inbox.class"));

    assertThat(assertThrows(AnalysisException.class, module::analyse))
        .hasMessageThat()
        .contains("Inbox.java are missing");
  }

  @Test
  void failsOnACorruptClass() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    Files.writeString(module.classes().resolve("shop/Inbox.class"), "no class");

    assertThat(assertThrows(AnalysisException.class, module::analyse))
        .hasMessageThat()
        .contains("Inbox");
  }

  @Test
  void failsOnABadModelFile() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    module.model("[htp-call]\nshop.Gateway#post\n");

    assertThat(assertThrows(AnalysisException.class, module::analyse))
        .hasMessageThat()
        .containsMatch("^\\S*own.model:1: unknown role");
  }

  @Test
  void failsOnASourceThatChangesMeanwhile() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    Request request = module.request();
    Keys keys = module.keys(request);
    module.write("shop/Inbox.java", INBOX + "\n");

    assertThat(
            assertThrows(
                AnalysisException.class, () -> ModuleAnalysis.run(request, keys, new Javac())))
        .hasMessageThat()
        .contains("Inbox.java changed during the analysis");
  }
}
