package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Value;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Works out which values are on the stack at an instruction. */
final class Operands {
  private static final Set<String> BOXES =
      Set.of(
          "java/lang/Integer",
          "java/lang/Long",
          "java/lang/Boolean",
          "java/lang/Double",
          "java/lang/Float",
          "java/lang/Short",
          "java/lang/Byte",
          "java/lang/Character");

  private final CompiledBody body;

  private final MethodNode code;
  private final Handlers handlers;
  private final ArrayLiterals literals;
  private final @Nullable Value[] known;
  private @Nullable Frame<Origins.Made> @Nullable [] frames;

  Operands(CompiledBody body, MethodNode code, Handlers handlers, ArrayLiterals literals) {
    this.handlers = handlers;
    this.literals = literals;
    this.body = body;

    this.code = code;
    this.known = new Value[code.instructions.size()];
  }

  /** Sets the value that an instruction makes. */
  void define(AbstractInsnNode insn, Value value) {
    known[code.instructions.indexOf(insn)] = value;
  }

  static boolean isBoxing(MethodInsnNode call) {
    return (call.name.equals("valueOf") ? call.desc.charAt(2) == ')' : call.name.endsWith("Value"))
        && BOXES.contains(call.owner);
  }

  /** The top {@code count} values before an instruction, the deepest first. */
  List<Value> top(AbstractInsnNode insn, int count) {
    Frame<Origins.Made> frame = count == 0 ? null : frame(insn);
    List<Value> values = new ArrayList<>(count);
    for (int depth = count; depth > 0; depth--) {
      values.add(
          frame == null ? opaque(insn, "") : valueOf(frame.getStack(frame.getStackSize() - depth)));
    }
    return values;
  }

  /** The place and the value of a store to a field or array. */
  List<Value> ofWrite(AbstractInsnNode insn) {
    if (insn instanceof FieldInsnNode field) {
      List<Value> stack = top(insn, insn.getOpcode() == Opcodes.PUTFIELD ? 2 : 1);
      return List.of(
          field(stack.size() == 2 ? stack.get(0) : null, field), stack.get(stack.size() - 1));
    }
    List<Value> stack = top(insn, 3);
    return List.of(
        literals.isFilledBy(insn) ? stack.get(0) : element(insn, stack.subList(0, 2)),
        stack.get(2));
  }

  /**
   * The load of a local, or of a captured one, that has pushed the value at a depth of the stack
   * before an instruction; null if the value was computed or cast.
   */
  @Nullable AbstractInsnNode pusherOf(AbstractInsnNode user, int depth) {
    Frame<Origins.Made> atUse = frame(user);
    int position = atUse == null ? -1 : atUse.getStackSize() - depth;
    for (AbstractInsnNode insn = user.getPrevious();
        atUse != null && insn != null;
        insn = insn.getPrevious()) {
      Frame<Origins.Made> before = frame(insn);
      if (before == null
          || before.getStackSize() <= position
          || !before.getStack(position).includes(atUse.getStack(position))) {
        boolean loads = insn instanceof VarInsnNode || insn instanceof FieldInsnNode;
        return loads && insn.getNext().getOpcode() != Opcodes.CHECKCAST ? insn : null;
      }
    }
    return null;
  }

  private Value valueOf(Origins.Made source) {
    if (source.makers.size() == 1) {
      return valueOf(source.makers.get(0));
    }
    List<AbstractInsnNode> makers = new ArrayList<>(source.makers);
    makers.sort(Comparator.comparingInt(this::order));
    List<Value> options = new ArrayList<>();
    for (int i = 0; i < makers.size(); i++) {
      boolean tested = i + 1 < makers.size() && isOutcome(makers.get(i), makers.get(i + 1));
      options.add(tested ? outcome(makers.get(i), makers.get(++i)) : valueOf(makers.get(i)));
    }
    return Value.either(options);
  }

  /**
   * A comparison becomes a value by jumps to {@code iconst_1; goto end; iconst_0; end:}. For a
   * negation, ecj swaps the two constants.
   */
  private static boolean isOutcome(AbstractInsnNode first, AbstractInsnNode second) {
    return ((first.getOpcode() == Opcodes.ICONST_1 && second.getOpcode() == Opcodes.ICONST_0)
            || (first.getOpcode() == Opcodes.ICONST_0 && second.getOpcode() == Opcodes.ICONST_1))
        && first.getNext().getOpcode() == Opcodes.GOTO
        && second.equals(first.getNext().getNext().getNext());
  }

