package dev.threadlint.gate.match;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a Java source, with their lines. Of the operators, only {@code == != <= >= && || ++
 * -- -> ::} are longer than one character. Text that is no Java gives tokens all the same.
 */
final class Tokens {
  private static final String PAIRS = "== != <= >= && || ++ -- -> :: ";
  private static final String[] SIGNS = new String[128];

  static {
    for (char sign = 0; sign < SIGNS.length; sign++) {
      SIGNS[sign] = String.valueOf(sign);
    }
  }

  private final char[] text;
  private final Set<String> words = new HashSet<>();
  private String[] tokens;
  private int[] lines;
  private int count;
  private int at;
  private int line = 1;

  Tokens(String source) {
    text = Arrays.copyOf(source.toCharArray(), source.length() + 3);
    tokens = new String[source.length() / 8 + 8];
    lines = new int[tokens.length];
    at = source.startsWith("\uFEFF") ? 1 : 0;
    while (at < source.length()) {
      scan(source.length());
    }
  }

  int count() {
    return count;
  }

  /** A token's text; empty before the first and after the last. */
  String get(int index) {
    return index >= 0 && index < count ? tokens[index] : "";
  }

  boolean is(int index, String token) {
    return get(index).equals(token);
  }

  /** Whether a token is an identifier or a keyword. */
  boolean isWord(int index) {
    return index >= 0 && index < count && startsWord(tokens[index].charAt(0));
  }

  int line(int index) {
    return lines[index];
  }

  int lastLine() {
    return line;
  }

  /** All identifiers and keywords. */
  Set<String> words() {
    return words;
  }

  /**
   * What a literal stands for, in the form of {@link Mark#value}. Null for other tokens, and for
   * characters, text blocks and strings with escapes.
   */
  @Nullable Object value(int index) {
    String token = get(index);
    if (token.startsWith("\"")) {
      boolean plain = token.length() > 1 && !token.startsWith("\"\"\"") && token.indexOf('\\') < 0;
      return plain ? token.substring(1, token.length() - 1) : null;
    }
    return switch (token) {
      case "true" -> Mark.value(1);
      case "false" -> Mark.value(0);
      case "null" -> Mark.NULL;
      default -> token.isEmpty() || !isDigit(token.charAt(0)) ? null : number(token);
    };
  }

  /** The index of the {@code >} that closes type arguments, or -1 if the {@code <} compares. */
  int endOfTypeArguments(int open) {
    int depth = 0;
    for (int i = open; i < count; i++) {
      switch (tokens[i]) {
        case "<" -> depth++;
        case ">" -> depth--;
        case ".", ",", "&", "[", "]", "@" -> {}
        default -> {
          if (!isWord(i) && !(is(i, "?") && (is(i - 1, "<") || is(i - 1, ",")))) {
            return -1;
          }
        }
      }
      if (depth == 0) {
        return is(i + 1, ">") ? -1 : i;
      }
    }
    return -1;
  }

  /** The index of the last word of a name such as {@code java.util.List}. */
  int endOfName(int first) {
    int last = first;
    while (is(last + 1, ".") && isWord(last + 2)) {
      last += 2;
    }
    return last;
  }

  String join(int first, int last) {
    StringBuilder joined = new StringBuilder();
    for (int i = first; i <= last; i++) {
      joined.append(get(i));
    }
    return joined.toString();
  }

  private static @Nullable Object number(String token) {
    String digits = token.replace("_", "");
    boolean isLong = digits.endsWith("L") || digits.endsWith("l");
    try {
      if (digits.length() > 1 && digits.charAt(0) == '0' && digits.indexOf('.') < 0) {
        long whole = Long.decode(isLong ? digits.substring(0, digits.length() - 1) : digits);
        return Mark.value((double) (isLong ? whole : (int) whole));
      }
      return isLong
          ? Mark.value((double) Long.parseLong(digits, 0, digits.length() - 1, 10))
          : Mark.value(Double.parseDouble(digits));
    } catch (NumberFormatException rareForm) {
      return null;
    }
  }

  private void scan(int end) {
    int start = at;
    char first = text[at++];
    if (first <= ' ') {
      countLine(start);
    } else if (startsWord(first) || isDigit(first)) {
      while (startsWord(text[at]) || isDigit(text[at]) || (isDigit(first) && text[at] == '.')) {
        at++;
      }
      String word = new String(text, start, at - start);
      words.add(word);
      add(word);
    } else if (first == '/' && text[at] == '/') {
      while (at < end && text[at] != '\n' && text[at] != '\r') {
        at++;
      }
    } else if (first == '/' && text[at] == '*') {
      for (at++; at < end && !(text[at] == '*' && text[at + 1] == '/'); at++) {
        countLine(at);
      }
      at += 2;
    } else if (first == '"' || first == '\'') {
      quoted(start, end);
    } else {
      int pair = text[at] > ' ' && "=&|+->:".indexOf(text[at]) >= 0 ? pair(first, text[at]) : -1;
      at += pair < 0 ? 0 : 1;
      add(pair < 0 ? SIGNS[first] : PAIRS.substring(pair, pair + 2));
    }
  }

  private static int pair(char first, char second) {
    for (int i = 0; i < PAIRS.length(); i += 3) {
      if (PAIRS.charAt(i) == first && PAIRS.charAt(i + 1) == second) {
        return i;
      }
    }
    return -1;
  }

  private void quoted(int start, int end) {
    char quote = text[start];
    boolean block = quote == '"' && text[at] == '"' && text[at + 1] == '"';
    int firstLine = line;
    at += block ? 2 : 0;
    while (at < end
        && !(text[at] == quote && (!block || (text[at + 1] == '"' && text[at + 2] == '"')))) {
      at += text[at] == '\\' ? 1 : 0;
      countLine(at++);
    }
    at = Math.min(end, at + (block ? 3 : 1));
    add(new String(text, start, at - start));
    lines[count - 1] = firstLine;
  }

  private void countLine(int index) {
    if (text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n')) {
      line++;
    }
  }

  private void add(String token) {
    if (count == tokens.length) {
      tokens = Arrays.copyOf(tokens, count * 2);
      lines = Arrays.copyOf(lines, count * 2);
    }
    tokens[count] = token;
    lines[count++] = line;
  }

  private static boolean startsWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || c >= 128;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
