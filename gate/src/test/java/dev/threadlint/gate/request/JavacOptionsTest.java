package dev.threadlint.gate.request;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavacOptionsTest {
  private static final Jdk JDK_21 = new Jdk(Path.of("jdk21"), 21);

  @TempDir Path folder;

  @Test
  void dropsWhatDoesNotBearOnMeaning() throws IOException {
    assertThat(
            on(JDK_21, "-Werror -Xplugin:ErrorProne -J-Xmx1g -Xmaxerrs 5 -parameters --release 11"))
        .isEqualTo("--release 11");
  }

  @Test
  void theLevelIsEightUnlessSaidOtherwise() throws IOException {
    assertThat(on(JDK_21, "-target 11")).isEqualTo("-source 8 -target 11");
  }

  @Test
  void theJdksOwnReleaseNeedsNoTable() throws IOException {
    assertThat(on(JDK_21, "-source 1.8 --release=21 --enable-preview"))
        .isEqualTo("--enable-preview -source 21 -target 21");
  }

  @Test
  void aLevelThatJavacHasDroppedIsRaised() throws IOException {
    assertThat(on(JDK_21, "-source 1.6 -target 1.6")).isEqualTo("-source 8 -target 8");
  }

  @Test
  void onlyTheJdksModulesAreNamed() throws IOException {
    assertThat(
            on(
                JDK_21,
                "--add-exports java.base/sun.nio.ch=shop --add-exports=lib/lib.inner=shop"
                    + " --add-modules java.annotation,jdk.incubator.vector -source 21"))
        .isEqualTo(
            "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED -source 21 -target 21"
                + " --add-modules=jdk.incubator.vector");
  }

  @Test
  void anIncubatingModuleThatIsRequiredIsAdded() throws IOException {
    Path descriptor =
        Files.writeString(
            folder.resolve("module-info.java"),
            """
            module shop {
              // requires jdk.incubator.foreign;
              requires static jdk.incubator.vector;
            }
            """);
    JavacOptions options = new JavacOptions(List.of("--release", "17"));

    options.addRequiredModules(List.of(descriptor.toFile()));

    assertThat(options.forProjectOn(JDK_21))
        .containsExactly("--release", "17", "--add-modules=jdk.incubator.vector");
  }

  @Test
  void aToolchainOfJava11SuppliesItsOwnClasses() throws Exception {
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"11.0.2\"\r\n");

    assertThat(on(toolchain(), "-source 11"))
        .isEqualTo("-source 11 -target 11 --system " + folder.toRealPath());
  }

  @Test
  void aToolchainOfJava8SuppliesItsOwnClasses() throws Exception {
    Path runtime = Files.createDirectories(folder.resolve("jre/lib")).resolve("rt.jar");
    Files.createFile(runtime);

    assertThat(on(toolchain(), "-source 1.8"))
        .isEqualTo("-source 8 -target 8 -bootclasspath " + runtime.toRealPath());
  }

  private Jdk toolchain() throws Exception {
    return Jdk.of(
        Files.createFile(Files.createDirectories(folder.resolve("bin")).resolve("javac")));
  }

  private static String on(Jdk jdk, String arguments) throws IOException {
    return String.join(" ", new JavacOptions(List.of(arguments.split(" "))).forProjectOn(jdk));
  }
}
