package dev.threadlint.gate.files;

/**
 * What stands before a source file's first type. Reading it here spares parsing the many files that
 * hold no finding.
 *
 * @param packagePrefix as {@code java/util/}, or empty
 * @param hasDeclarations whether anything follows the package and the imports
 */
public record SourceHeader(String packagePrefix, boolean hasDeclarations) {

  /** Reads the start of a source, which may have a byte order mark. */
  public static SourceHeader of(String text) {
    Words words = new Words(text);
    StringBuilder prefix = new StringBuilder();
    String word = words.next();
    while (word.equals("package") || word.equals("import") || word.equals(";")) {
      boolean isPackage = word.equals("package");
      while (!word.equals(";")) {
        word = words.next();
        if (word.isEmpty()) {
          return new SourceHeader(prefix.toString(), true);
        }
        if (isPackage) {
          prefix.append(word.equals(".") || word.equals(";") ? "/" : word);
        }
      }
      word = words.next();
    }
    return new SourceHeader(prefix.toString(), !word.isEmpty());
  }

  /** Gives names and single signs, and an empty word at the end. */
  private static final class Words {
    private final String text;
    private int at;

    Words(String text) {
      this.text = text;
      this.at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    String next() {
      skipSpaceAndComments();
      int start = at;
      while (at < text.length() && Character.isJavaIdentifierPart(text.codePointAt(at))) {
        at += Character.charCount(text.codePointAt(at));
      }
      if (at == start && at < text.length()) {
        at++;
      }
      return text.substring(start, at);
    }

    private void skipSpaceAndComments() {
      while (at < text.length()) {
        if (text.charAt(at) <= ' ') {
          at++;
        } else if (text.startsWith("//", at)) {
          while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
          }
        } else {
          int end = text.startsWith("/*", at) ? text.indexOf("*/", at + 2) : -1;
          if (end < 0) {
            return;
          }
          at = end + 2;
        }
      }
    }
  }
}
