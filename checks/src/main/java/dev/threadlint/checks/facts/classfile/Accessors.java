package dev.threadlint.checks.facts.classfile;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Before Java 11, and for some protected members still, a nested class reaches another's members
 * through synthetic methods such as {@code access$000}. This puts their code in place of their
 * calls.
 */
final class Accessors {
  private Accessors() {}

  static boolean mayBeOne(String methodName) {
    return methodName.startsWith("access$");
  }

  /** The code of the accessor that a class calls; null if the method is no accessor. */
  static @Nullable MethodNode find(
      CompiledClass caller, String owner, String name, String descriptor) {
    CompiledClass type = mayBeOne(name) ? caller.classPath.find(owner) : null;
    if (type == null || !type.hasAccessor(name + descriptor)) {
      return null;
    }
    MethodNode code = type.read(name, descriptor, ClassReader.SKIP_DEBUG);
    for (AbstractInsnNode insn : code.instructions) {
      // Those of other languages may do more than forward.
      if (insn instanceof LabelNode
          || (insn instanceof MethodInsnNode call && mayBeOne(call.name))) {
        return null;
      }
    }
    return code;
  }

  /** Rewrites a method of {@code caller}, and returns it. */
  static MethodNode inline(MethodNode code, CompiledClass caller) {
    int firstFree = code.maxLocals;
    int stack = code.maxStack;
    for (AbstractInsnNode insn = code.instructions.getFirst();
        insn != null;
        insn = insn.getNext()) {
      MethodNode accessor =
          insn instanceof MethodInsnNode call
              ? find(caller, call.owner, call.name, call.desc)
              : null;
      if (accessor != null) {
        AbstractInsnNode call = insn;
        code.instructions.insert(call, bodyOf(accessor, firstFree));
        insn = call.getNext();
        code.instructions.remove(call);
        code.maxLocals = Math.max(code.maxLocals, firstFree + accessor.maxLocals);
        code.maxStack = Math.max(code.maxStack, stack + accessor.maxStack);
      }
    }
    return code;
  }

  /**
   * Most accessors start by loading their parameters, which the caller has on the stack already.
   */
  private static InsnList bodyOf(MethodNode accessor, int firstFree) {
    InsnList body = accessor.instructions;
    body.remove(body.getLast());
    org.objectweb.asm.Type[] parameters = org.objectweb.asm.Type.getArgumentTypes(accessor.desc);
    int loads = 0;
    while (loads < body.size() && body.get(loads) instanceof VarInsnNode) {
      loads++;
    }
    if (loads == parameters.length) {
      for (int i = 0; i < loads; i++) {
        body.remove(body.getFirst());
      }
      return body;
    }
    for (AbstractInsnNode insn : body) {
      if (insn instanceof VarInsnNode load) {
        load.var += firstFree;
      }
    }
    int slot = firstFree;
    for (org.objectweb.asm.Type parameter : parameters) {
      body.insert(new VarInsnNode(parameter.getOpcode(Opcodes.ISTORE), slot));
      slot += parameter.getSize();
    }
    return body;
  }
}
