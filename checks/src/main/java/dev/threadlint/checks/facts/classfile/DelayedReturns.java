package dev.threadlint.checks.facts.classfile;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds where a {@code return} is written, if compiled code returns only later: after it has left
 * the {@code synchronized} blocks around it, or has run the copy of a {@code finally} block.
 */
final class DelayedReturns {
  private DelayedReturns() {}

  static boolean returnsValue(AbstractInsnNode insn) {
    return insn.getOpcode() >= Opcodes.IRETURN && insn.getOpcode() <= Opcodes.ARETURN;
  }

  /** For each such return, the instruction before which its value is first on top of the stack. */
  static Map<AbstractInsnNode, AbstractInsnNode> in(MethodNode code) {
    Map<AbstractInsnNode, AbstractInsnNode> written = new HashMap<>(0);
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      AbstractInsnNode last = block.end.getPrevious();
      if (last != null && last.getOpcode() == Opcodes.MONITOREXIT) {
        AbstractInsnNode next = block.end;
        while (next != null && (next.getOpcode() < 0 || leavesMonitor(next))) {
          next = next.getNext();
        }
        if (next != null && returnsValue(next)) {
          written.putIfAbsent(next, last.getPrevious());
        }
      } else if (last != null && InstructionFlow.isStore(last) && block.type == null) {
        int slot = ((VarInsnNode) last).var;
        for (AbstractInsnNode next = block.end;
            next != null && !next.equals(block.handler);
            next = next.getNext()) {
          if (next instanceof VarInsnNode local && local.var == slot) {
            if (returnsValue(local.getNext())) {
              written.putIfAbsent(local.getNext(), last);
            }
            break;
          }
        }
      }
    }
    return written;
  }

  private static boolean leavesMonitor(AbstractInsnNode insn) {
    return insn.getOpcode() == Opcodes.MONITOREXIT
        || (insn.getOpcode() == Opcodes.ALOAD && insn.getNext().getOpcode() == Opcodes.MONITOREXIT);
  }
}
