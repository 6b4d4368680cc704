package dev.threadlint.checks.facts.classfile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Follows each value back through locals and casts to the instructions that made it. ASM's {@code
 * SourceInterpreter} does the like, but spends most of its time on comparing sets.
 */
final class Origins extends Interpreter<Origins.Made> {
  private static final Made UNSET = new Made(1, List.of());

  /**
   * One unknown value stands for any more: each new maker has the rest of the method read again.
   */
  private static final int MAX_MAKERS = 32;

  private final BasicInterpreter sizes = new BasicInterpreter();
  private final MethodNode code;

  /** By instruction, and after those by handler. */
  private final @Nullable Made[] made;

  private int parameters;

  /** A value on the stack or in a local; equal only to itself. */
  static final class Made implements org.objectweb.asm.tree.analysis.Value {
    final List<AbstractInsnNode> makers;
    private final int size;

    private Made(int size, List<AbstractInsnNode> makers) {
      this.size = size;
      this.makers = makers;
    }

    boolean includes(Made other) {
      for (int i = 0; i < other.makers.size(); i++) {
        if (!makers.contains(other.makers.get(i))) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int getSize() {
      return size;
    }
  }

  /** Stands for the source of a parameter, or with no position of an unknown value. */
  static final class Incoming extends LabelNode {
    final int position;
    final String type;
    @Nullable LabelNode handler;

    Incoming(int position, Type type) {
      this.position = position;
      this.type = type.getInternalName();
    }
  }

  Origins(MethodNode code) {
    super(Opcodes.ASM9);
    this.code = code;
    this.made = new Made[code.instructions.size() + code.tryCatchBlocks.size()];
  }

  @Override
  public @Nullable Made newValue(@Nullable Type type) {
    return Type.VOID_TYPE.equals(type) ? null : UNSET;
  }

  @Override
  public Made newParameterValue(boolean instanceMethod, int local, Type type) {
    return new Made(type.getSize(), List.of(new Incoming(parameters++, type)));
  }

  @Override
  public Made newExceptionValue(TryCatchBlockNode block, Frame<Made> frame, Type type) {
    int index = code.instructions.size() + code.tryCatchBlocks.indexOf(block);
    Made value = made[index];
    if (value == null) {
      Incoming exception = new Incoming(-1, type);
      exception.handler = block.handler;
      value = new Made(1, List.of(exception));
      made[index] = value;
    }
    return value;
  }

  @Override
  public Made newOperation(AbstractInsnNode insn) throws AnalyzerException {
    return madeBy(insn, sizes.newOperation(insn));
  }

  @Override
  public Made copyOperation(AbstractInsnNode insn, Made value) {
    return value;
  }

  @Override
  public Made unaryOperation(AbstractInsnNode insn, Made value) throws AnalyzerException {
    return insn.getOpcode() == Opcodes.CHECKCAST
        ? value
        : madeBy(insn, sizes.unaryOperation(insn, null));
  }

  @Override
  public Made binaryOperation(AbstractInsnNode insn, Made left, Made right)
      throws AnalyzerException {
    return madeBy(insn, sizes.binaryOperation(insn, null, null));
  }

  @Override
  public Made ternaryOperation(AbstractInsnNode insn, Made first, Made second, Made third) {
    return UNSET;
  }

  @Override
  public Made naryOperation(AbstractInsnNode insn, List<? extends Made> values)
      throws AnalyzerException {
    return madeBy(insn, sizes.naryOperation(insn, null));
  }

  @Override
  public void returnOperation(AbstractInsnNode insn, Made value, Made expected) {}

  /** A local that is unset on one path is not read until it is set again. */
  @Override
  public Made merge(Made known, Made other) {
    if (known.equals(other) || known.equals(UNSET)) {
      return known;
    } else if (other.equals(UNSET) || known.size != other.size) {
      return UNSET;
    } else if (known.makers.size() > MAX_MAKERS || known.includes(other)) {
      return known;
    }
    List<AbstractInsnNode> makers = new ArrayList<>(known.makers);
    for (AbstractInsnNode maker : other.makers) {
      if (!known.makers.contains(maker)) {
        makers.add(maker);
      }
    }
    if (makers.size() > MAX_MAKERS) {
      makers.subList(MAX_MAKERS, makers.size()).clear();
      makers.add(new Incoming(-1, Type.getType(Object.class)));
    }
    return new Made(known.size, makers);
  }

  private Made madeBy(AbstractInsnNode insn, @Nullable BasicValue kind) {
    if (kind == null) {
      return UNSET;
    }
    int index = code.instructions.indexOf(insn);
    Made value = made[index];
    if (value == null) {
      value = new Made(kind.getSize(), List.of(insn));
      made[index] = value;
    }
    return value;
  }
}
