package dev.threadlint.checks.facts.classfile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Undoes what compilers make of {@code finally}, {@code synchronized} and try-with-resources. Each
 * becomes a handler that ends by throwing its exception on, and the code of the first and the last
 * is copied to every way out of the block. One copy stands for all, so that a statement is one
 * step.
 */
final class Handlers {
  private final MethodNode code;
  private final InsnList instructions;
  private final Map<AbstractInsnNode, AbstractInsnNode> originals = new HashMap<>();
  private final Set<LabelNode> implicit = new HashSet<>();
  private final Set<AbstractInsnNode> unwritten = new HashSet<>();
  private final List<int[]> finallyRanges = new ArrayList<>(0);

  Handlers(MethodNode code) {
    this.code = code;
    this.instructions = code.instructions;
    Set<LabelNode> seen = new HashSet<>();
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      boolean catchesAll = block.type == null || block.type.equals("java/lang/Throwable");
      if (catchesAll
          && seen.add(block.handler)
          && !readResource(block.handler)
          && block.type == null) {
        readFinally(block.handler);
      }
    }
  }

  /** The instruction that stands for all copies of this one. */
  AbstractInsnNode original(AbstractInsnNode insn) {
    AbstractInsnNode original = originals.isEmpty() ? null : originals.get(insn);
    return original == null ? insn : original(original);
  }

  /** Whether the compiler added an instruction, to pass an exception on. */
  boolean isUnwritten(AbstractInsnNode insn) {
    return !unwritten.isEmpty() && unwritten.contains(insn);
  }

  /** Whether an entry of the exception table stands for a {@code catch} clause. */
  boolean isClause(TryCatchBlockNode block) {
    return block.type != null && !implicit.contains(block.handler);
  }

  /** How many {@code finally} blocks an instruction is part of. */
  int finalliesAround(AbstractInsnNode insn) {
    int at = instructions.indexOf(insn);
    int count = 0;
    for (int[] range : finallyRanges) {
      count += range[0] <= at && at <= range[1] ? 1 : 0;
    }
    return count;
  }

  /** The entries of the exception table that cover an instruction, innermost first. */
  List<TryCatchBlockNode> around(AbstractInsnNode insn) {
    int at = instructions.indexOf(insn);
    List<TryCatchBlockNode> blocks = new ArrayList<>(0);
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      if (instructions.indexOf(block.start) <= at && at < instructions.indexOf(block.end)) {
        blocks.add(block);
      }
    }
    return blocks;
  }

  /** Whether an entry is the one that leaves a {@code synchronized} block on an exception. */
  static boolean exitsMonitor(TryCatchBlockNode block) {
    AbstractInsnNode insn = block.handler;
    while (insn != null && (insn.getOpcode() < 0 || insn instanceof VarInsnNode)) {
      insn = insn.getNext();
    }
    return block.type == null && insn != null && insn.getOpcode() == Opcodes.MONITOREXIT;
  }

  /** A resource's handlers do nothing but close it, add suppressed exceptions and throw. */
  private boolean readResource(LabelNode handler) {
    List<AbstractInsnNode> added = new ArrayList<>();
    MethodInsnNode close = null;
    int length = 0;
    for (AbstractInsnNode insn = handler; insn != null; insn = insn.getNext()) {
      length += insn.getOpcode() >= 0 ? 1 : 0;
      if (isClose(insn)) {
        close = (MethodInsnNode) insn;
      } else if (insn instanceof MethodInsnNode call && call.name.equals("addSuppressed")) {
        added.add(insn);
      } else if (insn.getOpcode() == Opcodes.ATHROW) {
        // Before javac 11, a first handler only notes the exception: "primary = t; throw t".
        if (added.isEmpty() && (close != null || length != 5)) {
          return false;
        }
        unwritten.addAll(added);
        unwritten.add(insn);
        implicit.add(handler);
        if (close != null) {
          mergeCloses(handler, close);
        }
        return true;
      } else if (insn.getOpcode() >= 0
          && !(insn instanceof VarInsnNode || insn instanceof JumpInsnNode)) {
        return false;
      }
    }
    return false;
  }

  private static boolean isClose(@Nullable AbstractInsnNode insn) {
    return insn instanceof MethodInsnNode call
        && call.name.equals("close")
        && call.getPrevious() instanceof VarInsnNode;
  }

  /** The last normal way out stands for all, as its line is the end of the block. */
  private void mergeCloses(LabelNode handler, MethodInsnNode inHandler) {
    List<AbstractInsnNode> closes = new ArrayList<>(List.of(inHandler));
    for (AbstractInsnNode insn : waysOut(handler)) {
      while (insn != null
          && (insn.getOpcode() < 0
              || insn.getOpcode() == Opcodes.ALOAD
              || insn.getOpcode() == Opcodes.IFNULL)) {
        insn = insn.getNext();
      }
      if (insn != null
          && isClose(insn)
          && ((VarInsnNode) insn.getPrevious()).var == ((VarInsnNode) inHandler.getPrevious()).var
          && !closes.contains(insn)) {
        closes.add(insn);
      }
    }
    for (AbstractInsnNode copy : closes.subList(0, closes.size() - 1)) {
      merge(copy, closes.get(closes.size() - 1));
    }
  }

  /** Two handlers may claim one instruction, which must not come to stand for itself. */
  private void merge(AbstractInsnNode copy, AbstractInsnNode kept) {
    AbstractInsnNode from = original(copy);
    AbstractInsnNode to = original(kept);
    if (!from.equals(to)) {
      originals.put(from, to);
    }
  }

  /** The handler's own copy stands for all, as it comes after the try block and its clauses. */
  private void readFinally(LabelNode handler) {
    List<AbstractInsnNode> block = finallyBlock(handler);
    if (block.isEmpty()) {
      return;
    }
    finallyRanges.add(
        new int[] {
          instructions.indexOf(block.get(0)), instructions.indexOf(block.get(block.size() - 1))
        });
    for (AbstractInsnNode start : waysOut(handler)) {
      List<AbstractInsnNode> copy = new ArrayList<>();
      for (AbstractInsnNode insn = counted(start);
          insn != null && copy.size() < block.size() && isAlike(insn, block.get(copy.size()));
          insn = counted(insn.getNext())) {
        copy.add(insn);
      }
      if (copy.size() == block.size() && !copy.get(0).equals(block.get(0))) {
        for (int i = 0; i < copy.size(); i++) {
          merge(copy.get(i), block.get(i));
        }
      }
    }
  }

  /** What a handler does between storing its exception and throwing it; nothing for a monitor's. */
  private List<AbstractInsnNode> finallyBlock(LabelNode handler) {
    List<AbstractInsnNode> block = new ArrayList<>();
    AbstractInsnNode store = counted(handler);
    int thrown =
        store instanceof VarInsnNode local && store.getOpcode() == Opcodes.ASTORE ? local.var : -1;
    int reach = 0;
    for (AbstractInsnNode insn = store == null ? null : store.getNext();
        insn != null;
        insn = insn.getNext()) {
      int opcode = insn.getOpcode();
      if (opcode == Opcodes.MONITOREXIT && block.size() <= 1) {
        unwritten.add(nextThrow(insn));
        return List.of();
      } else if (opcode == Opcodes.ALOAD && ((VarInsnNode) insn).var == thrown) {
        unwritten.add(nextThrow(insn));
        break;
      } else if (insn.equals(counted(insn))) {
        block.add(insn);
      }
      reach = Math.max(reach, furthestTarget(insn));
      // A block that always returns or throws has no code to throw the exception on.
      if (((opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) || opcode == Opcodes.ATHROW)
          && reach <= instructions.indexOf(insn)) {
        break;
      }
    }
    return block;
  }

  private int furthestTarget(AbstractInsnNode insn) {
    int furthest = 0;
    if (insn instanceof JumpInsnNode jump) {
      furthest = instructions.indexOf(jump.label);
    } else if (insn instanceof TableSwitchInsnNode table) {
      furthest = instructions.indexOf(table.dflt);
    } else if (insn instanceof LookupSwitchInsnNode lookup) {
      furthest = instructions.indexOf(lookup.dflt);
    } else if (insn instanceof LabelNode) {
      for (TryCatchBlockNode block : code.tryCatchBlocks) {
        furthest =
            block.start.equals(insn)
                ? Math.max(furthest, instructions.indexOf(block.handler))
                : furthest;
      }
    }
    return furthest;
  }

  private static AbstractInsnNode nextThrow(AbstractInsnNode from) {
    AbstractInsnNode insn = from;
    while (insn.getOpcode() != Opcodes.ATHROW && insn.getNext() != null) {
      insn = insn.getNext();
    }
    return insn;
  }

  /** A copy starts where a stretch that the handler covers ends, or where ecj jumps from there. */
  private List<AbstractInsnNode> waysOut(LabelNode handler) {
    List<AbstractInsnNode> starts = new ArrayList<>();
    for (TryCatchBlockNode block : code.tryCatchBlocks) {
      if (block.handler.equals(handler)) {
        starts.add(block.end);
        for (AbstractInsnNode near : Arrays.asList(block.end.getPrevious(), block.end.getNext())) {
          if (near != null && near.getOpcode() == Opcodes.GOTO) {
            starts.add(((JumpInsnNode) near).label);
          }
        }
      }
    }
    return starts;
  }

  /** The next instruction that every copy has. Compilers drop and join plain jumps. */
  private static @Nullable AbstractInsnNode counted(@Nullable AbstractInsnNode from) {
    AbstractInsnNode insn = from;
    while (insn != null && (insn.getOpcode() < 0 || insn.getOpcode() == Opcodes.GOTO)) {
      insn = insn.getNext();
    }
    return insn;
  }

  private static boolean isAlike(AbstractInsnNode one, AbstractInsnNode other) {
    if (one.getOpcode() != other.getOpcode()) {
      return false;
    } else if (one instanceof MethodInsnNode call) {
      return call.name.equals(((MethodInsnNode) other).name);
    }
    return !(one instanceof FieldInsnNode field) || field.name.equals(((FieldInsnNode) other).name);
  }
}
