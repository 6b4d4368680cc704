package dev.threadlint.gate.match;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The marks of a source. It is read by recursive descent over braces and parentheses alone, which
 * is many times faster than parsing it. Each method starts at {@link #at} and leaves it after what
 * it has read.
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
  private final ClassMarks classes;
  private int at;

  /** The first line of the statement that is being read. */
  private int statement;

  /** Whether the statements of a block count as part of the statement around it. */
  private boolean merging;

  /**
   * Whether a condition was constant, so that the compiler may have dropped the rest of a block.
   */
  private boolean mayBeDead;

  /** Whether the operand that is being read is more than constants. */
  private boolean varies;

  /** Tells the methods and lambdas apart: a guard around a lambda does not guard its code. */
  private int body;

  private int bodies;
  private int firstLineOfClass;

  SourceMarks(Tokens tokens, ClassMarks classes) {
    this.tokens = tokens;
    this.classes = classes;
    this.statements = new Statements(tokens.lastLine());
    while (at < tokens.count()) {
      firstLineOfClass = 0;
      declaration(false);
    }
  }

  /** Reads a member or a type, as {@code @Async synchronized void run() {...}}. */
  private void declaration(boolean inInterface) {
    begin();
    boolean wasDead = mayBeDead;
    int first = at;
    int modifiers = 0;
    List<Mark> annotations = new ArrayList<>(0);
    while (at < tokens.count() && !tokens.is(at, "}")) {
      statements.declares(tokens.line(at));
      String token = next();
      switch (token) {
        case "package", "import" -> {
          int last = tokens.endOfName(at);
          imports.add(
              tokens
                  .join(at, last)
                  .concat(token.equals("import") && tokens.is(last + 1, ";") ? "" : ".*"));
          while (at < tokens.count() && !tokens.is(at, ";")) {
            at++;
          }
        }
        case "synchronized" -> modifiers |= ACC_SYNCHRONIZED;
        case "volatile" -> modifiers |= ACC_VOLATILE;
        case "static" -> modifiers |= ACC_STATIC;
        case "final" -> modifiers |= ACC_FINAL;
        case "private" -> modifiers |= ACC_PRIVATE;
        case "@" -> annotation(annotations);
        case "<" -> at = Math.max(at, tokens.endOfTypeArguments(at - 1) + 1);
        case ";" -> {
          mayBeDead = wasDead;
          return;
        }
        case "{" -> {
          block();
          return;
        }
        default -> {
          if (startsType(at - 1)) {
            attach(annotations, Mark.simpleName(tokens.get(at)));
            type(token);
            return;
          } else if (tokens.isWord(at - 1) && tokens.is(at, "(")) {
            method(token, modifiers, annotations);
            return;
          } else if (tokens.isWord(at - 1)) {
            field(token, inInterface ? ACC_STATIC | ACC_FINAL : modifiers, annotations);
          }
        }
      }
    }
    at = Math.max(at, first + 1);
  }

  private boolean startsType(int index) {
    return switch (tokens.get(index)) {
      case "class", "interface", "enum" -> !tokens.is(index - 1, ".") && tokens.isWord(index + 1);
      case "record" ->
          tokens.isWord(index + 1) && (tokens.is(index + 2, "(") || tokens.is(index + 2, "<"));
      default -> false;
    };
  }

  /** Reads a type from its name on. */
  private void type(String keyword) {
    while (at < tokens.count() && !tokens.is(at, "{")) {
      statements.declares(tokens.line(at));
      if (next().equals("(")) {
        parameters();
      }
    }
    if (firstLineOfClass == 0 && at < tokens.count()) {
      firstLineOfClass = keyword.equals("enum") ? -1 : tokens.line(at);
    }
    next();
    members(keyword);
  }

  /** Reads the body of a type, after its opening brace. */
  private void members(String keyword) {
    int outerStatement = statement;
    int outerBody = body;
    body = ++bodies;
    if (keyword.equals("enum")) {
      constants();
    }
    while (at < tokens.count() && !tokens.is(at, "}")) {
      declaration(keyword.equals("interface"));
    }
    begin();
    next();
    statement = outerStatement;
    body = outerBody;
  }

  private void constants() {
    begin();
    List<Mark> annotations = new ArrayList<>(0);
    while (at < tokens.count() && !tokens.is(at, ";") && !tokens.is(at, "}")) {
      String token = next();
      switch (token) {
        case "@" -> annotation(annotations);
        case "(" -> arguments(true);
        case "{" -> members("class");
        case "," -> annotations.clear();
        default -> {
          add(Kind.NAME, token, false);
          attach(annotations, token);
        }
      }
    }
  }

  /** Reads a method or a constructor from its parameters on. */
  private void method(String name, int modifiers, List<Mark> annotations) {
    boolean constructor = classes.simpleNames.contains(name);
    next();
    int parameters = parameters();
    attach(annotations, constructor ? "<init>" : name);
    Mark method = add(Kind.METHOD, name, !constructor);
    method.place = 0;
    method.detail = modifiers;
    method.depth = parameters;
    boolean lombokLocks = false;
    for (Mark annotation : annotations) {
      lombokLocks |=
          annotation.name.equals("Synchronized")
              || String.valueOf(annotation.annotation).contains("Locked");
    }
    while (at < tokens.count() && !tokens.is(at, ";") && !tokens.is(at, "}")) {
      if (next().equals("{")) {
        int firstMark = marks.size();
        block();
        if (lombokLocks && tokens.words().contains("lombok")) {
          deepen(firstMark, 1);
        }
        return;
      }
    }
  }

  /** Counts the parameters after an opening parenthesis. */
  private int parameters() {
    int count = tokens.is(at, ")") ? 0 : 1;
    while (at < tokens.count() && !tokens.is(at, ")")) {
      statements.declares(tokens.line(at));
      switch (next()) {
        case "(" -> parameters();
        case "<" -> at = Math.max(at, tokens.endOfTypeArguments(at - 1) + 1);
        case "," -> count++;
        case "this" -> count--;
        default -> {}
      }
    }
    next();
    return count;
  }

  /** Takes a word for a field's name if the right sign follows, and reads the initialiser. */
  private void field(String name, int modifiers, List<Mark> annotations) {
    int end = at;
    while (tokens.is(end, "[") && tokens.is(end + 1, "]")) {
      end += 2;
    }
    if (!tokens.is(end, "=") && !tokens.is(end, ";") && !tokens.is(end, ",")) {
      return;
    }
    at = end;
    add(Kind.NAME, name, false);
    Mark field = add(Kind.FIELD, name, true);
    field.place = 0;
    field.detail = modifiers;
    attach(annotations, name);
    if (tokens.is(at, "=")) {
      next();
      boolean constant = classes.constants.containsKey(name) && (modifiers & ACC_FINAL) != 0;
      Object value = constant ? loneValue(at) : null;
      if (value != null && !classes.variables.contains(name)) {
        add(Kind.CONSTANT, value, true).place = Mark.placeOf(name);
      }
      mayBeDead |= classes.constants.containsKey(name);
      add(Kind.WRITE, name, true);
      literal();
      expression();
    }
  }

  /** Reads an annotation after its {@code @}. Its marks still lack their place. */
  private void annotation(List<Mark> into) {
    if (tokens.is(at, "interface")) {
      return;
    }
    int last = tokens.endOfName(at);
    String written = tokens.join(at, last);
    int firstMark = into.size();
    into.add(new Mark(Kind.ANNOTATION, tokens.get(last), 0, true));
    at = last + 1;
    int open = 0;
    while (at < tokens.count() && (open > 0 || tokens.is(at, "("))) {
      statements.declares(tokens.line(at));
      boolean follows = tokens.is(at - 1, "=") || tokens.is(at - 1, "(");
      Object text = follows && loneValue(at) instanceof String lone ? lone : null;
      String token = next();
      open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      if (text != null || tokens.isWord(at - 1)) {
        into.add(
            new Mark(
                Kind.ELEMENT, text != null ? text : token, 0, text != null || tokens.is(at, "=")));
      }
      if (tokens.is(at, ")") && open == 1) {
        next();
        break;
      }
    }
    for (Mark mark : into.subList(firstMark, into.size())) {
      mark.annotation = written;
    }
  }

  private void attach(List<Mark> annotations, String member) {
    for (Mark each : annotations) {
      Mark mark = add(each.kind, each.name, each.required);
      mark.place = Mark.placeOf(member);
      mark.annotation = each.annotation;
    }
  }

  /** Reads the statements after an opening brace. */
  private void block() {
    int outerStatement = statement;
    boolean wasDead = mayBeDead;
    while (at < tokens.count() && !tokens.is(at, "}")) {
      statement();
    }
    begin();
    next();
    statement = outerStatement;
    mayBeDead = wasDead;
  }

  /** Reads a simple statement, a block, or the head of a statement that holds others. */
  private void statement() {
    begin();
    if (startsType(at)) {
      type(next());
      return;
    }
    switch (tokens.get(at)) {
      case "{" -> {
        next();
        block();
      }
      case "if" -> condition();
      case "for", "while", "do", "switch" -> {
        statements.loops(tokens.line(at));
        if (!next().equals("do") && next().equals("(")) {
          arguments(false);
        }
      }
      case "synchronized" -> {
        add(Kind.KEYWORD, next(), true);
        next();
        arguments(false);
        int firstMark = marks.size();
        statement();
        deepen(firstMark, 1);
      }
      case "try" -> tryStatement();
      case "case", "default" -> label();
      case "@" -> {
        next();
        annotation(new ArrayList<>());
      }
      case "throw", "return" -> {
        add(Kind.KEYWORD, next(), true);
        literal();
        expression();
      }
      case "final" -> finalVariable();
      case "else", "abstract", "strictfp", "static", ";", ",", ")" -> next();
      default -> {
        if (tokens.is(at + 1, ":")) {
          at += 2;
        } else {
          expression();
          while (tokens.is(at, ",")) {
            next();
            expression();
          }
        }
      }
    }
  }

  /** Marks which way a plain test goes: {@code if (a == b)}, {@code if (!done())}. */
  private void condition() {
    next();
    next();
    int first = at;
    arguments(false);
    mayBeDead |= !varies;
    int equal = tokens.is(first, "!") ? 1 : 0;
    int open = 0;
    for (int i = first + equal; i < at - 1; i++) {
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
    boolean onlyJumps = tokens.is(at + 1, "}") || tokens.is(at, ";");
    add(Kind.BRANCH, "", !onlyJumps).detail = equal;
  }

  /** A compiler may leave no code for a constant, as in {@code final int prime = 31}. */
  private void finalVariable() {
    next();
    int firstMark = marks.size();
    statement();
    for (Mark mark : varies ? List.<Mark>of() : marks.subList(firstMark, marks.size())) {
      mark.required = false;
    }
  }

  private void tryStatement() {
    next();
    int firstMark = marks.size();
    boolean closes = tokens.is(at, "(");
    if (closes) {
      next();
      int first = at;
      arguments(false);
      for (int i = first; i < at; i++) {
        if (tokens.is(i + 1, "=") || tokens.is(i + 1, ";") || i == at - 2) {
          resources.add(tokens.get(i));
        }
      }
    }
    statement();
    if (closes) {
      deepen(firstMark, Mark.ANY);
    }
    while (tokens.is(at, "catch")) {
      begin();
      next();
      next();
      arguments(false);
      statement();
    }
    if (tokens.is(at, "finally")) {
      // A compiler drops an empty one.
      deepen(firstMark, tokens.is(at + 2, "}") ? Mark.ANY : 1);
      next();
    }
  }

  /** Puts a guard around the marks from an index on, apart from those of other methods. */
  private void deepen(int firstMark, int guards) {
    for (int i = firstMark; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (mark.depth != Mark.ANY && mark.body == body && mark.place > 0) {
        mark.depth = guards == Mark.ANY ? Mark.ANY : mark.depth + guards;
      }
    }
  }

  /** Reads {@code case A, B ->} or {@code case Point(int x, int y) when x > 0:}. */
  private void label() {
    int open = 0;
    while (at < tokens.count() && (open > 0 || !(tokens.is(at, ":") || tokens.is(at, "->")))) {
      String token = next();
      open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
    }
    next();
  }

  /**
   * Counts the arguments after an opening bracket, and reads the closing one.
   *
   * @param passed false for brackets that only group, as in {@code (2) * 3}
   */
  private int arguments(boolean passed) {
    int count = 0;
    while (at < tokens.count() && !tokens.is(at, ")") && !tokens.is(at, "}")) {
      count++;
      if (passed) {
        literal();
      }
      expression();
      if (tokens.is(at, ",") || tokens.is(at, ";")) {
        next();
      }
    }
    next();
    return count;
  }

  /** Reads up to a comma, a semicolon or a closing bracket. */
  private void expression() {
    int outerBody = body;
    varies = false;
    while (at < tokens.count() && !endsExpression(at)) {
      String token = next();
      switch (token) {
        case "(", "{" -> {
          boolean varied = varies;
          arguments(false);
          varies |= varied;
        }
        case "&&", "||", "?" -> {
          mayBeDead |= !varies;
          varies = false;
        }
        case ":" -> varies = false;
        case "=" -> {
          if (tokens.isWord(at - 2)) {
            literal();
          }
          varies = false;
        }
        case "<" -> skipTypeArguments(at - 1);
        case "@" -> annotation(new ArrayList<>());
        case "->" -> {
          body = ++bodies;
          varies = false;
          if (tokens.is(at, "{")) {
            next();
            block();
          }
        }
        case "::" -> reference();
        case "new" -> creation();
        case "switch" -> switchExpression();
        case "instanceof" -> pattern();
        default -> {
          if (tokens.isWord(at - 1)) {
            word(token);
          }
        }
      }
    }
    body = outerBody;
  }

  private boolean endsExpression(int index) {
    String token = tokens.get(index);
    return token.length() == 1 && ",;)}".indexOf(token.charAt(0)) >= 0;
  }

  private void word(String name) {
    boolean keyword = name.equals("assert") || (name.equals("yield") && !tokens.is(at - 2, "."));
    if (tokens.is(at, "(") && !keyword) {
      crowded |= tokens.line(at) == firstLineOfClass;
      Mark call = add(Kind.CALL, name, !name.equals("this") && !name.equals("super"));
      call.depth = 0;
      next();
      call.detail = arguments(true);
      varies = true;
      return;
    }
    add(Kind.NAME, name, false);
    varies |= classes.variables.contains(name) && !classes.constants.containsKey(name);
    String after = tokens.get(at);
    if (after.equals("=") || after.equals("++") || after.equals("--") || isCompound(at)) {
      add(Kind.WRITE, name, classes.variables.contains(name)).depth = 0;
    }
  }

  private boolean isCompound(int index) {
    return tokens.is(index + 1, "=") && "+-*/%&|^".contains(tokens.get(index));
  }

  /** Marks the value of an expression that starts here, if it is one literal or known constant. */
  private void literal() {
    Object value = loneValue(at);
    if (value != null) {
      add(Kind.VALUE, value, true);
    }
  }

  private @Nullable Object loneValue(int index) {
    if (endsExpression(index + 1)) {
      String name = tokens.get(index);
      Object constant = classes.variables.contains(name) ? null : classes.constants.get(name);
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
    int start = at - 2;
    skipTypeArguments(at);
    String name = next();
    if (!name.equals("new")) {
      add(Kind.CALL, name, true);
      return;
    }
    while (start > 0 && tokens.is(start, ">") && !tokens.is(start + 1, "<")) {
      do {
        start--;
      } while (start > 0 && !tokens.is(start + 1, "<"));
    }
    add(Kind.NEW, Mark.simpleName(tokens.get(start)), false);
  }

  /** Reads what follows {@code new}. */
  private void creation() {
    String type = "";
    while (tokens.isWord(at) || tokens.is(at, ".") || tokens.is(at, "<") || tokens.is(at, "@")) {
      String token = next();
      if (token.equals("<")) {
        skipTypeArguments(at - 1);
      } else if (token.equals("@")) {
        annotation(new ArrayList<>());
      } else {
        type = token;
      }
    }
    if (tokens.is(at, "(")) {
      crowded |= tokens.line(at) == firstLineOfClass;
      next();
      int count = arguments(true);
      boolean anonymous = tokens.is(at, "{");
      add(Kind.NEW, anonymous ? "" : Mark.simpleName(type), true).detail = count;
      if (anonymous) {
        next();
        members("class");
      }
    }
    varies = true;
  }

  /** The compiler gives the code after a switch the line of its last case. */
  private void switchExpression() {
    boolean wasMerging = merging;
    merging = true;
    statements.loops(tokens.line(at - 1));
    next();
    arguments(false);
    next();
    block();
    merging = wasMerging;
    varies = true;
  }

  /** Passes over a record pattern, {@code Point(int x, int y)}, which looks like a call. */
  private void pattern() {
    int last = tokens.endOfName(at);
    if (tokens.is(last + 1, "(")) {
      at = last + 2;
      parameters();
    }
    varies = true;
  }

  private void skipTypeArguments(int open) {
    int end = tokens.is(open, "<") ? tokens.endOfTypeArguments(open) : -1;
    while (at <= end) {
      add(Kind.NAME, next(), false);
    }
  }

  /** Starts a statement. */
  private void begin() {
    if (!merging && at < tokens.count()) {
      statement = tokens.line(at);
    }
  }

  private String next() {
    if (at < tokens.count()) {
      statements.join(statement, tokens.line(at));
    }
    return tokens.get(at++);
  }

  private Mark add(Kind kind, Object name, boolean required) {
    Mark mark = new Mark(kind, name, statement, required && !mayBeDead);
    mark.body = body;
    marks.add(mark);
    return mark;
  }
}
