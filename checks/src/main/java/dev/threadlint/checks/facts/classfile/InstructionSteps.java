package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Site;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Reads the steps of a method, or of a lambda, from its instructions. */
final class InstructionSteps {
  private final CompiledBody body;
  private final MethodNode code;
  private final Handlers handlers;
  private final ArrayLiterals literals;
  private final Operands operands;
  private final List<Step> steps = new ArrayList<>();
  private final List<Value.Lambda> lambdas = new ArrayList<>(0);
  private final @Nullable Step[] stepAt;
  private final Map<LabelNode, Step> monitorHandlers = new HashMap<>();
  private @Nullable List<Step> reads;

  InstructionSteps(CompiledBody body, MethodNode code) {
    this.body = body;
    this.code = code;
    this.stepAt = new Step[code.instructions.size()];
    this.handlers = new Handlers(code);
    this.literals = new ArrayLiterals(code.instructions);
    this.operands = new Operands(body, code, handlers, literals);
    read();
  }

  MethodNode code() {
    return code;
  }

  Operands operands() {
    return operands;
  }

  List<Value> operandsOf(Step step) {
    AbstractInsnNode insn = (AbstractInsnNode) step.site().origin();
    if (step.kind() == Step.Kind.READ) {
      return List.of(operands.valueOf(insn));
    }
    if (!(step instanceof Call call)) {
      return step.kind() == Step.Kind.WRITE ? operands.ofWrite(insn) : operands.top(insn, 1);
    }
    List<Value> values = operands.top(insn, stackSizeOf(call));
    values.subList(values.size() - capturesOf(call), values.size()).clear();
    List<AbstractInsnNode> varargs = literals.varargsOf(insn);
    if (varargs != null) {
      values.remove(values.size() - 1);
      for (AbstractInsnNode store : varargs) {
        values.addAll(operands.top(store, 1));
      }
    }
    return values;
  }

  /** The instruction that pushes an operand of a step, if one does it all. */
  @Nullable AbstractInsnNode pusherOf(Step step, int operand) {
    AbstractInsnNode insn = (AbstractInsnNode) step.site().origin();
    int size = step instanceof Call call ? stackSizeOf(call) : step.operands().size();
    List<AbstractInsnNode> varargs = literals.varargsOf(insn);
    return varargs != null && operand >= size - 1
        ? operands.pusherOf(varargs.get(operand - size + 1), 1)
        : operands.pusherOf(insn, size - operand);
  }

  private static int stackSizeOf(Call call) {
    return org.objectweb.asm.Type.getArgumentCount(call.target().descriptor())
        + (call.hasReceiver() ? 1 : 0);
  }

  private int capturesOf(Call call) {
    String owner = call.target().owner();
    CompiledClass local =
        call.target().isConstructor() && Names.isLocal(owner)
            ? body.type.classPath.find(owner)
            : null;
    return local == null
        ? 0
        : Math.min(
            local.captured().count(),
            org.objectweb.asm.Type.getArgumentCount(call.target().descriptor()));
  }

  List<Step> steps() {
    return steps;
  }

  List<Value.Lambda> lambdas() {
    return lambdas;
  }

  Flow flow() {
    return new InstructionFlow(body, code, stepAt, operands, handlers).flow();
  }

  List<Step> reads() {
    if (reads == null) {
      reads = new ArrayList<>();
      for (AbstractInsnNode insn : code.instructions) {
        if ((insn.getOpcode() == Opcodes.GETFIELD || insn.getOpcode() == Opcodes.GETSTATIC)
            && isDeclared(((FieldInsnNode) insn).name)
            && handlers.original(insn).equals(insn)) {
          reads.add(new Step(body, reads.size(), Step.Kind.READ, site(insn)));
        }
      }
    }
    return reads;
  }

  Flow flowWithReads() {
    @Nullable Step[] all = stepAt.clone();
    for (Step read : reads()) {
      all[indexOf((AbstractInsnNode) read.site().origin())] = read;
    }
    for (AbstractInsnNode insn : code.instructions) {
      all[indexOf(insn)] = all[indexOf(handlers.original(insn))];
    }
    return new InstructionFlow(body, code, all, operands, handlers).flow();
  }

  /** The type that a step's first operand is cast to, where it is made or where it is locked. */
  @Nullable String castOfReceiver(Step step) {
    AbstractInsnNode cast = ((AbstractInsnNode) step.site().origin()).getPrevious();
    while (cast != null
        && (cast.getOpcode() == Opcodes.ASTORE || cast.getOpcode() == Opcodes.DUP)) {
      cast = cast.getPrevious();
    }
    boolean last =
        step.operands().size() == 1 && cast != null && cast.getOpcode() == Opcodes.CHECKCAST;
    if (!last) {
      cast =
          step.operands().get(0) instanceof Value.Result made
                  && made.call().site().origin() instanceof AbstractInsnNode call
              ? call.getNext()
              : null;
    }
    return cast != null && cast.getOpcode() == Opcodes.CHECKCAST
        ? ((TypeInsnNode) cast).desc
        : null;
  }

  /** Whether a field is none of those that the compiler adds. */
  private static boolean isDeclared(String field) {
    return !Captures.isCapture(field)
        && !field.startsWith("this$")
        && !field.equals("$assertionsDisabled");
  }

