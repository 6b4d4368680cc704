package dev.threadlint.gate.cache;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleCacheTest {
  @TempDir Path folder;
  private ScratchModule library;
  private ScratchModule module;
  private ModuleResult first;

  @BeforeEach
  void analyseOnce() throws Exception {
    library = new ScratchModule(folder.resolve("library"));
    library.write("shop/Gateway.java", Samples.SLOW_GATEWAY);
    library.compile();
    module = new ScratchModule(folder.resolve("shop"));
    module.dependOn(library);
    module.write("shop/Router.java", Samples.ROUTER);
    module.write("shop/Inbox.java", Samples.inboxSuppressedUntil("2030-06-02"));
    module.compile();
    module.model("[http-call]\n");
    first = module.analyse();
  }

  @Test
  void replaysTheResult() throws Exception {
    ModuleResult replayed = cache().replay();

    assertThat(replayed.files()).hasSize(2);
    assertThat(replayed.files()).isEqualTo(first.files());
    assertThat(replayed.coverage()).isEqualTo(first.coverage());
  }

  @Test
  void holdsAfterACompilationThatChangedNothing() throws Exception {
    library.compile();
    module.compile();

    assertThat(cache().replay()).isNotNull();
  }

  @Test
  void holdsOnASuppressionsLastDay() throws Exception {
    module.setToday("2030-06-02");

    assertThat(cache().replay()).isNotNull();
  }

  @Test
  void endsWithASuppression() throws Exception {
    module.setToday("2030-06-03");

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAnEditedSource() throws Exception {
    module.write("shop/Router.java", Samples.ROUTER.replace("route", "trace"));

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAChangedClass() throws Exception {
    module.compile("-g:lines,source");

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAChangedDependency() throws Exception {
    library.write("shop/Gateway.java", Samples.QUICK_GATEWAY);
    library.compile();

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAChangedModel() throws Exception {
    module.model("[http-call]\nshop.Gateway#post\n");

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAnotherPreset() throws Exception {
    module.setPreset("core");

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAnExclusion() throws Exception {
    module.exclude("shop/Router.java");

    assertThat(cache().replay()).isNull();
  }

  @Test
  void endsWithAnotherVersionOfTheTool() throws Exception {
    Request request = module.request();
    Keys keys =
        Keys.of(
            request,
            List.of(new File(ScratchModule.jarOf(Test.class))),
            Jdk.current(),
            new HashMap<>());

    assertThat(new ModuleCache(request, keys, ModuleFiles.read(request)).replay()).isNull();
  }

  @Test
  void endsWithAnotherJdk() throws Exception {
    Request request = module.request();
    Keys keys = Keys.of(request, List.of(), new Jdk(folder, 21), new HashMap<>());

    assertThat(new ModuleCache(request, keys, ModuleFiles.read(request)).replay()).isNull();
  }

  @Test
  void damageIsDroppedWhereverItIs() throws Exception {
    Path file = module.cache().resolve("result");
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      int at = i == 0 ? 0 : random.nextInt(whole.length);
      byte[] flipped = whole.clone();
      flipped[at] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
        Files.write(file, damaged);

        assertThat(cache().replay()).isNull();
      }
    }
  }

  @Test
  void endsWithAJarThatKeptItsSizeAndTime() throws Exception {
    Path jar = folder.resolve("library.jar");
    writeJar(jar, "one");
    long size = Files.size(jar);
    module.dependOn(jar);
    module.analyse();
    assertThat(cache().replay()).isNotNull();

    writeJar(jar, "two");

    assertThat(Files.size(jar)).isEqualTo(size);
    assertThat(cache().replay()).isNull();
  }

  @Test
  void aBuildThatCompilesDoesNotTakeAResultOfClassesThatOnlyFit() throws Exception {
    module.beginBuild();
    assertThat(cache().replay()).isNull();

    module.analyse();
    assertThat(cache().replay()).isNotNull();
  }

  private static void writeJar(Path jar, String content) throws Exception {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("notes.txt"));
      out.write(content.getBytes(StandardCharsets.UTF_8));
    }
    Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
  }

  private ModuleCache cache() throws Exception {
    Request request = module.request();
    return new ModuleCache(request, module.keys(request), ModuleFiles.read(request));
  }
}
