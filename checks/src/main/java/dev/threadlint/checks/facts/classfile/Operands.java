package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Works out which values are on the stack at an instruction. */
final class Operands {
  private static final Set<String> BOXES =
      Set.of("java/lang/Integer", "java/lang/Long", "java/lang/Boolean");

  private final CompiledBody body;

  private final MethodNode code;
  private final @Nullable Value[] known;
  private @Nullable Frame<Origins.Made> @Nullable [] frames;

  Operands(CompiledBody body, MethodNode code) {
    this.body = body;

    this.code = code;
    this.known = new Value[code.instructions.size()];
  }

  /** Sets the value that an instruction makes. */
  void define(AbstractInsnNode insn, Value value) {
    known[code.instructions.indexOf(insn)] = value;
  }

  static boolean isBoxing(MethodInsnNode call) {
    return BOXES.contains(call.owner)
        && (call.name.equals("valueOf") ? call.desc.charAt(2) == ')' : call.name.endsWith("Value"));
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
    List<Value> stack = top(insn, insn.getOpcode() == Opcodes.PUTFIELD ? 2 : 1);
    Value place =
        insn instanceof FieldInsnNode field
            ? field(stack.size() == 2 ? stack.get(0) : null, field)
            : opaque(insn, "");
    return List.of(place, stack.get(stack.size() - 1));
  }

  private Value valueOf(Origins.Made source) {
    if (source.makers.size() == 1) {
      return valueOf(source.makers.get(0));
    }
    List<AbstractInsnNode> makers = new ArrayList<>(source.makers);
    makers.sort(Comparator.comparingInt(this::order));
    List<Value> options = new ArrayList<>();
    for (AbstractInsnNode maker : makers) {
      options.add(valueOf(maker));
    }
    return Value.either(options);
  }

  private int order(AbstractInsnNode insn) {
    return insn instanceof Origins.Incoming ? -1 : code.instructions.indexOf(insn);
  }

  private Value valueOf(AbstractInsnNode insn) {
    if (insn instanceof Origins.Incoming incoming) {
      return parameter(incoming);
    }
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
    } else if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      return new Value.Constant(((IntInsnNode) insn).operand);
    } else if (insn instanceof LdcInsnNode ldc) {
      return ldc.cst instanceof Type type
          ? new Value.ClassLiteral(type.getInternalName())
          : new Value.Constant(ldc.cst);
    } else if (insn instanceof FieldInsnNode field) {
      return field(opcode == Opcodes.GETFIELD ? top(insn, 1).get(0) : null, field);
    } else if (opcode == Opcodes.I2L || (insn instanceof MethodInsnNode call && isBoxing(call))) {
      return top(insn, 1).get(0);
    } else if (opcode == Opcodes.LCMP) {
      return new Value.Opaque(insn, "", top(insn, 2));
    } else if (opcode == Opcodes.AALOAD) {
      return element(insn);
    } else if (opcode == Opcodes.ANEWARRAY) {
      return opaque(insn, "[" + Type.getObjectType(((TypeInsnNode) insn).desc).getDescriptor());
    }
    return opaque(insn, "");
  }

  private Value element(AbstractInsnNode load) {
    List<Value> arrayAndIndex = top(load, 2);
    String array = arrayAndIndex.get(0).type();
    String type = array.startsWith("[") ? MemberReader.internalName(array.substring(1)) : "";
    return new Value.Opaque(load, type, arrayAndIndex);
  }

  private static Value field(@Nullable Value base, FieldInsnNode insn) {
    String type = MemberReader.internalName(insn.desc);
    return insn.name.startsWith("this$") && insn.getOpcode() == Opcodes.GETFIELD
        ? new Value.This(type, true)
        : new Value.Field(base, insn.owner, insn.name, type);
  }

  private Value parameter(Origins.Incoming incoming) {
    if (incoming.position < 0) {
      return opaque(incoming, incoming.type);
    }
    int captures = body.captures();
    if (incoming.position < captures) {
      return body.captured().get(incoming.position);
    }
    int receivers = body.isLambda() || (code.access & Opcodes.ACC_STATIC) != 0 ? 0 : 1;
    int index = incoming.position - captures - receivers;
    return index < 0
        ? new Value.This(body.type.name(), false)
        : new Value.Parameter(body, index, "parameter " + (index + 1), incoming.type);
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
}
