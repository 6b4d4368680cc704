package dev.threadlint.gate.match;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The marks of a source. It is read by recursive descent over braces and parentheses alone, which
 * is many times faster than parsing it. Each method of the three readers starts at {@link #at} and
 * leaves it after what it has read.
 */
final class SourceMarks {
  final List<Mark> marks = new ArrayList<>();
  final List<String> imports = new ArrayList<>();
  final Statements statements;

  /** The variables of {@code try (...)}, which the compiler uses wherever the block is left. */
  final Set<String> resources = new HashSet<>();

  /** Whether a top-level class has calls on its first line, so that lines tell nothing apart. */
  boolean crowded;

  private final Tokens tokens;
  final DeclarationReader declarations;
  final StatementReader blocks;
  final ExpressionReader expressions;
  final ClassMarks classes;
  int at;

  /** The first line of the statement that is being read. */
  int statement;

  /** Whether the statements of a block count as part of the statement around it. */
  boolean merging;

  /**
   * Whether a condition was constant, so that the compiler may have dropped the rest of a block.
   */
  boolean mayBeDead;

  /** Whether the operand that is being read is more than constants. */
  boolean varies;

  /** Tells the methods and lambdas apart: a guard around a lambda does not guard its code. */
  int body;

  int bodies;
  int firstLineOfClass;

  SourceMarks(Tokens tokens, ClassMarks classes) {
    this.tokens = tokens;
    this.classes = classes;
    this.statements = new Statements(tokens.lastLine());
    declarations = new DeclarationReader(this, tokens);
    blocks = new StatementReader(this, tokens);
    expressions = new ExpressionReader(this, tokens);
    while (at < tokens.count()) {
      firstLineOfClass = 0;
      declarations.declaration(false);
    }
  }

  /** Puts a guard around the marks from an index on, apart from those of other methods. */
  void deepen(int firstMark, int guards) {
    for (int i = firstMark; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (mark.depth != Mark.ANY && mark.body == body && mark.place > 0) {
        mark.depth = guards == Mark.ANY ? Mark.ANY : mark.depth + guards;
      }
    }
  }

  /** Starts a statement. */
  void begin() {
    if (!merging && at < tokens.count()) {
      statement = tokens.line(at);
    }
  }

  String next() {
    if (at < tokens.count()) {
      statements.join(statement, tokens.line(at));
    }
    return tokens.get(at++);
  }

  Mark add(Kind kind, Object name, boolean required) {
    Mark mark = new Mark(kind, name, statement, required && !mayBeDead);
    mark.body = body;
    marks.add(mark);
    return mark;
  }
}
