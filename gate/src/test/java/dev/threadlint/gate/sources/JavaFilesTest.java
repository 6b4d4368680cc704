package dev.threadlint.gate.sources;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Where a test has a parameter, it tells whether the compiler left its list of inputs. */
class JavaFilesTest {
  private static final String MAIN = "src/main/java";
  private static final String CART = MAIN + "/shop/Cart.java";
  private static final String INBOX = "src/extra/shop/Inbox.java";
  private static final String INBOX_TEXT = "/* package old; */ package shop; class Inbox {}";

  @TempDir Path folder;
  private Path module;
  private final List<Path> listed = new ArrayList<>();
  private String debug = "-g";
  private final List<String> inputs = new ArrayList<>();

  @BeforeEach
  void makeModule() throws IOException {
    module = folder.resolve("shop");
    source(CART, "package shop; class Cart { class Line {} }");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(module.resolve(path).normalize().getParent());
    Files.writeString(module.resolve(path).normalize(), text);
    Files.setLastModifiedTime(module.resolve(path).normalize(), FileTime.fromMillis(1000));
  }

  private void source(String path, String text) throws IOException {
    write(path, text);
    inputs.add(module.resolve(path).normalize().toString());
  }

  private void compile(boolean listed) throws IOException {
    List<String> arguments = new ArrayList<>(inputs);
    arguments.addAll(List.of(debug, "-proc:none", "-d", module + "/target/classes"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isEqualTo(0);
    if (listed) {
      inputs.forEach(input -> this.listed.add(Path.of(input)));
    }
  }

  private JavaFiles trace() throws Exception {
    return JavaFiles.of(new FakeSourceSet(module, listed)).get(0);
  }

  /** Requires these written files outside the main root. */
  private void assertFinds(String... paths) throws Exception {
    assertThat(
            trace().written().keySet().stream()
                .map(File::toPath)
                .filter(file -> !file.startsWith(module.resolve(MAIN)))
                .toList())
        .containsExactlyElementsIn(
            List.of(paths).stream().map(path -> module.resolve(path).normalize()).toList());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sourceOfAnUnknownRootIsFound(boolean listed) throws Exception {
    source(INBOX, INBOX_TEXT);
    compile(listed);
    assertFinds(INBOX);
    assertThat(trace().roots()).contains(module.resolve("src/extra"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void fileThatIsNotNamedAfterItsClassOrPackageIsFound(boolean listed) throws Exception {
    source("src/extra/Parts.java", INBOX_TEXT);
    compile(listed);
    assertFinds("src/extra/Parts.java");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void classWithoutDebugInformationIsTraced(boolean listed) throws Exception {
    debug = "-g:none";
    source(INBOX, INBOX_TEXT);
    source(MAIN + "/shop/Till.java", "package shop; class Till {} class Drawer {}");
    compile(listed);
    assertFinds(INBOX);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void secondClassesAndMisplacedFilesOfKnownRootsNeedNothing(boolean listed) throws Exception {
    source(MAIN + "/shop/Till.java", "package shop; class Till {} class Drawer {}");
    source(MAIN + "/Inbox.java", INBOX_TEXT);
    compile(listed);
    assertFinds();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void namesakeInAnotherPackageHidesNothing(boolean listed) throws Exception {
    source(MAIN + "/old/shop/Inbox.java", "package old.shop; class Inbox {}");
    source(INBOX, INBOX_TEXT);
    compile(listed);
    assertFinds(INBOX);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void generatedCodeAndItsTemplateAreLeftOut(boolean listed) throws Exception {
    source("target/generated-sources/templates/shop/Inbox.java", INBOX_TEXT);
    write("src/main/java-templates/shop/Inbox.java", INBOX_TEXT);
    compile(listed);
    assertFinds();
    assertThat(trace().generated()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sourceThatTheCompilerExcludesCountsIfItHasAClass(boolean listed) throws Exception {
    source(INBOX, INBOX_TEXT);
    source("src/extra/shop/Draft.java", "package shop; class Draft {}");
    write("src/extra/shop/OtherDraft.java", "Not Java");
    compile(listed);
    assertFinds(INBOX, "src/extra/shop/Draft.java");
  }

  @Test
  void otherLanguagesAreLeftOut() throws Exception {
    compile(false);
    ClassWriter kotlin = new ClassWriter(0);
    kotlin.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "shop/TillKt", null, "java/lang/Object", null);
    kotlin.visitSource("Till.kt", null);
    Files.write(module.resolve("target/classes/shop/TillKt.class"), kotlin.toByteArray());
    assertFinds();
  }

  @Test
  void listLeadsOutOfTheModule() throws Exception {
    source("../common/shop/Inbox.java", INBOX_TEXT);
    compile(true);
    assertFinds("../common/shop/Inbox.java");
  }

  @Test
  void listHoldsAfterTheCheckoutHasMoved() throws Exception {
    source(INBOX, INBOX_TEXT);
    write("src/java8/shop/Inbox.java", INBOX_TEXT);
    compile(true);
    module = Files.move(module, folder.resolve("second-job"));
    assertFinds(INBOX);
  }

  @Test
  void twoPossibleSourcesFailAndAreNamed() throws Exception {
    source(INBOX, INBOX_TEXT);
    write("src/java8/shop/Inbox.java", INBOX_TEXT);
    compile(false);
    assertThat(assertThrows(AnalysisException.class, this::trace))
        .hasMessageThat()
        .containsMatch("Cannot tell which of .*extra.*java8.* was compiled");
  }

  @Test
  void sourceDeletedFromAKnownRootIsNotMissed() throws Exception {
    compile(true);
    Files.delete(module.resolve(CART));
    assertFinds();
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/test/java", "inner/src", ".history"})
  void leftOverClassDoesNotBringInAFileThatMoved(String to) throws Exception {
    compile(false);
    write("inner/pom.xml", "");
    Files.createDirectories(module.resolve(to));
    Files.move(module.resolve(CART), module.resolve(to).resolve("Cart.java"));
    assertThat(trace().written()).isEmpty();
  }

  @Test
  void newFileOfATracedRootIsTakenIn() throws Exception {
    source(INBOX, INBOX_TEXT);
    compile(true);
    write("src/extra/shop/New.java", "class New {}");
    assertFinds(INBOX, "src/extra/shop/New.java");
  }

  @Test
  void nameOfAFolderDoesNotMakeItGenerated() throws Exception {
    source("src/generated/shop/Inbox.java", INBOX_TEXT);
    compile(true);
    assertFinds("src/generated/shop/Inbox.java");
  }
}
