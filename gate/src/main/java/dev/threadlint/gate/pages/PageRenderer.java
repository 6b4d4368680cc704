package dev.threadlint.gate.pages;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Renders the rules' pages to HTML while threadlint is built, so that no user's build has to load a
 * Markdown parser.
 */
public final class PageRenderer {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  private PageRenderer() {}

  /** Writes an HTML fragment beside each Markdown file of the folder that is named. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, "*.md")) {
      for (Path page : pages) {
        String name = page.getFileName().toString().replace(".md", ".html");
        Files.writeString(folder.resolve(name), render(Files.readString(page)));
      }
    }
  }

  static String render(String markdown) {
    Node page = Parser.builder().extensions(TABLES).build().parse(markdown);
    page.getFirstChild().unlink();
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .attributeProviderFactory(context -> PageRenderer::dropLinksIntoTheManual)
        .build()
        .render(page);
  }

  /** A report stands alone, with no manual beside it. */
  private static void dropLinksIntoTheManual(
      Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Link link && !link.getDestination().startsWith("https://")) {
      attributes.remove("href");
    }
  }
}