  private void read() {
    Deque<TypeInsnNode> unconstructed = new ArrayDeque<>();
    List<AbstractInsnNode> copies = new ArrayList<>(0);
    Map<AbstractInsnNode, AbstractInsnNode> delayed =
        code.tryCatchBlocks.isEmpty() ? Map.of() : DelayedReturns.in(code);
    for (AbstractInsnNode insn = code.instructions.getFirst();
        insn != null;
        insn = insn.getNext()) {
      if (!handlers.original(insn).equals(insn)) {
        copies.add(insn);
      } else if (!delayed.isEmpty() && delayed.containsValue(insn)) {
        add(Step.Kind.RETURN, insn);
      } else if (!handlers.isUnwritten(insn) && (delayed.isEmpty() || !delayed.containsKey(insn))) {
        read(insn, unconstructed);
      }
    }
    for (AbstractInsnNode copy : copies) {
      stepAt[indexOf(copy)] = stepAt[indexOf(handlers.original(copy))];
    }
  }

  private void read(AbstractInsnNode insn, Deque<TypeInsnNode> unconstructed) {
    switch (insn.getOpcode()) {
      case Opcodes.NEW -> unconstructed.push((TypeInsnNode) insn);
      case Opcodes.INVOKEVIRTUAL,
          Opcodes.INVOKESPECIAL,
          Opcodes.INVOKESTATIC,
          Opcodes.INVOKEINTERFACE -> {
        MethodInsnNode call = (MethodInsnNode) insn;
        if (!Operands.isBoxing(call) && !isImplicitNullCheck(call)) {
          readCall(call, unconstructed);
        }
      }
      case Opcodes.INVOKEDYNAMIC -> readLambda((InvokeDynamicInsnNode) insn);
      case Opcodes.PUTFIELD, Opcodes.PUTSTATIC -> {
        if (isDeclared(((FieldInsnNode) insn).name)) {
          add(Step.Kind.WRITE, insn);
        }
      }

      case Opcodes.AASTORE -> {
        if (!literals.isFilledBy(insn)
            || !(literals.isVararg(insn) || insn.getPrevious() instanceof LdcInsnNode)) {
          add(Step.Kind.WRITE, insn);
        }
      }
      case Opcodes.IRETURN, Opcodes.LRETURN, Opcodes.FRETURN, Opcodes.DRETURN, Opcodes.ARETURN ->
          add(Step.Kind.RETURN, insn);
      case Opcodes.ATHROW -> add(Step.Kind.THROW, insn);
      case Opcodes.MONITORENTER -> noteHandler(add(Step.Kind.MONITOR, insn), insn);
      default -> {}
    }
  }

  /** javac's own check of the receiver in {@code x::method} and {@code x.new Inner()}. */
  private static boolean isImplicitNullCheck(MethodInsnNode call) {
    return (call.name.equals("requireNonNull") || call.name.equals("getClass"))
        && call.getPrevious() != null
        && call.getPrevious().getOpcode() == Opcodes.DUP
        && call.getNext().getOpcode() == Opcodes.POP;
  }

  private Step add(Step.Kind kind, AbstractInsnNode insn) {
    Step step = new Step(body, steps.size(), kind, site(insn));
    steps.add(step);
    stepAt[indexOf(insn)] = step;
    return step;
  }

  private void readCall(MethodInsnNode insn, Deque<TypeInsnNode> unconstructed) {
    MethodRef target = new MethodRef(insn.owner, insn.name, insn.desc);
    boolean creates =
        target.isConstructor()
            && !unconstructed.isEmpty()
            && unconstructed.element().desc.equals(insn.owner);
    // Before Java 11 a private method is called as super's are.
    boolean direct =
        insn.getOpcode() == Opcodes.INVOKESPECIAL
            && (target.isConstructor() || !insn.owner.equals(body.type.name()));
    Call.Dispatch dispatch =
        insn.getOpcode() == Opcodes.INVOKESTATIC
            ? Call.Dispatch.STATIC
            : creates ? Call.Dispatch.NEW : direct ? Call.Dispatch.DIRECT : Call.Dispatch.VIRTUAL;
    Call call = new Call(body, steps.size(), site(insn), target, dispatch);
    steps.add(call);
    stepAt[indexOf(insn)] = call;
    operands.define(creates ? unconstructed.pop() : insn, call.result());
  }

  private void readLambda(InvokeDynamicInsnNode insn) {
    if (OutlineReader.lambdaTarget(insn.bsm, insn.bsmArgs) == null) {
      return;
    }
    Body inner = new CompiledBody(body, insn);
    Value.Lambda lambda =
        new Value.Lambda(inner, org.objectweb.asm.Type.getReturnType(insn.desc).getInternalName());
    lambdas.add(lambda);
    operands.define(insn, lambda);
  }

  /** A monitor is held wherever the catch-all that starts right after its entry applies. */
  private void noteHandler(Step monitor, AbstractInsnNode enter) {
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      if (block.start.equals(enter.getNext()) && Handlers.exitsMonitor(block)) {
        monitorHandlers.put(block.handler, monitor);
      }
    }
  }

  private Site site(AbstractInsnNode insn) {
    if (code.tryCatchBlocks.isEmpty()) {
      return new Site(insn, List.of(), List.of(), 0);
    }
    List<Step> monitors = new ArrayList<>(0);
    List<String> caught = new ArrayList<>(0);
    for (TryCatchBlockNode block : handlers.around(insn)) {
      Step monitor = monitorHandlers.get(block.handler);
      if (handlers.isClause(block)) {
        caught.add(block.type);
      } else if (monitor != null && !monitors.contains(monitor)) {
        monitors.add(0, monitor);
      }
    }
    return new Site(insn, monitors, caught, handlers.finalliesAround(insn));
  }

  private int indexOf(AbstractInsnNode insn) {
    return code.instructions.indexOf(insn);
  }
}
