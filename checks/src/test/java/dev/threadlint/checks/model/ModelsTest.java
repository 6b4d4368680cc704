package dev.threadlint.checks.model;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest {
  private static final Models BUILT_IN = Models.load(List.of());

  @TempDir Path folder;

  @Test
  void findsEntriesByType() {
    assertThat(roles(BUILT_IN.naming("java/lang/Object"))).contains(Role.MONITOR_WAIT);
  }

  @Test
  void everyEntryIsFoundByItsTypeAndByItsRole() {
    for (Entry entry : BUILT_IN.entries()) {
      assertThat(BUILT_IN.naming(entry.type())).contains(entry);
    }
    assertThat(Stream.of(Role.values()).mapToInt(role -> BUILT_IN.entries(role).size()).sum())
        .isEqualTo(BUILT_IN.entries().size());
  }

  @Test
  void aPackageIsNotTakenForAnOuterType() {
    assertThat(BUILT_IN.naming("java/util/Map$Entry")).isNotEmpty();
    assertThat(BUILT_IN.naming("java/util/Map/Entry")).isEmpty();
  }

  @Test
  void anUnknownTypeHasNoEntries() {
    assertThat(BUILT_IN.naming("shop/Order")).isEmpty();
  }

  @Test
  void everyRoleHasBuiltInEntries() {
    assertThat(roles(BUILT_IN.entries()))
        .containsAtLeastElementsIn(EnumSet.complementOf(EnumSet.of(Role.FORBIDDEN)));
  }

  @Test
  void noBuiltInEntryIsWrittenTwice() {
    assertThat(
            BUILT_IN.entries().stream()
                .map(
                    entry ->
                        List.of(
                            entry.role(),
                            entry.label(),
                            entry.excludes(),
                            entry.form(),
                            entry.type(),
                            entry.method(),
                            entry.parameters(),
                            entry.result())))
        .containsNoDuplicates();
  }

  @Test
  void theIndexListsEveryBuiltInFile() throws IOException, URISyntaxException {
    Path index = Path.of(Models.class.getResource("index").toURI());
    try (Stream<Path> files = Files.list(index.getParent())) {
      assertThat(files.map(file -> file.getFileName().toString()).filter(n -> n.endsWith(".model")))
          .containsExactlyElementsIn(Files.readAllLines(index));
    }
  }

  @Test
  void everyScopeThatOpensAlsoCloses() {
    assertThat(labels(Role.CLOSES_SCOPE))
        .containsExactlyElementsIn(
            Stream.concat(
                    labels(Role.OPENS_SCOPE).stream(),
                    Stream.of("advice-returning", "advice-throwing", "interceptor-async"))
                .toList());
  }

  @Test
  void everyContextThatIsBoundCanBeCleared() {
    assertThat(labels(Role.CLEARS_CONTEXT)).containsAtLeastElementsIn(labels(Role.BINDS_CONTEXT));
    assertThat(labels(Role.CLEARS_CONTEXT_KEY))
        .containsAtLeastElementsIn(labels(Role.BINDS_CONTEXT_KEY));
  }

  @Test
  void aUsersFileAddsToTheBuiltInEntries() throws IOException {
    Path file = Files.writeString(folder.resolve("a.model"), "[sleep]\njava.lang.Object#notify");

    assertThat(roles(Models.load(List.of(file)).naming("java/lang/Object")))
        .containsAtLeast(Role.MONITOR_WAIT, Role.SLEEP);
  }

  @Test
  void aMissingFileIsNamed() {
    Path file = folder.resolve("missing.model");

    assertThat(failureOf(file)).startsWith(file + ": cannot read");
  }

  @Test
  void aFileInAnotherEncodingIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("wide.model"), "[sleep]", UTF_16);

    assertThat(failureOf(file)).startsWith(file + ": cannot read this model file as UTF-8");
  }

  @Test
  void aMalformedFileIsNamedWithItsLine() throws IOException {
    Path file = Files.writeString(folder.resolve("bad.model"), "[sleep]\n\nThread#sleep");

    assertThat(failureOf(file)).startsWith(file + ":3: ");
  }

  private static String failureOf(Path file) {
    return assertThrows(ModelException.class, () -> Models.load(List.of(file))).getMessage();
  }

  private static List<Role> roles(List<Entry> entries) {
    return entries.stream().map(Entry::role).distinct().toList();
  }

  private static List<String> labels(Role role) {
    return BUILT_IN.entries().stream()
        .filter(entry -> entry.role() == role)
        .map(Entry::label)
        .distinct()
        .toList();
  }
}
