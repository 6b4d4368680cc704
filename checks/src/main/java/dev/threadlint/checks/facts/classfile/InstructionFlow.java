package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Turns the jumps and exception table of a method into a {@link Flow}. */
final class InstructionFlow {
  private static final Set<String> EXCEPTIONS =
      Set.of("java/lang/Throwable", "java/lang/Exception", "java/lang/RuntimeException");
  private static final Set<String> ERRORS = Set.of("java/lang/Throwable", "java/lang/Error");

  private final CompiledBody body;
  private final MethodNode code;
  private final Handlers handlers;
  private final @Nullable Step[] steps;
  private final Operands operands;
  private final Flow flow = new Flow();
  private final Flow.@Nullable Node[] nodes;

  InstructionFlow(
      CompiledBody body,
      MethodNode code,
      @Nullable Step[] steps,
      Operands operands,
      Handlers handlers) {
    this.body = body;
    this.handlers = handlers;
    this.code = code;
    this.steps = steps;
    this.nodes = new Flow.Node[steps.length];
    this.operands = operands;
  }

  Flow flow() {
    flow.entry().next.add(node(code.instructions.getFirst()));
    for (AbstractInsnNode insn : code.instructions) {
      if (matters(insn)) {
        link(insn, node(insn));
      }
    }
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      markClause(block, node(block.handler));
    }
    return flow;
  }

  /** A handler starts by storing or dropping its exception. */
  private void markClause(TryCatchBlockNode block, Flow.Node start) {
    if (handlers.isClause(block) && start.truth != null) {
      if (start.catches == null) {
        start.catches =
            new Flow.Catch(
                new ArrayList<>(), start.truth.value(), () -> body.lineAt(block.handler));
      }
      if (!start.catches.types().contains(block.type)) {
        start.catches.types().add(block.type);
      }
    }
  }

  private boolean matters(AbstractInsnNode insn) {
    return steps[code.instructions.indexOf(insn)] != null
        || insn instanceof JumpInsnNode
        || insn instanceof TableSwitchInsnNode
        || insn instanceof LookupSwitchInsnNode
        || insn.getOpcode() == Opcodes.RETURN
        || DelayedReturns.returnsValue(insn)
        || insn.getOpcode() == Opcodes.ATHROW
        || userOfOutcome(insn) != null
        || dropsException(insn)
        || insn instanceof IincInsnNode
        || isStore(insn);
  }

  /**
   * The store or return that takes a constant which one side of a condition gives, as in {@code
   * held = a && lock.tryLock()}. Each side gets a node of its own for it, which keeps the paths
   * apart.
   */
  private static @Nullable AbstractInsnNode userOfOutcome(AbstractInsnNode insn) {
    if (insn.getOpcode() != Opcodes.ICONST_0 && insn.getOpcode() != Opcodes.ICONST_1) {
      return null;
    }
    AbstractInsnNode next = insn.getNext();
    AbstractInsnNode join = next.getOpcode() == Opcodes.GOTO ? ((JumpInsnNode) next).label : next;
    AbstractInsnNode user = join instanceof LabelNode ? join.getNext() : null;
    return user != null
            && (user.getOpcode() == Opcodes.ISTORE || user.getOpcode() == Opcodes.IRETURN)
        ? user
        : null;
  }

  /** How many values a conditional jump tests. */
  static int operandCount(JumpInsnNode jump) {
    int opcode = jump.getOpcode();
    return opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE
        ? 2
        : opcode == Opcodes.JSR ? 0 : 1;
  }

  /** ecj starts a clause that does not use its exception by dropping it. */
  private boolean dropsException(AbstractInsnNode insn) {
    return insn.getOpcode() == Opcodes.POP
        && code.tryCatchBlocks.stream().anyMatch(block -> block.handler.equals(insn.getPrevious()));
  }

  static boolean isStore(AbstractInsnNode insn) {
    return insn.getOpcode() >= Opcodes.ISTORE && insn.getOpcode() <= Opcodes.ASTORE;
  }

  /** The node of the first instruction from here on that has one. */
  private Flow.Node node(@Nullable AbstractInsnNode from) {
    AbstractInsnNode insn = from;
    while (insn != null && !matters(insn)) {
      insn = insn.getNext();
    }
    if (insn == null) {
      return flow.exit();
    }
    int index = code.instructions.indexOf(insn);
    Flow.Node node = nodes[index];
    if (node == null) {
      node = flow.add();
      nodes[index] = node;
    }
    return node;
  }

  private void link(AbstractInsnNode insn, Flow.Node node) {
    int opcode = insn.getOpcode();
    AbstractInsnNode user = userOfOutcome(insn);
    if (user != null) {
      link(user, node);
      node.truth = new Flow.Truth(new Value.Constant(opcode - Opcodes.ICONST_0), null, false);
      return;
    }
    node.step = steps[code.instructions.indexOf(insn)];
    if (opcode == Opcodes.ATHROW && node.step == null) {
      // The end of a finally block, from where the exception travels on.
      linkHandlers(insn, node.next, EXCEPTIONS, false);
    } else if (node.step instanceof Call || opcode == Opcodes.ATHROW) {
      linkHandlers(insn, node.onException, EXCEPTIONS, false);
      linkHandlers(insn, node.onError, ERRORS, true);
    }
    if (insn instanceof JumpInsnNode jump) {
      linkJump(jump, node);
    } else if (insn instanceof TableSwitchInsnNode table) {
      linkSwitch(table.labels, table.dflt, node);
    } else if (insn instanceof LookupSwitchInsnNode lookup) {
      linkSwitch(lookup.labels, lookup.dflt, node);
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      node.truth = opcode == Opcodes.RETURN ? null : truth(insn);
      node.next.add(flow.exit());
    } else if (opcode != Opcodes.ATHROW) {
      if (isStore(insn)) {
        node.assigned = ((VarInsnNode) insn).var;
        node.truth = truth(insn);
      } else if (opcode == Opcodes.POP
          || (node.step != null && node.step.kind() == Step.Kind.RETURN)) {
        node.truth = truth(insn);
      } else if (insn instanceof IincInsnNode increment) {
        node.assigned = increment.var;
        node.truth = new Flow.Truth(new Value.Opaque(insn, "I", List.of()), null, false);
      }
      node.next.add(node(insn.getNext()));
    }
  }

  private void linkSwitch(List<LabelNode> cases, LabelNode otherwise, Flow.Node node) {
    for (LabelNode label : cases) {
      node.next.add(node(label));
    }
    if (!isNoMatch(otherwise)) {
      node.next.add(node(otherwise));
    }
  }

  /**
   * The default that the compiler gives an exhaustive switch, for classes that have since changed.
   */
  private static boolean isNoMatch(LabelNode otherwise) {
    return otherwise.getNext() instanceof TypeInsnNode made
        && (made.desc.equals("java/lang/MatchException")
            || made.desc.equals("java/lang/IncompatibleClassChangeError"));
  }

  private void linkJump(JumpInsnNode jump, Flow.Node node) {
    int opcode = jump.getOpcode();
    node.next.add(node(jump.label));
    // Assertions are taken to be off, as they are in a tree's graph.
    if (opcode == Opcodes.GOTO
        || (jump.getPrevious() instanceof FieldInsnNode flag
            && flag.name.equals("$assertionsDisabled"))) {
      return;
    }
    node.next.add(node(jump.getNext()));
    boolean jumpsIfTrue =
        opcode == Opcodes.IFNE || opcode == Opcodes.IFNONNULL || opcode == Opcodes.IFGT;
    boolean jumpsIfFalse =
        opcode == Opcodes.IFEQ || opcode == Opcodes.IFNULL || opcode == Opcodes.IFLE;
    node.test = true;
    if (jumpsIfTrue || jumpsIfFalse) {
      node.truth = jumpsIfTrue ? truth(jump) : truth(jump).not();
    } else {
      node.truth = comparison(jump);
    }
  }

  /** When a jump that compares is taken. {@code null == x} and {@code x == true} are tests of x. */
  private Flow.Truth comparison(JumpInsnNode jump) {
    int opcode = jump.getOpcode();
    List<Value> parts = operands.top(jump, operandCount(jump));
    boolean ifEqual = opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ICMPEQ;
    if (ifEqual || opcode == Opcodes.IF_ACMPNE || opcode == Opcodes.IF_ICMPNE) {
      boolean flipped = jump.getPrevious().getOpcode() != Opcodes.ICONST_1;
      if (parts.get(flipped ? 0 : 1) instanceof Value.Constant literal
          && (!literal.truthy() || parts.get(flipped ? 1 : 0).type().equals("Z"))) {
        Flow.Truth tested = truth(flipped ? jump : jump.getPrevious());
        return ifEqual == literal.truthy() ? tested : tested.not();
      }
    }
    // The opcodes come in pairs, of a test and its opposite: ==, <, >, and == for references.
    int offset = opcode - Opcodes.IFEQ;
    String operator = opcode == Opcodes.JSR ? "" : List.of("==", "<", ">").get(offset / 2 % 3);
    return new Flow.Truth(
        new Value.Opaque(handlers.original(jump), "Z", operator, parts), null, offset % 2 == 1);
  }

  /** What is on top of the stack before an instruction. */
  private Flow.Truth truth(AbstractInsnNode insn) {
    AbstractInsnNode before = insn.getPrevious();
    if (before != null
        && before.getOpcode() == Opcodes.LCMP
        && before.getPrevious().getOpcode() == Opcodes.LCONST_0) {
      return truth(before.getPrevious());
    }
    Object local = before instanceof VarInsnNode load && !isStore(load) ? load.var : null;
    return new Flow.Truth(operands.top(insn, 1).get(0), local, false);
  }

  private void linkHandlers(
      AbstractInsnNode insn, List<Flow.Node> edges, Set<String> catchAll, boolean onlyCatchAll) {
    for (TryCatchBlockNode block : handlers.around(insn)) {
      if (Handlers.exitsMonitor(block)) {
        continue;
      }
      boolean all = block.type == null || catchAll.contains(block.type);
      if (all || !onlyCatchAll) {
        edges.add(node(block.handler));
      }
      if (all) {
        return;
      }
    }
    edges.add(flow.failure());
  }
}
