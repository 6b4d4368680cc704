package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.facts.classfile.UnreadableClassException;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A class that cannot be read stops the analysis with its name. It is no crash of a rule. */
class UnreadableClassTest {
  private static final String CART = "class Cart { synchronized void pay() { Gateway.post(); } }";
  private static final String GATEWAY =
      "class Gateway { static void post() { new CompletableFuture<>().join(); } }";

  private final Build build = new Build(List.of());

  @AfterEach
  void close() {
    build.close();
  }

  @Test
  void aClassFileCutOffAnywhere() throws IOException {
    build.compile(Project.sources(CART, GATEWAY));
    Path file = build.classes().resolve("shop/Gateway.class");
    byte[] whole = Files.readAllBytes(file);

    for (int length = 0; length < whole.length; length += 13) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertWithMessage("cut to %s bytes", length).that(failure()).contains("shop/Gateway");
    }
  }

  @Test
  void aClassFileOfAFutureJava() throws IOException {
    build.compile(Project.sources(CART, GATEWAY));
    Path file = build.classes().resolve("shop/Gateway.class");
    byte[] bytes = Files.readAllBytes(file);
    bytes[7] = 120;
    Files.write(file, bytes);

    assertThat(failure()).containsMatch("shop/Gateway.*version 120");
  }

  @Test
  void aJarThatIsAnErrorPage() throws IOException {
    build.dependency("gateway.jar", Project.sources(GATEWAY));
    build.compile(Project.sources(CART));
    Path jar = build.classPath().get(0);
    Files.delete(jar);
    Files.writeString(jar, "<html>502 Bad Gateway</html>");

    assertThat(failure()).contains("gateway.jar");
  }

  @Test
  void linksThatLeadBackUpAreNoFailure() throws IOException {
    build.compile(Project.sources(CART, GATEWAY));
    Files.createSymbolicLink(build.classes().resolve("shop/up"), build.classes());
    Files.createSymbolicLink(build.classes().resolve("shop/here"), Path.of("."));

    try (GateRun run = new GateRun(build, Project.settings(Set.of(), BLOCKING_IN_SYNCHRONIZED))) {
      assertThat(run.module().classes().stream().map(ClassSummary::name))
          .containsExactly("shop/Cart", "shop/Gateway");
    }
  }

  private String failure() {
    return assertThrows(UnreadableClassException.class, this::checkCart).getMessage();
  }

  private void checkCart() {
    try (GateRun run = new GateRun(build, Project.settings(Set.of(), BLOCKING_IN_SYNCHRONIZED))) {
      run.module().check(List.of("shop/Cart"));
    }
  }
}
