package dev.threadlint.gate.match;

import dev.threadlint.gate.match.Fit.Grade;
import dev.threadlint.gate.match.Mark.Kind;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Compares a source with its class files, statement by statement and in both directions, by the
 * {@link Mark}s that both show. It finds any edit that moves a line, and nearly all that change a
 * call, a name, a lock or a declaration. It does not see arithmetic. Thread-safe.
 */
public final class CrossCheck {
  /** Lombok may make members private, final or static. */
  private static final int KEPT_BY_LOMBOK = Opcodes.ACC_SYNCHRONIZED | Opcodes.ACC_VOLATILE;

  private final AnnotationTypes annotations;
  private final boolean lombokRuns;

  /**
   * Prepares for the sources of one module.
   *
   * @param classPath gives the class files of annotations; no class is loaded
   */
  public CrossCheck(ClassLoader classPath, boolean lombokRuns) {
    this.annotations = new AnnotationTypes(classPath);
    this.lombokRuns = lombokRuns;
  }

  /** Compares a source with all the class files that name it. */
  public Fit compare(String text, List<byte[]> classFiles) throws IOException {
    ClassMarks classes = new ClassMarks(classFiles);
    if (classes.rewriting != null) {
      return new Fit(Grade.REWRITTEN, classes.rewriting);
    } else if (classes.lacksLines) {
      return new Fit(Grade.STRIPPED, "no lines");
    }
    Tokens tokens = new Tokens(text);
    SourceMarks source = new SourceMarks(tokens, classes);
    String difference = difference(tokens, source, classes);
    if (difference != null) {
      return new Fit(Grade.DIFFERS, difference);
    } else if (source.crowded) {
      return new Fit(classes.lacksLocals ? Grade.STRIPPED : Grade.CROWDED, "a class on one line");
    }
    return new Fit(classes.lacksLocals ? Grade.LACKS_LOCALS : Grade.FITS, "");
  }

  private @Nullable String difference(Tokens tokens, SourceMarks source, ClassMarks classes)
      throws IOException {
    Statements statements = source.statements;
    boolean generates = lombokRuns && tokens.words().contains("lombok");
    boolean moves =
        generates && (tokens.words().contains("Default") || tokens.words().contains("lazy"));
    boolean rewrites = generates && tokens.words().contains("Cleanup");
    for (Mark mark : classes.marks) {
      mark.required &=
          !rewrites
              && !(generates && (mark.place <= 1 || statements.isDeclaration(mark.place)))
              && !(mark.kind == Kind.NAME && source.resources.contains(mark.name));
      mark.depth = rewrites ? Mark.ANY : mark.depth;
    }
    addLoops(source, classes.lines);
    Map<Mark, Mark> written = index(source.marks, statements);
    Map<Mark, Mark> compiled = index(classes.marks, statements);
    for (Mark mark : classes.marks) {
      if (mark.required && !has(written, mark)) {
        return "only the classes have " + mark;
      }
    }
    for (Mark mark : source.marks) {
      // Lombok moves the initialiser of a field with a builder's default or a lazy getter.
      if (mark.required
          && !(moves && mark.place > 0 && statements.isDeclaration(mark.place))
          && !has(compiled, mark)
          && !(mark.kind == Kind.WRITE
              && !compiled.containsKey(mark)
              && has(compiled, new Mark(Kind.WRITE, "", mark.place, false)))
          && (mark.annotation == null
              || annotations.reachesClassFiles(mark.annotation, source.imports))) {
        return "only the source has " + mark;
      }
    }
    if (generates) {
      return null;
    }
    for (int line = classes.lines.nextSetBit(2);
        line > 0;
        line = classes.lines.nextSetBit(line + 1)) {
      if (statements.groupOf(line) == 0) {
        return "only the classes have code at " + line;
      }
    }
    for (String type : classes.types) {
      if (!tokens.words().contains(type) && !classes.simpleNames.contains(type)) {
        return "only the classes name " + type;
      }
    }
    return null;
  }

  /** A loop jumps back to its head or, as {@code do} does, to the first code of its body. */
  private static void addLoops(SourceMarks source, BitSet code) {
    Statements statements = source.statements;
    BitSet loops = statements.loops();
    for (int line = loops.nextSetBit(0); line >= 0; line = loops.nextSetBit(line + 1)) {
      source.marks.add(new Mark(Kind.LOOP, "", line, false));
      int next = code.nextSetBit(line);
      while (next > 0 && statements.groupOf(next) == statements.groupOf(line)) {
        next = code.nextSetBit(next + 1);
      }
      source.marks.add(new Mark(Kind.LOOP, "", Math.max(next, line), false));
    }
  }

  /** Moves each mark from its line to its group, and chains those that differ only in detail. */
  private Map<Mark, Mark> index(List<Mark> marks, Statements statements) {
    Map<Mark, Mark> index = new HashMap<>(marks.size() * 2);
    for (Mark mark : marks) {
      if (mark.place > 0) {
        mark.place = statements.groupOf(mark.place);
      } else if (lombokRuns && (mark.kind == Kind.FIELD || mark.kind == Kind.METHOD)) {
        mark.detail &= KEPT_BY_LOMBOK;
      }
      Mark first = index.putIfAbsent(mark, mark);
      Mark same = first;
      while (same != null && (same.detail != mark.detail || same.depth != mark.depth)) {
        same = same.variant;
      }
      if (first != null && same == null) {
        mark.variant = first.variant;
        first.variant = mark;
      }
    }
    return index;
  }

  private static boolean has(Map<Mark, Mark> index, Mark wanted) {
    Mark found = index.get(wanted);
    while (found != null && !found.fits(wanted)) {
      found = found.variant;
    }
    return found != null;
  }
}
