package dev.threadlint.gate.trace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Where a test has a parameter, it tells whether the compiler left its list of inputs. */
class TracedSourcesTest {
  private static final String MAIN = "src/main/java";
  private static final String CART = MAIN + "/shop/Cart.java";
  private static final String INBOX = "src/extra/shop/Inbox.java";
  private static final String INBOX_TEXT = "/* package old; */ package shop; class Inbox {}";
  private static final String STATUS = "target/maven-status/maven-compiler-plugin/compile";

  @TempDir Path folder;
  private Path module;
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
      list();
    }
  }

  private void list() throws IOException {
    Path execution = Files.createDirectories(module.resolve(STATUS).resolve("default-compile"));
    Files.write(execution.resolve("inputFiles.lst"), inputs);
  }

  private TracedSources trace() throws Exception {
    return new TracedSources(
        new Layout(module, new HashSet<>(FileTree.list(module.resolve(MAIN).toFile(), ".java"))));
  }

  private void assertFinds(String... paths) throws Exception {
    TracedSources traced = trace();
    assertThat(traced.written())
        .containsExactlyElementsIn(
            List.of(paths).stream().map(path -> module.resolve(path).normalize()).toList());
    assertThat(traced.notices()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sourceOfAnUnknownRootIsFound(boolean listed) throws Exception {
    source(INBOX, INBOX_TEXT);
    compile(listed);
    assertFinds(INBOX);
    assertThat(trace().roots()).containsExactly(module.resolve("src/extra"));
  }

  @Test
  void packageIsReadInTheEncodingOfTheSources() throws Exception {
    write("src/extra/Parts.java", "\uFEFFpackage caf\u00e9;\r\nclass Inbox {}");
    assertThat(
            new Origin("caf\u00e9/Parts.java")
                .isDeclaredBy(module.resolve("src/extra/Parts.java"), StandardCharsets.UTF_8))
        .isTrue();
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
  void sourceThatTheCompilerNowExcludesIsLeftOut(boolean listed) throws Exception {
    source(INBOX, INBOX_TEXT);
    source("src/extra/shop/Draft.java", "package shop; class Draft {}");
    compile(listed);
    assertFinds(INBOX);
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
  void ofFilesWithNoClassOnlyNewOnesAreTakenIn() throws Exception {
    source(INBOX, INBOX_TEXT);
    write("src/extra/shop/Old.java", "Not Java");
    compile(true);
    Path added = Files.writeString(module.resolve("src/extra/shop/New.java"), "class New {}");
    Files.setLastModifiedTime(added, FileTime.fromMillis(Integer.MAX_VALUE * 1000L));
    assertFinds(INBOX, "src/extra/shop/New.java");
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
  void sourceThatIsNotFoundIsNamed() throws Exception {
    source("../common/shop/Inbox.java", INBOX_TEXT);
    compile(false);
    assertThat(trace().notices().get(0)).contains("were not found: shop/Inbox.java.");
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
  void classThatTheLastCompilationLeftBehindBringsInNothing() throws Exception {
    source(INBOX, INBOX_TEXT);
    compile(false);
    inputs.remove(1);
    list();
    assertThat(trace().written()).isEmpty();
  }

  private record Layout(Path module, Set<String> sources) implements KnownLayout {
    @Override
    public Charset encoding() {
      return StandardCharsets.UTF_8;
    }

    @Override
    public Path classes() {
      return module.resolve("target/classes");
    }

    @Override
    public Path compilerStatus() {
      return module.resolve(STATUS);
    }

    @Override
    public Collection<Path> roots() {
      return List.of(module.resolve(MAIN));
    }

    @Override
    public Collection<Path> otherFolders() {
      return List.of(module.resolve("src/test/java"));
    }

    @Override
    public boolean isGenerated(Path root) {
      return root.startsWith(module.resolve("target"));
    }

    @Override
    public boolean selects(String source) {
      return !source.endsWith("Draft.java");
    }
  }
}
