package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method or lambda of a class file. Its instructions are read when a step is first asked for. */
final class CompiledBody extends Body {
  final CompiledClass type;
  private final @Nullable InvokeDynamicInsnNode maker;
  private @Nullable InstructionSteps read;
  private @Nullable DebugTables debug;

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
  public List<Step> reads() {
    return read().reads();
  }

  @Override
  public Flow flowWithReads() {
    return read().flowWithReads();
  }

  @Override
  protected String readReceiverType(Step step) {
    Variable local = step.variable(0);
    String cast = read().castOfReceiver(step);
    return cast != null
        ? cast
        : local != null
            ? MemberReader.internalName(local.signature())
            : step.operands().get(0).type();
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
  int captureCount() {
    return maker == null ? 0 : org.objectweb.asm.Type.getArgumentCount(maker.desc);
  }

  /** What a lambda captures, in its parent's terms. */
  List<Value> captured() {
    return outer().read().operands().top(Objects.requireNonNull(maker), captureCount());
  }

  private CompiledBody outer() {
    return (CompiledBody) Objects.requireNonNull(parent());
  }

  @Override
  public boolean isMethodReference() {
    return maker != null && isReference(maker);
  }

  @Override
  public List<Variable> captures() {
    return maker == null ? List.of() : outer().variablesOnStack(maker, captureCount());
  }

  @Override
  public int line() {
    return lineAt(read().code().instructions.getFirst());
  }

  @Override
  public @Nullable ClassInfo anonymousClass(Call creation) {
    String made = creation.target().owner();
    return creation.isNew() && Names.isAnonymous(made) ? type.classPath.find(made) : null;
  }

  @Override
  protected @Nullable Variable readVariable(Step step, int operand) {
    return variable(read().pusherOf(step, operand), step.operands().get(operand));
  }

  @Override
  protected String parameterName(int index) {
    MethodNode code = read().code();
    boolean instance = (code.access & Opcodes.ACC_STATIC) == 0;
    int position = isLambda() ? index + captureCount() - (instance ? 1 : 0) : index;
    int slot = instance ? 1 : 0;
    for (int i = 0; i < position; i++) {
      slot += org.objectweb.asm.Type.getArgumentTypes(code.desc)[i].getSize();
    }
    LocalVariableNode local =
        isMethodReference() ? null : debug().variableAt(code.instructions.getFirst(), slot);
    return local != null ? local.name : isMethodReference() ? "it" : "parameter " + (index + 1);
  }

  /** The locals among the top {@code count} values of the stack before an instruction. */
  List<Variable> variablesOnStack(AbstractInsnNode insn, int count) {
    List<Value> values = read().operands().top(insn, count);
    List<Variable> variables = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Variable variable = variable(read().operands().pusherOf(insn, count - i), values.get(i));
      if (variable != null) {
        variables.add(variable);
      }
    }
    return variables;
  }

  private @Nullable Variable variable(@Nullable AbstractInsnNode pusher, Value value) {
    if (pusher instanceof FieldInsnNode field && Captures.isCapture(field.name)) {
      String name = Captures.variableOf(field.name);
      return type.captures().stream()
          .filter(each -> each.name().equals(name))
          .findFirst()
          .orElse(new Variable(name, field.desc, value));
    }
    if (!(pusher instanceof VarInsnNode load)) {
      return null;
    }
    // A lambda's own tables have only the erased types of what it captures, or nothing at all.
    int slot = 0;
    for (int i = 0; maker != null && i < captureCount(); i++) {
      if (slot == load.var) {
        return outer()
            .variable(outer().read().operands().pusherOf(maker, captureCount() - i), value);
      }
      slot += org.objectweb.asm.Type.getArgumentTypes(maker.desc)[i].getSize();
    }
    LocalVariableNode local = isMethodReference() ? null : debug().variableAt(load, load.var);
    return local == null || local.name.equals("this")
        ? null
        : new Variable(local.name, local.signature != null ? local.signature : local.desc, value);
  }

  int lineAt(AbstractInsnNode insn) {
    return maker != null && isReference(maker) ? outer().lineAt(maker) : debug().lineAt(insn);
  }

  private DebugTables debug() {
    if (debug == null) {
      debug = new DebugTables(read().code().instructions, code(/* withDebug= */ true));
    }
    return debug;
  }

  InstructionSteps read() {
    if (read == null) {
      read = new InstructionSteps(this, code(/* withDebug= */ false));
    }
    return read;
  }

  private MethodNode code(boolean withDebug) {
    if (maker == null) {
      return type.code(method().name(), method().ref().descriptor(), withDebug);
    }
    Handle target = (Handle) maker.bsmArgs[1];
    return isReference(maker)
        ? Accessors.inline(Forwarder.to(target, maker.bsmArgs[0].toString().endsWith(")V")), type)
        : type.code(target.getName(), target.getDesc(), withDebug);
  }

  private boolean isReference(InvokeDynamicInsnNode insn) {
    Handle target = (Handle) insn.bsmArgs[1];
    return !target.getOwner().equals(type.name())
        || !type.hasLambda(target.getName() + target.getDesc())
        || target.getName().equals(outer().read().code().name);
  }
}