  private Value outcome(AbstractInsnNode first, AbstractInsnNode second) {
    return new Value.Opaque(
        handlers.original(first),
        "Z",
        new LazyParts(
            () -> {
              List<Value> tested = new ArrayList<>();
              for (AbstractInsnNode insn = first; insn != null; insn = insn.getPrevious()) {
                if (insn instanceof JumpInsnNode jump
                    && jump.getOpcode() != Opcodes.GOTO
                    && (jump.label.equals(second.getPrevious())
                        || jump.label.equals(first.getPrevious()))) {
                  tested.addAll(0, top(jump, InstructionFlow.operandCount(jump)));
                }
              }
              return tested;
            }));
  }

  private int order(AbstractInsnNode insn) {
    return insn instanceof Origins.Incoming ? -1 : code.instructions.indexOf(insn);
  }

  /** The value that an instruction makes. */
  Value valueOf(AbstractInsnNode maker) {
    if (maker instanceof Origins.Incoming incoming) {
      return parameter(incoming);
    }
    AbstractInsnNode insn = handlers.original(maker);
    Value value = known[code.instructions.indexOf(insn)];
    if (value == null) {
      // Stands in for the value where a loop makes it from itself.
      define(insn, opaque(insn, ""));
      value = compute(insn);
      define(insn, value);
    }
    return value;
  }

