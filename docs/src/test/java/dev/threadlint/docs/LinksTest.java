package dev.threadlint.docs;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Document.DOCS;

import dev.threadlint.docs.manual.Document;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
  /** The manual, and the Markdown files at the repository's root. */
  static List<Path> documents() throws IOException {
    try (Stream<Path> root = Files.list(DOCS.getParent());
        Stream<Path> manual = Files.walk(DOCS)) {
      return Stream.concat(root, manual)
          .filter(file -> file.toString().endsWith(".md"))
          .filter(file -> !file.startsWith(DOCS.resolve("target")))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("documents")
  void noRelativeLinkIsDead(Path file) {
    assertThat(deadLinks(file)).isEmpty();
  }

  @Test
  void missingFilesAndHeadingsCountAsDead(@TempDir Path folder) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.md"),
            """
            # The `check` goal

            [a](page.md) [b](#the-check-goal) [c](page.md#the-check-goal) [d](https://example.com/x)
            [e](gone.md) [f](#gone) [g](page.md#gone) ![h](gone.png)
            """);

    assertThat(deadLinks(page)).containsExactly("gone.md", "#gone", "page.md#gone", "gone.png");
  }

  private static List<String> deadLinks(Path file) {
    Document document = Document.read(file);
    return Stream.concat(
            document.all(Link.class).stream().map(Link::getDestination),
            document.all(Image.class).stream().map(Image::getDestination))
        .filter(destination -> isDead(URI.create(destination), file))
        .toList();
  }

  private static boolean isDead(URI link, Path from) {
    if (link.isAbsolute()) {
      return false;
    }
    Path target = link.getPath().isEmpty() ? from : from.resolveSibling(link.getPath());
    if (!Files.exists(target)) {
      return true;
    }
    return link.getFragment() != null
        && target.toString().endsWith(".md")
        && !anchors(target).contains(link.getFragment());
  }

  private static List<String> anchors(Path file) {
    IdGenerator ids = IdGenerator.builder().build();
    return Document.read(file).all(Heading.class).stream()
        .map(heading -> ids.generateId(Document.text(heading)))
        .toList();
  }
}
