package dev.threadlint.gate.match;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Reads expressions into {@link SourceMarks}. */
final class ExpressionReader {
  private final SourceMarks source;
  private final Tokens tokens;

  ExpressionReader(SourceMarks source, Tokens tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  /**
   * Counts the arguments after an opening bracket, and reads the closing one.
   *
   * @param passed false for brackets that only group, as in {@code (2) * 3}
   */
  int arguments(boolean passed) {
    int count = 0;
    while (source.at < tokens.count() && !tokens.is(source.at, ")") && !tokens.is(source.at, "}")) {
      count++;
      if (passed) {
        literal();
      }
      expression();
      if (tokens.is(source.at, ",") || tokens.is(source.at, ";")) {
        source.next();
      }
    }
    source.next();
    return count;
  }

  /** Reads up to a comma, a semicolon or a closing bracket. */
  void expression() {
    int outerBody = source.body;
    source.varies = false;
    while (source.at < tokens.count() && !endsExpression(source.at)) {
      String token = source.next();
      switch (token) {
        case "(", "{" -> {
          boolean varied = source.varies;
          arguments(false);
          source.varies |= varied;
        }
        case "&&", "||", "?" -> {
          source.mayBeDead |= !source.varies;
          source.varies = false;
        }
        case ":" -> source.varies = false;
        case "=" -> {
          if (tokens.isWord(source.at - 2)) {
            literal();
          }
          source.varies = false;
        }
        case "<" -> skipTypeArguments(source.at - 1);
        case "@" -> source.declarations.annotation(new ArrayList<>());
        case "->" -> {
          source.body = ++source.bodies;
          source.varies = false;
          if (tokens.is(source.at, "{")) {
            source.next();
            source.blocks.block();
          }
        }
        case "::" -> reference();
        case "new" -> creation();
        case "switch" -> switchExpression();
        case "instanceof" -> pattern();
        default -> {
          if (tokens.isWord(source.at - 1)) {
            word(token);
          }
        }
      }
    }
    source.body = outerBody;
  }

  private boolean endsExpression(int index) {
    String token = tokens.get(index);
    return token.length() == 1 && ",;)}".indexOf(token.charAt(0)) >= 0;
  }

  private void word(String name) {
    boolean keyword =
        name.equals("assert") || (name.equals("yield") && !tokens.is(source.at - 2, "."));
    if (tokens.is(source.at, "(") && !keyword) {
      source.crowded |= tokens.line(source.at) == source.firstLineOfClass;
      Mark call = source.add(Kind.CALL, name, !name.equals("this") && !name.equals("super"));
      call.depth = 0;
      source.next();
      call.detail = arguments(true);
      source.varies = true;
      return;
    }
    source.add(Kind.NAME, name, false);
    source.varies |=
        source.classes.variables.contains(name) && !source.classes.constants.containsKey(name);
    String after = tokens.get(source.at);
    if (after.equals("=") || after.equals("++") || after.equals("--") || isCompound(source.at)) {
      source.add(Kind.WRITE, name, source.classes.variables.contains(name)).depth = 0;
    }
  }

  private boolean isCompound(int index) {
    return tokens.is(index + 1, "=") && "+-*/%&|^".contains(tokens.get(index));
  }

  /** Marks the value of an expression that starts here, if it is one literal or known constant. */
  void literal() {
    Object value = loneValue(source.at);
    if (value != null) {
      source.add(Kind.VALUE, value, true);
    }
  }

  @Nullable Object loneValue(int index) {
    if (endsExpression(index + 1)) {
      String name = tokens.get(index);
      Object constant =
          source.classes.variables.contains(name) ? null : source.classes.constants.get(name);
      return constant != null && constant != Mark.NULL ? constant : tokens.value(index);
    }
    boolean unbounded =
        tokens.is(index, "Integer")
            && tokens.is(index + 2, "MAX_VALUE")
            && endsExpression(index + 3);
    return unbounded ? Mark.value(Integer.MAX_VALUE) : null;
  }

  /** Reads what follows {@code ::}. */
  private void reference() {
    int start = source.at - 2;
    skipTypeArguments(source.at);
    String name = source.next();
    if (!name.equals("new")) {
      source.add(Kind.CALL, name, true);
      return;
    }
    while (start > 0 && tokens.is(start, ">") && !tokens.is(start + 1, "<")) {
      do {
        start--;
      } while (start > 0 && !tokens.is(start + 1, "<"));
    }
    source.add(Kind.NEW, Mark.simpleName(tokens.get(start)), false);
  }

  /** Reads what follows {@code new}. */
  private void creation() {
    String type = "";
    while (tokens.isWord(source.at)
        || tokens.is(source.at, ".")
        || tokens.is(source.at, "<")
        || tokens.is(source.at, "@")) {
      String token = source.next();
      if (token.equals("<")) {
        skipTypeArguments(source.at - 1);
      } else if (token.equals("@")) {
        source.declarations.annotation(new ArrayList<>());
      } else {
        type = token;
      }
    }
    if (tokens.is(source.at, "(")) {
      source.crowded |= tokens.line(source.at) == source.firstLineOfClass;
      source.next();
      int count = arguments(true);
      boolean anonymous = tokens.is(source.at, "{");
      source.add(Kind.NEW, anonymous ? "" : Mark.simpleName(type), true).detail = count;
      if (anonymous) {
        source.next();
        source.declarations.members("class");
      }
    }
    source.varies = true;
  }

  /** The compiler gives the code after a switch the line of its last case. */
  private void switchExpression() {
    boolean wasMerging = source.merging;
    source.merging = true;
    source.statements.loops(tokens.line(source.at - 1));
    source.next();
    arguments(false);
    source.next();
    source.blocks.block();
    source.merging = wasMerging;
    source.varies = true;
  }

  /** Passes over a record pattern, {@code Point(int x, int y)}, which looks like a call. */
  private void pattern() {
    int last = tokens.endOfName(source.at);
    if (tokens.is(last + 1, "(")) {
      source.at = last + 2;
      source.declarations.parameters();
    }
    source.varies = true;
  }

  private void skipTypeArguments(int open) {
    int end = tokens.is(open, "<") ? tokens.endOfTypeArguments(open) : -1;
    while (source.at <= end) {
      source.add(Kind.NAME, source.next(), false);
    }
  }
}
