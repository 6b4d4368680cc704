package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The locals that a local or anonymous class uses. The compiler adds a field {@code val$name} and a
 * last constructor parameter for each; this leads back from those to the variables.
 */
final class Captures {
  private static final String PREFIX = "val$";

  private final CompiledClass type;
  private @Nullable List<String> fields;
  private @Nullable Call creation;
  private boolean sought;

  Captures(CompiledClass type) {
    this.type = type;
  }

  static boolean isCapture(String fieldName) {
    return fieldName.startsWith(PREFIX);
  }

  /** The name of the variable that a field stands for. */
  static String variableOf(String fieldName) {
    return fieldName.substring(PREFIX.length());
  }

  /** How many of the last parameters of each constructor are captured locals. */
  int count() {
    return fields().size();
  }

  /** What a field holds, in the terms of the code around the class; null if that is not found. */
  @Nullable Value valueOf(String fieldName) {
    int position = fields().indexOf(fieldName);
    Call made = position < 0 ? null : creation();
    return made == null
        ? null
        : stepsOf(made).operands().top(instructionOf(made), count()).get(position);
  }

  List<Variable> variables() {
    Call made = count() == 0 ? null : creation();
    return made == null
        ? List.of()
        : ((CompiledBody) made.body()).variablesOnStack(instructionOf(made), count());
  }

  private static InstructionSteps stepsOf(Call call) {
    return ((CompiledBody) call.body()).read();
  }

  private static AbstractInsnNode instructionOf(Call call) {
    return (AbstractInsnNode) call.site().origin();
  }

  /** In the order of the parameters, which is the order in which a constructor stores them. */
  private List<String> fields() {
    if (fields == null) {
      SortedMap<Integer, String> bySlot = new TreeMap<>();
      boolean any =
          type.fields().stream().anyMatch(field -> field.isSynthetic() && isCapture(field.name()));
      for (MethodInfo constructor :
          any ? type.methods(MethodRef.CONSTRUCTOR) : List.<MethodInfo>of()) {
        if (bySlot.isEmpty()) {
          for (AbstractInsnNode insn :
              type.read(constructor.name(), constructor.ref().descriptor(), ClassReader.SKIP_DEBUG)
                  .instructions) {
            if (insn.getOpcode() == Opcodes.PUTFIELD
                && isCapture(((FieldInsnNode) insn).name)
                && insn.getPrevious() instanceof VarInsnNode load) {
              bySlot.put(load.var, ((FieldInsnNode) insn).name);
            }
          }
        }
      }
      fields = List.copyOf(bySlot.values());
    }
    return fields;
  }

  /** Every creation passes the same variables, so the first will do. */
  private @Nullable Call creation() {
    CompiledClass outer = sought ? null : type.enclosingClass();
    sought = true;
    for (MethodInfo method : outer == null ? List.<MethodInfo>of() : outer.methods()) {
      Body code =
          method.outline().calls().stream().anyMatch(this::isConstructor) ? method.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Call call : body.calls()) {
          if (creation == null && call.isNew() && isConstructor(call.target())) {
            creation = call;
          }
        }
      }
    }
    return creation;
  }

  private boolean isConstructor(MethodRef ref) {
    return ref.isConstructor() && ref.owner().equals(type.name());
  }
}
