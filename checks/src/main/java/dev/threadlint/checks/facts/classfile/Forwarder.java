package dev.threadlint.checks.facts.classfile;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Writes the lambda that a method reference stands for. */
final class Forwarder {
  private Forwarder() {}

  /** A static method that passes its parameters, the receiver first, on to {@code target}. */
  static MethodNode to(Handle target, boolean dropsResult) {
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.INVOKEVIRTUAL;
        };
    boolean creates = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (opcode != Opcodes.INVOKESTATIC && !creates) {
      parameters.add(0, owner);
    }
    Type result = creates ? owner : Type.getReturnType(target.getDesc());
    String descriptor =
        Type.getMethodDescriptor(
            dropsResult ? Type.VOID_TYPE : result, parameters.toArray(new Type[0]));
    MethodNode code = new MethodNode(Opcodes.ACC_STATIC, "reference", descriptor, null, null);

    if (creates) {
      code.visitTypeInsn(Opcodes.NEW, target.getOwner());
      code.visitInsn(Opcodes.DUP);
    }
    int slot = 0;
    for (Type parameter : parameters) {
      code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), false);
    code.visitInsn(dropsResult ? Opcodes.RETURN : result.getOpcode(Opcodes.IRETURN));
    code.visitMaxs(slot + 2, slot);
    return code;
  }
}
