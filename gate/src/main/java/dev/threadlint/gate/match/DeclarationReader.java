package dev.threadlint.gate.match;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.List;

/** Reads types, members and annotations into {@link SourceMarks}. */
final class DeclarationReader {
  private final SourceMarks source;
  private final Tokens tokens;

  DeclarationReader(SourceMarks source, Tokens tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  /** Reads a member or a type, as {@code @Async synchronized void run() {...}}. */
  void declaration(boolean inInterface) {
    source.begin();
    boolean wasDead = source.mayBeDead;
    int first = source.at;
    int modifiers = 0;
    List<Mark> annotations = new ArrayList<>(0);
    while (source.at < tokens.count() && !tokens.is(source.at, "}")) {
      source.statements.declares(tokens.line(source.at));
      String token = source.next();
      switch (token) {
        case "package", "import" -> {
          int last = tokens.endOfName(source.at);
          source.imports.add(
              tokens
                  .join(source.at, last)
                  .concat(token.equals("import") && tokens.is(last + 1, ";") ? "" : ".*"));
          while (source.at < tokens.count() && !tokens.is(source.at, ";")) {
            source.at++;
          }
        }
        case "synchronized" -> modifiers |= ACC_SYNCHRONIZED;
        case "volatile" -> modifiers |= ACC_VOLATILE;
        case "static" -> modifiers |= ACC_STATIC;
        case "final" -> modifiers |= ACC_FINAL;
        case "private" -> modifiers |= ACC_PRIVATE;
        case "@" -> annotation(annotations);
        case "<" -> source.at = Math.max(source.at, tokens.endOfTypeArguments(source.at - 1) + 1);
        case ";" -> {
          source.mayBeDead = wasDead;
          return;
        }
        case "{" -> {
          source.blocks.block();
          return;
        }
        default -> {
          if (startsType(source.at - 1)) {
            attach(annotations, Mark.simpleName(tokens.get(source.at)));
            type(token);
            return;
          } else if (tokens.isWord(source.at - 1) && tokens.is(source.at, "(")) {
            method(token, modifiers, annotations);
            return;
          } else if (tokens.isWord(source.at - 1)) {
            field(token, inInterface ? ACC_STATIC | ACC_FINAL : modifiers, annotations);
          }
        }
      }
    }
    source.at = Math.max(source.at, first + 1);
  }

  boolean startsType(int index) {
    return switch (tokens.get(index)) {
      case "class", "interface", "enum" -> !tokens.is(index - 1, ".") && tokens.isWord(index + 1);
      case "record" ->
          tokens.isWord(index + 1) && (tokens.is(index + 2, "(") || tokens.is(index + 2, "<"));
      default -> false;
    };
  }

  /** Reads a type from its name on. */
  void type(String keyword) {
    while (source.at < tokens.count() && !tokens.is(source.at, "{")) {
      source.statements.declares(tokens.line(source.at));
      if (source.next().equals("(")) {
        parameters();
      }
    }
    if (source.firstLineOfClass == 0 && source.at < tokens.count()) {
      source.firstLineOfClass = keyword.equals("enum") ? -1 : tokens.line(source.at);
    }
    source.next();
    members(keyword);
  }

  /** Reads the body of a type, after its opening brace. */
  void members(String keyword) {
    int outerStatement = source.statement;
    int outerBody = source.body;
    source.body = ++source.bodies;
    if (keyword.equals("enum")) {
      constants();
    }
    while (source.at < tokens.count() && !tokens.is(source.at, "}")) {
      declaration(keyword.equals("interface"));
    }
    source.begin();
    source.next();
    source.statement = outerStatement;
    source.body = outerBody;
  }

  private void constants() {
    source.begin();
    List<Mark> annotations = new ArrayList<>(0);
    while (source.at < tokens.count() && !tokens.is(source.at, ";") && !tokens.is(source.at, "}")) {
      String token = source.next();
      switch (token) {
        case "@" -> annotation(annotations);
        case "(" -> source.expressions.arguments(true);
        case "{" -> members("class");
        case "," -> annotations.clear();
        default -> {
          source.add(Kind.NAME, token, false);
          attach(annotations, token);
        }
      }
    }
  }

  /** Reads a method or a constructor from its parameters on. */
  private void method(String name, int modifiers, List<Mark> annotations) {
    boolean constructor = source.classes.simpleNames.contains(name);
    source.next();
    int parameters = parameters();
    attach(annotations, constructor ? "<init>" : name);
    Mark method = source.add(Kind.METHOD, name, !constructor);
    method.place = 0;
    method.detail = modifiers;
    method.depth = parameters;
    boolean lombokLocks = false;
    for (Mark annotation : annotations) {
      lombokLocks |=
          annotation.name.equals("Synchronized")
              || String.valueOf(annotation.annotation).contains("Locked");
    }
    while (source.at < tokens.count() && !tokens.is(source.at, ";") && !tokens.is(source.at, "}")) {
      if (source.next().equals("{")) {
        int firstMark = source.marks.size();
        source.blocks.block();
        if (lombokLocks && tokens.words().contains("lombok")) {
          source.deepen(firstMark, 1);
        }
        return;
      }
    }
  }

  /** Counts the parameters after an opening parenthesis. */
  int parameters() {
    int count = tokens.is(source.at, ")") ? 0 : 1;
    while (source.at < tokens.count() && !tokens.is(source.at, ")")) {
      source.statements.declares(tokens.line(source.at));
      switch (source.next()) {
        case "(" -> parameters();
        case "<" -> source.at = Math.max(source.at, tokens.endOfTypeArguments(source.at - 1) + 1);
        case "," -> count++;
        case "this" -> count--;
        default -> {}
      }
    }
    source.next();
    return count;
  }

  /** Takes a word for a field's name if the right sign follows, and reads the initialiser. */
  private void field(String name, int modifiers, List<Mark> annotations) {
    int end = source.at;
    while (tokens.is(end, "[") && tokens.is(end + 1, "]")) {
      end += 2;
    }
    if (!tokens.is(end, "=") && !tokens.is(end, ";") && !tokens.is(end, ",")) {
      return;
    }
    source.at = end;
    source.add(Kind.NAME, name, false);
    Mark field = source.add(Kind.FIELD, name, true);
    field.place = 0;
    field.detail = modifiers;
    attach(annotations, name);
    if (tokens.is(source.at, "=")) {
      source.next();
      boolean constant = source.classes.constants.containsKey(name) && (modifiers & ACC_FINAL) != 0;
      Object value = constant ? source.expressions.loneValue(source.at) : null;
      if (value != null && !source.classes.variables.contains(name)) {
        source.add(Kind.CONSTANT, value, true).place = Mark.placeOf(name);
      }
      source.mayBeDead |= source.classes.constants.containsKey(name);
      source.add(Kind.WRITE, name, true);
      source.expressions.literal();
      source.expressions.expression();
    }
  }

  /** Reads an annotation after its {@code @}. Its marks still lack their place. */
  void annotation(List<Mark> into) {
    if (tokens.is(source.at, "interface")) {
      return;
    }
    int last = tokens.endOfName(source.at);
    String written = tokens.join(source.at, last);
    int firstMark = into.size();
    into.add(new Mark(Kind.ANNOTATION, tokens.get(last), 0, true));
    source.at = last + 1;
    int open = 0;
    while (source.at < tokens.count() && (open > 0 || tokens.is(source.at, "("))) {
      source.statements.declares(tokens.line(source.at));
      boolean follows = tokens.is(source.at - 1, "=") || tokens.is(source.at - 1, "(");
      Object text =
          follows && source.expressions.loneValue(source.at) instanceof String lone ? lone : null;
      String token = source.next();
      open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      if (text != null || tokens.isWord(source.at - 1)) {
        into.add(
            new Mark(
                Kind.ELEMENT,
                text != null ? text : token,
                0,
                text != null || tokens.is(source.at, "=")));
      }
      if (tokens.is(source.at, ")") && open == 1) {
        source.next();
        break;
      }
    }
    for (Mark mark : into.subList(firstMark, into.size())) {
      mark.annotation = written;
    }
  }

  private void attach(List<Mark> annotations, String member) {
    for (Mark each : annotations) {
      Mark mark = source.add(each.kind, each.name, each.required);
      mark.place = Mark.placeOf(member);
      mark.annotation = each.annotation;
    }
  }
}
