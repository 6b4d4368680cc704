package dev.threadlint.checks.source;

import com.sun.source.tree.Tree;
import dev.threadlint.checks.finding.Edit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes held statements as {@code try … finally}, in the layout of the code around them. */
final class TryFinallyText {
  private final ParsedSource source;
  private final HeldStatements held;
  private final String text;

  TryFinallyText(ParsedSource source, HeldStatements held) {
    this.source = source;
    this.held = held;
    this.text = source.text();
  }

  /** One edit; none if Lombok has rewritten the statements. */
  List<Edit> edits() {
    Tree release = held.release().getLeaf();
    Tree last = held.returned() == null ? release : held.returned();
    if (!source.isWritten(held.first()) || !source.isWritten(last)) {
      return List.of();
    }
    int start = source.start(held.first());
    String work = text.substring(start, source.start(release));
    if (held.returned() != null) {
      work += text.substring(source.end(release), source.end(last)).stripLeading();
    }
    String releasing = text.substring(source.start(release), source.end(release));
    String indent = indentOf(release);
    String replacement =
        indent == null || indentOf(held.first()) == null
            ? "try { "
                + work
                + (held.returned() == null ? "" : " ")
                + "} finally { "
                + releasing
                + " }"
            : onLines(work.stripTrailing(), releasing, indent);
    return List.of(new Edit(start, source.end(last), replacement));
  }

  private String onLines(String work, String releasing, String indent) {
    String step = step(indent);
    int lineStart = source.start(held.release().getLeaf()) - indent.length();
    String lineEnd =
        text.startsWith("\r\n", lineStart - 2) ? "\r\n" : text.substring(lineStart - 1, lineStart);
    String outer = lineEnd + indent;
    String inner = outer + step;
    // Indenting the lines of a text block alike leaves its value as it is.
    String indented = work.replaceAll("[\r\n](?![\r\n])", "$0" + step);
    return "try {" + inner + indented + outer + "} finally {" + inner + releasing + outer + "}";
  }

  /** One level of indentation: what the release has more than the nearest line that encloses it. */
  private String step(String indent) {
    for (Tree around : held.release()) {
      String outer = source.isWritten(around) ? indentOf(around) : null;
      if (outer != null && outer.length() < indent.length() && indent.startsWith(outer)) {
        return indent.substring(outer.length());
      }
    }
    return "    ";
  }

  /** The blanks before a tree; null if other text is before it on its line. */
  private @Nullable String indentOf(Tree tree) {
    int start = source.start(tree);
    int line = Math.max(text.lastIndexOf('\n', start), text.lastIndexOf('\r', start)) + 1;
    String before = text.substring(line, start);
    return before.isBlank() ? before : null;
  }
}
