package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.Samples.INBOX;
import static dev.threadlint.gate.Samples.QUICK_GATEWAY;
import static dev.threadlint.gate.Samples.SLOW_GATEWAY;
import static dev.threadlint.gate.ScratchModule.findings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Sources that were edited after the project's last compilation. */
class OverlayTest {
  private static final String BLOCKED = "Router.java:4 BlockingInSynchronized";

  private ScratchModule module;

  @BeforeEach
  void compileACleanModule(@TempDir Path folder) throws IOException {
    module = new ScratchModule(folder);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Gateway.java", QUICK_GATEWAY);
    module.compile();
  }

  @Test
  void aNewSourceIsAnalysed() throws Exception {
    module.write("shop/Inbox.java", INBOX);

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void anEditedCalleeChangesItsCallersFindings() throws Exception {
    module.write("shop/Gateway.java", SLOW_GATEWAY);

    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
  }

  @Test
  void anEditThatKeptTheFilesTimeIsNoticedFromThenOn() throws Exception {
    module.analyse();
    Files.writeString(module.source("shop/Gateway.java"), SLOW_GATEWAY);
    Files.setLastModifiedTime(module.source("shop/Gateway.java"), FileTime.fromMillis(0));

    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
  }

  @Test
  void theClassesThatShipStayAsTheyAre() throws Exception {
    Fingerprint before = new Fingerprint();
    before.addClasses(module.classes().toFile());
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.write("shop/Inbox.java", INBOX);

    module.analyse();

    Fingerprint after = new Fingerprint();
    after.addClasses(module.classes().toFile());
    assertThat(after.value()).isEqualTo(before.value());
  }

  @Test
  void theOverlayGoesOnceTheProjectIsCompiled() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.analyse();
    assertThat(Files.exists(module.request().overlay())).isTrue();

    module.compile();
    module.analyse();

    assertThat(Files.exists(module.request().overlay())).isFalse();
  }

  @Test
  void failsOnASourceThatDoesNotCompile() throws Exception {
    module.write("shop/Gateway.java", SLOW_GATEWAY.replace("Thread", "Tread"));

    assertThat(failure())
        .containsMatch("do not compile:\\s+\\S*Gateway.java:3: cannot find symbol");
  }

  @Test
  void failsOnAnUntouchedSourceThatAnEditBroke() throws Exception {
    module.write("shop/Gateway.java", QUICK_GATEWAY.replace("post", "send"));

    assertThat(failure()).contains("Router.java:4: cannot find symbol");
  }

  @Test
  void failsOnAnUntouchedSourceWhoseDependencyWasCommentedOut() throws Exception {
    module.write("shop/Gateway.java", "package shop; // class Gateway {}");

    assertThat(failure()).contains("Router.java:3: cannot find symbol");
  }

  @Test
  void failsOnAByteOrderMarkAsJavacDoes() throws Exception {
    module.write("shop/Gateway.java", "\uFEFF" + QUICK_GATEWAY);

    assertThat(failure()).contains("Gateway.java:1: illegal character");
  }

  @Test
  void classesThatFitAreNotCompiledAgain() throws Exception {
    module.analyse();

    assertThat(Files.exists(module.request().overlay())).isFalse();
  }

  @Test
  void restoredClassesDoNotSpeakForAnEditedSource() throws Exception {
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.touchClasses();

    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
  }

  @Test
  void aBuildThatCompilesIsSureOfTheClassesThatItLeftUntouched() throws Exception {
    module.write("shop/Inbox.java", INBOX.replace("()", "(Integer.MAX_VALUE / 1000000)"));
    module.compile();
    module.write("shop/Inbox.java", INBOX.replace("()", "(Integer.MAX_VALUE / 1)"));
    module.touchClasses();
    module.beginBuild();

    assertThat(findings(module.analyse())).containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void aBuildDoesNotCompileAgainWhatItHasJustCompiled() throws Exception {
    module.beginBuild();
    module.compile();
    module.analyse();
    module.beginBuild();
    module.analyse();

    assertThat(Files.exists(module.request().overlay())).isFalse();
  }

  @Test
  void aSourceWhoseClassIsMissingIsCompiled() throws Exception {
    module.write("shop/Gateway.java", SLOW_GATEWAY);
    module.compile();
    Files.delete(module.classes().resolve("shop/Gateway.class"));

    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
  }

  @Test
  void aWovenClassWhoseSourceJavacCannotCompileIsAnalysedAsItShips() throws Exception {
    module.write("shop/Inbox.java", INBOX);
    module.compile();
    module.write(
        "shop/Inbox.java", INBOX.replace("class Inbox {", "class Inbox { int id = introduced();"));
    Path file = module.classes().resolve("shop/Inbox.class");
    ClassWriter woven = new ClassWriter(0);
    new ClassReader(Files.readAllBytes(file)).accept(woven, 0);
    woven.visitField(Opcodes.ACC_SYNTHETIC, "ajc$tjp_0", "I", null, null);
    Files.write(file, woven.toByteArray());

    ModuleResult result = module.analyse();

    assertThat(findings(result)).containsExactly("Inbox.java:3 UnboundedQueue");
    assertThat(result.notices().get(0)).contains("cannot compile their sources: shop/Inbox.java");
  }

  @Test
  void anEditedLombokSourceIsCompiledWithLombok() throws Exception {
    module.useLombok();
    module.write(
        "shop/Router.java", Samples.ROUTER.replace("synchronized", "@lombok.Synchronized"));
    module.write("shop/Gateway.java", SLOW_GATEWAY);

    assertThat(findings(module.analyse())).containsExactly(BLOCKED);
  }

  private String failure() {
    return assertThrows(AnalysisException.class, module::analyse).getMessage();
  }
}