  private Value compute(AbstractInsnNode insn) {
    int opcode = insn.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      return Value.Constant.NULL;
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return new Value.Constant(opcode - Opcodes.ICONST_0);
    } else if (opcode == Opcodes.LCONST_0 || opcode == Opcodes.LCONST_1) {
      return new Value.Constant((long) (opcode - Opcodes.LCONST_0));
    } else if (opcode >= Opcodes.FCONST_0 && opcode <= Opcodes.FCONST_2) {
      return new Value.Constant((float) (opcode - Opcodes.FCONST_0));
    } else if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
      return new Value.Constant((double) (opcode - Opcodes.DCONST_0));
    } else if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      return new Value.Constant(((IntInsnNode) insn).operand);
    } else if (insn instanceof LdcInsnNode ldc) {
      return ldc.cst instanceof Type type
          ? new Value.ClassLiteral(type.getInternalName())
          : new Value.Constant(ldc.cst);
    } else if (insn instanceof FieldInsnNode field) {
      return field(opcode == Opcodes.GETFIELD ? top(insn, 1).get(0) : null, field);
    } else if ((opcode >= Opcodes.I2L && opcode <= Opcodes.I2S)
        || (insn instanceof MethodInsnNode call && isBoxing(call))) {
      return top(insn, 1).get(0);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      return element(insn, top(insn, 2));
    } else if (opcode == Opcodes.ANEWARRAY) {
      List<Value> elements = new ArrayList<>();
      literals.storesOf(insn).forEach(store -> elements.addAll(top(store, 1)));
      return new Value.Opaque(
          insn, "[" + Type.getObjectType(((TypeInsnNode) insn).desc).getDescriptor(), elements);
    } else if (opcode == Opcodes.NEWARRAY) {
      int element = ((IntInsnNode) insn).operand - Opcodes.T_BOOLEAN;
      return computed(insn, "[" + "ZCFDBSIJ".charAt(element), "", 1);
    } else if (insn instanceof InvokeDynamicInsnNode dynamic) {
      if (dynamic.name.equals("makeConcatWithConstants")) {
        return new Value.Opaque(insn, "java/lang/String", new LazyParts(() -> joined(dynamic)));
      }
      return computed(
          insn,
          Type.getReturnType(dynamic.desc).getInternalName(),
          "",
          Type.getArgumentCount(dynamic.desc));
    }
    return arithmetic(insn);
  }

  /** The parts of {@code "id-" + id}, whose literals a class file has in a recipe. */
  private List<Value> joined(InvokeDynamicInsnNode concat) {
    List<Value> parts = new ArrayList<>(top(concat, Type.getArgumentCount(concat.desc)));
    String recipe = (String) concat.bsmArgs[0];
    for (int from = 0, position = 0; from < recipe.length(); position++) {
      int operand = recipe.indexOf(1, from);
      int to = operand < 0 ? recipe.length() : operand;
      if (to > from) {
        parts.add(position++, new Value.Constant(recipe.substring(from, to)));
      }
      from = to + 1;
    }
    return parts;
  }

  private Value arithmetic(AbstractInsnNode insn) {
    int opcode = insn.getOpcode();
    if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
      int offset = opcode - Opcodes.IADD;
      return computed(
          insn,
          String.valueOf("IJFD".charAt(offset % 4)),
          String.valueOf("+-*/%-".charAt(offset / 4)),
          opcode < Opcodes.INEG ? 2 : 1);
    } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
      int offset = opcode - Opcodes.ISHL;
      return computed(
          insn,
          offset % 2 == 0 ? "I" : "J",
          List.of("<<", ">>", ">>>", "&", "|", "^").get(offset / 2),
          2);
    } else if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
      return computed(insn, "I", "<=>", 2);
    } else if (opcode == Opcodes.ARRAYLENGTH) {
      return computed(insn, "I", ".length", 1);
    }
    return opcode == Opcodes.INSTANCEOF ? computed(insn, "Z", "", 1) : opaque(insn, "");
  }

  private Value computed(AbstractInsnNode insn, String type, String operator, int operands) {
    return new Value.Opaque(insn, type, operator, new LazyParts(() -> top(insn, operands)));
  }

  private static Value element(AbstractInsnNode access, List<Value> arrayAndIndex) {
    String array = arrayAndIndex.get(0).type();
    String type = array.startsWith("[") ? MemberReader.internalName(array.substring(1)) : "";
    return new Value.Opaque(access, type, "[]", arrayAndIndex);
  }

  private Value field(@Nullable Value base, FieldInsnNode insn) {
    String type = MemberReader.internalName(insn.desc);
    if (base != null && insn.name.startsWith("this$")) {
      return new Value.This(type, true);
    }
    CompiledClass local =
        base != null && Captures.isCapture(insn.name) ? body.type.classPath.find(insn.owner) : null;
    Value captured = local == null ? null : local.captured().valueOf(insn.name);
    return captured != null ? captured : new Value.Field(base, insn.owner, insn.name, type);
  }

  private Value parameter(Origins.Incoming incoming) {
    if (incoming.position < 0) {
      AbstractInsnNode clause = incoming.handler == null ? null : incoming.handler.getNext();
      return opaque(clause == null ? incoming : handlers.original(clause), incoming.type);
    }
    int captures = body.captureCount();
    if (incoming.position < captures) {
      return body.captured().get(incoming.position);
    }
    int receivers = body.isLambda() || (code.access & Opcodes.ACC_STATIC) != 0 ? 0 : 1;
    int index = incoming.position - captures - receivers;
    return index < 0
        ? new Value.This(body.type.name(), false)
        : new Value.Parameter(body, index, incoming.type);
  }

  private static Value opaque(AbstractInsnNode insn, String type) {
    return new Value.Opaque(insn, type, List.of());
  }

  private @Nullable Frame<Origins.Made> frame(AbstractInsnNode insn) {
    if (frames == null) {
      try {
        frames = new FrameAnalyzer(code).analyze(body.type.name(), code);
      } catch (AnalyzerException e) {
        throw new UnreadableClassException(body.type.name() + "." + code.name, e);
      }
    }
    return frames[code.instructions.indexOf(insn)];
  }

  /** A long computation would else be followed back to its start, on the stack, for nothing. */
  private static final class LazyParts extends AbstractList<Value> {
    private final Supplier<List<Value>> reader;
    private @Nullable List<Value> parts;

    LazyParts(Supplier<List<Value>> reader) {
      this.reader = reader;
    }

    private List<Value> parts() {
      if (parts == null) {
        parts = reader.get();
      }
      return parts;
    }

    @Override
    public Value get(int index) {
      return parts().get(index);
    }

    @Override
    public int size() {
      return parts().size();
    }
  }
}
