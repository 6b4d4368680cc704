package dev.threadlint.docs.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** A parsed Markdown file. */
public record Document(Path file, Node root) {
  /** The manual's folder, in which Maven starts the tests. */
  public static final Path DOCS = Path.of("").toAbsolutePath();

  private static final Parser PARSER =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();

  public static Document read(Path file) {
    try {
      return new Document(file, PARSER.parse(Files.readString(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The nodes of one type, at any depth, in the order of the file. */
  public <T extends Node> List<T> all(Class<T> type) {
    return below(root, type);
  }

  /** The nodes of one type at any depth below a node. */
  public static <T extends Node> List<T> below(Node parent, Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      if (type.isInstance(child)) {
        found.add(type.cast(child));
      }
      found.addAll(below(child, type));
    }
    return found;
  }

  /** A node's text on one line, without markup. */
  public static String text(Node node) {
    StringBuilder text = new StringBuilder();
    for (Node part : below(node, Node.class)) {
      if (part instanceof Text plain) {
        text.append(plain.getLiteral());
      } else if (part instanceof Code code) {
        text.append(code.getLiteral());
      } else if (part instanceof SoftLineBreak) {
        text.append(' ');
      }
    }
    return text.toString();
  }
}
