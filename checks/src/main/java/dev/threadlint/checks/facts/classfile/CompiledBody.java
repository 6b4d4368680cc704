package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method or lambda of a class file. Its instructions are read when a step is first asked for. */
final class CompiledBody extends Body {
  final CompiledClass type;
  private final @Nullable InvokeDynamicInsnNode maker;
  private @Nullable InstructionSteps read;
  private int @Nullable [] lines;

  /** The body of a method. */
  CompiledBody(MethodInfo method, CompiledClass type) {
    super(method, null);
    this.type = type;
    this.maker = null;
  }

  /** The lambda or method reference that an instruction of {@code parent} makes. */
  CompiledBody(CompiledBody parent, InvokeDynamicInsnNode maker) {
    super(parent.method(), parent);
    this.type = parent.type;
    this.maker = maker;
  }

  @Override
  public List<Step> steps() {
    return read().steps();
  }

  @Override
  public List<Value.Lambda> lambdas() {
    return read().lambdas();
  }

  @Override
  protected Flow readFlow() {
    return read().flow();
  }

  @Override
  protected List<Value> readOperands(Step step) {
    return read().operandsOf(step);
  }

  @Override
  protected int readLine(Step step) {
    return lineAt((AbstractInsnNode) step.site().origin());
  }

  /** How many of a lambda's first locals hold what it captures. */
  int captures() {
    return maker == null ? 0 : org.objectweb.asm.Type.getArgumentCount(maker.desc);
  }

  /** What a lambda captures, in its parent's terms. */
  List<Value> captured() {
    return outer().read().operands().top(Objects.requireNonNull(maker), captures());
  }

  private CompiledBody outer() {
    return (CompiledBody) Objects.requireNonNull(parent());
  }

  /** Line numbers would be a third of the nodes and few are ever needed, so they are read apart. */
  private int lineAt(AbstractInsnNode insn) {
    if (maker != null && isReference(maker)) {
      return outer().lineAt(maker);
    }
    InsnList bare = read().code().instructions;
    if (lines == null) {
      lines = new int[bare.size()];
      int line = 0;
      AbstractInsnNode twin = bare.getFirst();
      for (AbstractInsnNode each : code(/* withLines= */ true).instructions) {
        if (each instanceof LineNumberNode number) {
          line = number.line;
        } else if (each.getOpcode() >= 0) {
          while (twin.getOpcode() < 0) {
            twin = twin.getNext();
          }
          lines[bare.indexOf(twin)] = line;
          twin = twin.getNext();
        }
      }
    }
    return lines[bare.indexOf(insn)];
  }

  private InstructionSteps read() {
    if (read == null) {
      read = new InstructionSteps(this, code(/* withLines= */ false));
    }
    return read;
  }

  private MethodNode code(boolean withLines) {
    if (maker == null) {
      return type.code(method().name(), method().ref().descriptor(), withLines);
    }
    Handle target = (Handle) maker.bsmArgs[1];
    return isReference(maker)
        ? Forwarder.to(target, maker.bsmArgs[0].toString().endsWith(")V"))
        : type.code(target.getName(), target.getDesc(), withLines);
  }

  private boolean isReference(InvokeDynamicInsnNode insn) {
    Handle target = (Handle) insn.bsmArgs[1];
    return !target.getOwner().equals(type.name())
        || !type.hasLambda(target.getName() + target.getDesc())
        || target.getName().equals(outer().read().code().name);
  }
}
