package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.Samples.INBOX;
import static dev.threadlint.gate.ScratchModule.findings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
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
  void countsSourcesAndClasses() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Price.java", "package shop; record Price(int cents) {}");
    module.compile();

    ModuleResult result = module.analyse();

    assertThat(findings(result)).containsExactly("Inbox.java:3 UnboundedQueue");
    assertThat(result.coverage()).isEqualTo(new Coverage(2, 2, List.of(), 0));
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
    ModuleResult usual = module.analyse();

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
  void aClassWithNoSourceIsAnalysedUnlessItIsExcluded() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    Files.delete(module.source("shop/Inbox.java"));

    assertThat(findings(module.analyse())).containsExactly("Inbox.class:3 UnboundedQueue");

    module.exclude("shop/Inbox.java");
    ModuleResult result = module.analyse();
    assertThat(findings(result)).isEmpty();
    assertThat(result.coverage().leftOut()).hasSize(1);
  }

  @Test
  void aClassOfAnotherLanguageIsFollowedAndCountedButNotChecked() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    module.compile();
    for (String name : List.of("shop/Inbox", "shop/Gateway")) {
      Files.delete(module.source(name + ".java"));
      Path file = module.classes().resolve(name + ".class");
      Files.writeString(
          file, Files.readString(file, ISO_8859_1).replace(".java", "2.kts"), ISO_8859_1);
    }

    ModuleResult result = module.analyse();

    assertThat(findings(result)).containsExactly("Router.java:4 BlockingInSynchronized");
    assertThat(result.coverage().otherLanguages()).isEqualTo(2);
  }

  @Test
  void withoutLocalVariableTablesTheFindingsStillNameTheLocals() throws Exception {
    module.write(
        "shop/Router.java",
        """
        package shop;
        class Router {
          void route(Object routes) throws Exception {
            synchronized (routes) {
              Thread.sleep(10);
            }
          }
        }
        """);
    module.compile();
    ModuleResult usual = module.analyse();

    module.compile("-g:lines,source");

    assertThat(usual.files()).hasSize(1);
    assertThat(module.analyse().files()).isEqualTo(usual.files());
  }
}
