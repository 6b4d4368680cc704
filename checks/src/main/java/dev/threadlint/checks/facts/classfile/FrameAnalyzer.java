package dev.threadlint.checks.facts.classfile;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.Analyzer;

/** Finds the {@link Origins} of the locals and the stack at each instruction of a method. */
final class FrameAnalyzer extends Analyzer<Origins.Made> {
  private final InsnList instructions;

  FrameAnalyzer(MethodNode code) {
    super(new Origins(code));
    this.instructions = code.instructions;
    // Any method that a JVM accepts is read. Its size is limited, and so is what a value can come
    // from.
    setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
  }

  /** A handler sees only the locals, and those differ only where paths meet or one is written. */
  @Override
  protected boolean newControlFlowExceptionEdge(int index, TryCatchBlockNode block) {
    AbstractInsnNode insn = instructions.get(index);
    return insn instanceof LabelNode
        || insn.getOpcode() == Opcodes.IINC
        || InstructionFlow.isStore(insn);
  }
}
