package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Reads the outline of every method of a class file, in one pass that keeps no instructions. */
final class OutlineReader extends ClassVisitor {
  private final CompiledClass owner;
  private final Map<String, Outline> outlines = new HashMap<>();
  private final Set<String> lambdas = new HashSet<>();
  private final IdentityHashMap<Outline, List<MethodRef>> handles = new IdentityHashMap<>();

  OutlineReader(CompiledClass owner, @Nullable ClassVisitor members) {
    super(Opcodes.ASM9, members);
    this.owner = owner;
  }

  /** The method that an {@code invokedynamic} makes a lambda of, or null if it makes none. */
  static @Nullable Handle lambdaTarget(Handle bootstrap, Object[] arguments) {
    return bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && arguments[1] instanceof Handle target
        ? target
        : null;
  }

  /** The outlines by name and descriptor, each with those of its lambdas. */
  Map<String, Outline> outlines() {
    for (Outline outline : List.copyOf(handles.keySet())) {
      takeInLambdas(outline);
    }
    return outlines;
  }

  private void takeInLambdas(Outline outline) {
    List<MethodRef> targets = handles.remove(outline);
    for (MethodRef target : targets == null ? List.<MethodRef>of() : targets) {
      String key = target.name() + target.descriptor();
      Outline lambda =
          target.owner().equals(owner.name()) && lambdas.contains(key) ? outlines.get(key) : null;
      if (lambda == null) {
        new CodeReader(outline, null)
            .visitMethodInsn(
                Opcodes.INVOKESTATIC, target.owner(), target.name(), target.descriptor(), false);
      } else {
        takeInLambdas(lambda);
        outline.addAll(lambda);
      }
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    Outline outline = new Outline();
    outlines.put(name + descriptor, outline);
    if (MemberReader.isLambda(access, name)) {
      lambdas.add(name + descriptor);
    }
    MethodVisitor declaration = super.visitMethod(access, name, descriptor, signature, exceptions);
    return new CodeReader(outline, declaration);
  }

  private final class CodeReader extends MethodVisitor {
    private final Outline outline;

    private final @Nullable MethodVisitor declaration;

    CodeReader(Outline outline, @Nullable MethodVisitor declaration) {
      super(Opcodes.ASM9);
      this.outline = outline;

      this.declaration = declaration;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      return declaration == null ? null : declaration.visitAnnotation(descriptor, visible);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String type, String name, String descriptor, boolean isInterface) {
      MethodNode accessor = Accessors.find(owner, type, name, descriptor);
      if (accessor != null) {
        accessor.instructions.accept(this);
      } else {
        outline.calls().add(new MethodRef(type, name, descriptor));
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
      boolean write = opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
      outline.fields().add(new Outline.FieldUse(type, name, write));
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      Handle target = lambdaTarget(bootstrap, arguments);
      if (target != null) {
        outline
            .lambdaTypes()
            .add(org.objectweb.asm.Type.getReturnType(descriptor).getInternalName());
        handles
            .computeIfAbsent(outline, key -> new ArrayList<>())
            .add(new MethodRef(target.getOwner(), target.getName(), target.getDesc()));
      }
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.MONITORENTER) {
        outline.addMonitor();
      }
    }

    @Override
    public void visitLabel(Label label) {
      label.info = label.info == null ? this : label.info;
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (equals(target.info)) {
        outline.addLoop();
      }
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
      if (type != null) {
        outline.caught().add(type);
      }
    }
  }
}
