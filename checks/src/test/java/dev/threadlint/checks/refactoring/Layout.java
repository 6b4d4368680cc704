package dev.threadlint.checks.refactoring;

import dev.threadlint.checks.harness.Source;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Lays a file out anew. */
final class Layout {
  /** Comments, text blocks, strings, characters, white space, and a dot after a call. */
  private static final Pattern PIECE =
      Pattern.compile(
          "(//[^\\n]*|/\\*.*?\\*/)|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])++'"
              + "|(\\s+|(?<=\\))(?=\\.)|(?<=\\())",
          Pattern.DOTALL);

  private Layout() {}

  /** The file with no comments, all on one line, or with random line ends, tabs and comments. */
  static Source shuffled(Source source, Random random) {
    List<String> gaps =
        random.nextInt(3) == 0
            ? List.of(" ")
            : List.of(" ", " ", "\t", "\n", "\r\n\t\t", " /* ) */ ", " // }\r\n");
    String text =
        PIECE
            .matcher(source.text())
            .replaceAll(
                piece ->
                    piece.group(1) == null && piece.group(2) == null
                        ? "$0"
                        : gaps.get(random.nextInt(gaps.size())));
    return new Source(source.path(), text);
  }
}
