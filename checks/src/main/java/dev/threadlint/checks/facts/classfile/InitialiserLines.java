package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Tells which field's initialiser a line of a constructor or static initialiser comes from. The
 * compiler joins those with the blocks, and leaves one trace: only a closing brace gives the last
 * {@code return} a line of its own.
 */
public final class InitialiserLines {
  /** For each line, the field that is stored next; empty if none is. */
  private final NavigableMap<Integer, String> stored = new TreeMap<>();

  private final boolean isStatic;
  private int first;
  private int closingBrace;

  /** Reads a constructor or static initialiser of a class file. */
  public InitialiserLines(MethodInfo method) {
    CompiledClass type = (CompiledClass) method.owner();
    isStatic = method.isStatic();
    List<Integer> open = new ArrayList<>();
    int fresh = 0;
    for (AbstractInsnNode insn :
        type.read(method.name(), method.ref().descriptor(), 0).instructions) {
      if (insn instanceof LineNumberNode number) {
        first = first == 0 ? number.line : first;
        fresh = stored.putIfAbsent(number.line, "") == null ? number.line : 0;
        open.add(number.line);
      } else if (insn.getOpcode() >= 0) {
        closingBrace = insn.getOpcode() == Opcodes.RETURN ? fresh : 0;
        fresh = 0;
        if (insn.getOpcode() == (isStatic ? Opcodes.PUTSTATIC : Opcodes.PUTFIELD)
            && insn instanceof FieldInsnNode store
            && store.owner.equals(type.name())
            && !Captures.isCapture(store.name)
            && !store.name.startsWith("this$")) {
          for (int line : open) {
            stored.replace(line, "", store.name);
          }
          open.clear();
        }
      }
    }
    // The lines that lead up to the brace with no gap are the static block's own.
    for (int line = closingBrace; isStatic && stored.containsKey(line); line--) {
      stored.put(line, "");
    }
  }

  /** Whether a line lies between a constructor's head and its closing brace. */
  public boolean isInConstructor(int line) {
    return !isStatic && (line == first || (first < line && line <= closingBrace));
  }

  /** The field whose initialiser has a line that is not in the constructor; empty for a block. */
  public String fieldAt(int line) {
    Map.Entry<Integer, String> nearest = stored.floorEntry(line);
    return nearest == null ? "" : nearest.getValue();
  }
}
