package dev.threadlint.gate.match;

import java.util.BitSet;

/**
 * Groups the lines of a source that one statement spans. Compilers differ in which of a statement's
 * lines they give an instruction, so marks are compared by group.
 */
final class Statements {
  private final int[] parents;
  private final BitSet declarations = new BitSet();
  private final BitSet loops = new BitSet();

  Statements(int lastLine) {
    parents = new int[lastLine + 1];
  }

  /** Notes that the statement that starts on one line has a token on another. */
  void join(int first, int line) {
    if (parents[line] == 0) {
      parents[line] = parents[first] == 0 ? line : parents[first];
    } else if (parents[line] != parents[first] && parents[first] != 0) {
      int one = groupOf(first);
      int other = groupOf(line);
      parents[Math.max(one, other)] = Math.min(one, other);
    }
  }

  /** The first line of a line's group; 0 for a line with no statement. */
  int groupOf(int line) {
    int group = line < parents.length ? parents[line] : 0;
    while (parents[group] != group) {
      group = parents[group];
    }
    return group;
  }

  /** Notes a line that has a part of a declaration, and not only code. */
  void declares(int line) {
    declarations.set(line);
  }

  boolean isDeclaration(int line) {
    return declarations.get(line) || declarations.get(groupOf(line));
  }

  /** Notes the line of a loop's keyword. */
  void loops(int line) {
    loops.set(line);
  }

  BitSet loops() {
    return loops;
  }
}
