package dev.threadlint.checks.facts.classfile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The lines and local variables of a method. They would be a third of its nodes and few are ever
 * needed, so they are read apart, and matched to the bare instructions by position.
 */
final class DebugTables {
  private final InsnList bare;
  private final MethodNode full;
  private final int[] lines;
  private final int[] positions;

  DebugTables(InsnList bare, MethodNode full) {
    this.bare = bare;
    this.full = full;
    this.lines = new int[bare.size()];
    this.positions = new int[bare.size()];
    int line = 0;
    AbstractInsnNode twin = bare.getFirst();
    for (AbstractInsnNode each : full.instructions) {
      if (each instanceof LineNumberNode number) {
        line = number.line;
      } else if (each.getOpcode() >= 0) {
        for (boolean done = false; !done; twin = twin.getNext()) {
          lines[bare.indexOf(twin)] = line;
          positions[bare.indexOf(twin)] = full.instructions.indexOf(each);
          done = twin.getOpcode() >= 0;
        }
      }
    }
  }

  /** The line of an instruction, or of the one after a label; 0 if unknown. */
  int lineAt(AbstractInsnNode insn) {
    return lines[bare.indexOf(insn)];
  }

  /** The variable that a slot holds at an instruction; null if it is the compiler's own. */
  @Nullable LocalVariableNode variableAt(AbstractInsnNode insn, int slot) {
    int at = positions[bare.indexOf(insn)];
    for (LocalVariableNode variable :
        full.localVariables == null ? List.<LocalVariableNode>of() : full.localVariables) {
      if (variable.index == slot
          && full.instructions.indexOf(variable.start) <= at
          && at < full.instructions.indexOf(variable.end)) {
        return variable;
      }
    }
    return null;
  }
}
