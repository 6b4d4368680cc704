package dev.threadlint.gate.match;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.List;

/** Reads blocks and statements into {@link SourceMarks}. */
final class StatementReader {
  private final SourceMarks source;
  private final Tokens tokens;

  StatementReader(SourceMarks source, Tokens tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  /** Reads the statements after an opening brace. */
  void block() {
    int outerStatement = source.statement;
    boolean wasDead = source.mayBeDead;
    while (source.at < tokens.count() && !tokens.is(source.at, "}")) {
      statement();
    }
    source.begin();
    source.next();
    source.statement = outerStatement;
    source.mayBeDead = wasDead;
  }

  /** Reads a simple statement, a block, or the head of a statement that holds others. */
  private void statement() {
    source.begin();
    if (source.declarations.startsType(source.at)) {
      source.declarations.type(source.next());
      return;
    }
    switch (tokens.get(source.at)) {
      case "{" -> {
        source.next();
        block();
      }
      case "if" -> condition();
      case "for", "while", "do", "switch" -> {
        source.statements.loops(tokens.line(source.at));
        if (!source.next().equals("do") && source.next().equals("(")) {
          source.expressions.arguments(false);
        }
      }
      case "synchronized" -> {
        source.add(Kind.KEYWORD, source.next(), true);
        source.next();
        source.expressions.arguments(false);
        int firstMark = source.marks.size();
        statement();
        source.deepen(firstMark, 1);
      }
      case "try" -> tryStatement();
      case "case", "default" -> label();
      case "@" -> {
        source.next();
        source.declarations.annotation(new ArrayList<>());
      }
      case "throw", "return" -> {
        source.add(Kind.KEYWORD, source.next(), true);
        source.expressions.literal();
        source.expressions.expression();
      }
      case "final" -> finalVariable();
      case "else", "abstract", "strictfp", "static", ";", ",", ")" -> source.next();
      default -> {
        if (tokens.is(source.at + 1, ":")) {
          source.at += 2;
        } else {
          source.expressions.expression();
          while (tokens.is(source.at, ",")) {
            source.next();
            source.expressions.expression();
          }
        }
      }
    }
  }

  /** Marks which way a plain test goes: {@code if (a == b)}, {@code if (!done())}. */
  private void condition() {
    source.next();
    source.next();
    int first = source.at;
    source.expressions.arguments(false);
    source.mayBeDead |= !source.varies;
    int equal = tokens.is(first, "!") ? 1 : 0;
    int open = 0;
    for (int i = first + equal; i < source.at - 1; i++) {
      String token = tokens.get(i);
      open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      if (open == 1 && token.equals("(") && !tokens.isWord(i - 1)) {
        return;
      } else if (open == 0) {
        switch (token) {
          case "==" -> equal = 1;
          case "!=" -> equal = 0;
          case "&&", "||", "?", "<", ">", "<=", ">=", "true", "false", "instanceof" -> {
            return;
          }
          default -> {}
        }
      }
    }
    boolean onlyJumps = tokens.is(source.at + 1, "}") || tokens.is(source.at, ";");
    source.add(Kind.BRANCH, "", !onlyJumps).detail = equal;
  }

  /** A compiler may leave no code for a constant, as in {@code final int prime = 31}. */
  private void finalVariable() {
    source.next();
    int firstMark = source.marks.size();
    statement();
    for (Mark mark :
        source.varies ? List.<Mark>of() : source.marks.subList(firstMark, source.marks.size())) {
      mark.required = false;
    }
  }

  private void tryStatement() {
    source.next();
    int firstMark = source.marks.size();
    boolean closes = tokens.is(source.at, "(");
    if (closes) {
      source.next();
      int first = source.at;
      source.expressions.arguments(false);
      for (int i = first; i < source.at; i++) {
        if (tokens.is(i + 1, "=") || tokens.is(i + 1, ";") || i == source.at - 2) {
          source.resources.add(tokens.get(i));
        }
      }
    }
    statement();
    if (closes) {
      source.deepen(firstMark, Mark.ANY);
    }
    while (tokens.is(source.at, "catch")) {
      source.begin();
      source.next();
      source.next();
      source.expressions.arguments(false);
      statement();
    }
    if (tokens.is(source.at, "finally")) {
      // A compiler drops an empty one.
      source.deepen(firstMark, tokens.is(source.at + 2, "}") ? Mark.ANY : 1);
      source.next();
    }
  }

  /** Reads {@code case A, B ->} or {@code case Point(int x, int y) when x > 0:}. */
  private void label() {
    int open = 0;
    while (source.at < tokens.count()
        && (open > 0 || !(tokens.is(source.at, ":") || tokens.is(source.at, "->")))) {
      String token = source.next();
      open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
    }
    source.next();
  }
}
