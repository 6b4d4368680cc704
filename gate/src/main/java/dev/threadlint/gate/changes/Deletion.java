package dev.threadlint.gate.changes;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Neighbouring lines of code that a branch took away, and put nothing in the place of.
 *
 * @param after the line of the present file that they followed; 0 at its start
 * @param code the lines, without indentation and comments
 */
public record Deletion(int after, List<String> code) implements Serializable {
  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "(\"(?:[^\"\\\\]++|\\\\.)*+\"|'\\\\?.')|//.*|/\\*.*?(?:\\*/|$)|^\\s*\\*(?:\\s.*|/|$)");

  /**
   * The deletions of a hunk, or none if it brings new code. It may indent the lines that it keeps
   * anew, as when a {@code try} goes, or turn lines into comments.
   *
   * @param before the line of the present file that the hunk follows
   */
  static List<Deletion> in(int before, List<String> removed, List<String> added) {
    List<Deletion> deletions = new ArrayList<>();
    List<String> gone = new ArrayList<>();
    int after = before;
    int next = nextCode(added, 0);
    for (String line : removed) {
      String code = codeOf(line);
      if (next < added.size() && code.equals(codeOf(added.get(next)))) {
        deletions.add(new Deletion(after, List.copyOf(gone)));
        gone.clear();
        after = before + next + 1;
        next = nextCode(added, next + 1);
      } else if (!code.isEmpty()) {
        gone.add(code);
      }
    }
    deletions.add(new Deletion(after, List.copyOf(gone)));
    deletions.removeIf(each -> each.code().isEmpty());
    return next < added.size() ? List.of() : deletions;
  }

  /** The annotations at its end, which belonged to the declaration that follows; may be empty. */
  String lastAnnotations() {
    int start = code.size();
    for (int line = code.size() - 1; line >= 0 && !endsDeclaration(code.get(line)); line--) {
      if (code.get(line).startsWith("@")) {
        start = line;
      }
    }
    return String.join(" ", code.subList(start, code.size()));
  }

  private static boolean endsDeclaration(String code) {
    return code.endsWith(";") || code.endsWith("}");
  }

  private static int nextCode(List<String> lines, int from) {
    int next = from;
    while (next < lines.size() && codeOf(lines.get(next)).isEmpty()) {
      next++;
    }
    return next;
  }

  private static String codeOf(String line) {

    return LITERAL_OR_COMMENT.matcher(line).replaceAll("$1").strip();
  }
}
