package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Site;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Reads the steps of a method, or of a lambda, from its instructions. */
final class InstructionSteps {
  private final CompiledBody body;
  private final MethodNode code;
  private final Operands operands;
  private final List<Step> steps = new ArrayList<>();
  private final List<Value.Lambda> lambdas = new ArrayList<>(0);
  private final @Nullable Step[] stepAt;
  private final Map<LabelNode, Step> monitorHandlers = new HashMap<>();
  private final BitSet inFinally = new BitSet();

  InstructionSteps(CompiledBody body, MethodNode code) {
    this.body = body;
    this.code = code;
    this.stepAt = new Step[code.instructions.size()];
    this.operands = new Operands(body, code);
    findFinallyBlocks();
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
    if (step instanceof Call call) {
      int arguments = org.objectweb.asm.Type.getArgumentCount(call.target().descriptor());
      return operands.top(insn, arguments + (call.hasReceiver() ? 1 : 0));
    }
    return step.kind() == Step.Kind.WRITE ? operands.ofWrite(insn) : operands.top(insn, 1);
  }

  List<Step> steps() {
    return steps;
  }

  List<Value.Lambda> lambdas() {
    return lambdas;
  }

  Flow flow() {
    return new InstructionFlow(code, stepAt, operands).flow();
  }

  private void read() {

    Deque<TypeInsnNode> unconstructed = new ArrayDeque<>();
    for (AbstractInsnNode insn = code.instructions.getFirst();
        insn != null;
        insn = insn.getNext()) {
      int opcode = insn.getOpcode();
      if (opcode == Opcodes.NEW) {
        unconstructed.push((TypeInsnNode) insn);
      } else if (insn instanceof MethodInsnNode call) {
        if (!Operands.isBoxing(call) && !isImplicitNullCheck(call)) {
          readCall(call, unconstructed);
        }
      } else if (insn instanceof InvokeDynamicInsnNode dynamic) {
        readLambda(dynamic);
      } else if (opcode == Opcodes.PUTFIELD
          || opcode == Opcodes.PUTSTATIC
          || opcode == Opcodes.AASTORE) {
        add(Step.Kind.WRITE, insn);
      } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
        add(Step.Kind.RETURN, insn);
      } else if (opcode == Opcodes.ATHROW) {
        add(Step.Kind.THROW, insn);
      } else if (opcode == Opcodes.MONITORENTER) {
        noteHandler(add(Step.Kind.MONITOR, insn), insn);
      }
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
      if (block.type == null
          && block.start.equals(enter.getNext())
          && exitsMonitor(block.handler)) {
        monitorHandlers.put(block.handler, monitor);
      }
    }
  }

  private static boolean exitsMonitor(LabelNode handler) {
    AbstractInsnNode insn = handler;
    while (insn != null && (insn.getOpcode() < 0 || insn instanceof VarInsnNode)) {
      insn = insn.getNext();
    }
    return insn != null && insn.getOpcode() == Opcodes.MONITOREXIT;
  }

  private Site site(AbstractInsnNode insn) {
    if (code.tryCatchBlocks.isEmpty()) {
      return new Site(insn, List.of(), List.of(), false);
    }
    List<Step> monitors = new ArrayList<>(0);
    List<String> caught = new ArrayList<>(0);
    for (TryCatchBlockNode block : InstructionFlow.handlersOf(code, insn)) {
      Step monitor = monitorHandlers.get(block.handler);
      if (block.type != null) {
        caught.add(block.type);
      } else if (monitor != null && !monitors.contains(monitor)) {
        monitors.add(0, monitor);
      }
    }
    return new Site(insn, monitors, caught, inFinally.get(indexOf(insn)));
  }

  /**
   * A finally block is copied into a catch-all handler, and into each gap between the stretches
   * that the handler covers.
   */
  private void findFinallyBlocks() {
    Map<LabelNode, BitSet> covered = new HashMap<>();
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      if (block.type == null && !exitsMonitor(block.handler)) {
        covered
            .computeIfAbsent(block.handler, key -> new BitSet())
            .set(indexOf(block.start), indexOf(block.end));
      }
    }
    for (Map.Entry<LabelNode, BitSet> entry : covered.entrySet()) {
      BitSet tried = entry.getValue();
      int handler = indexOf(entry.getKey());
      for (int i = tried.nextSetBit(0); i >= 0 && i < handler; i++) {
        // A gap also holds the return that the copy delays.
        int opcode = code.instructions.get(i).getOpcode();
        if (!tried.get(i) && (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN)) {
          inFinally.set(i);
        }
      }
      inFinally.set(handler, endOf(entry.getKey()));
    }
  }

  /** Where a catch-all handler takes up its exception again, to throw it. */
  private int endOf(LabelNode handler) {
    int thrown = -1;
    for (AbstractInsnNode insn = handler; insn != null; insn = insn.getNext()) {
      if (insn instanceof VarInsnNode local && thrown < 0) {
        thrown = local.var;
      } else if (insn instanceof VarInsnNode local && local.var == thrown) {
        return indexOf(insn);
      }
    }
    return code.instructions.size();
  }

  private int indexOf(AbstractInsnNode insn) {
    return code.instructions.indexOf(insn);
  }
}
