package dev.threadlint.checks.facts.classfile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** The arrays that a method fills as it makes them: varargs, and {@code new T[] {a, b}}. */
final class ArrayLiterals {
  private final Map<AbstractInsnNode, List<AbstractInsnNode>> stores = new HashMap<>(0);
  private final Map<AbstractInsnNode, AbstractInsnNode> arrays = new HashMap<>(0);
  private final Deque<AbstractInsnNode> open = new ArrayDeque<>(1);

  private final Set<AbstractInsnNode> varargs = new HashSet<>(0);

  ArrayLiterals(InsnList instructions) {
    for (AbstractInsnNode insn = instructions.getFirst(); insn != null; insn = insn.getNext()) {
      if (insn.getOpcode() == Opcodes.ANEWARRAY) {
        begin(insn);
      } else if (insn.getOpcode() == Opcodes.AASTORE && !open.isEmpty()) {
        fill(open.element(), insn);
      }
    }
  }

  private void begin(AbstractInsnNode array) {
    boolean filled =
        array.getNext().getOpcode() == Opcodes.DUP && isIndexZero(array.getNext().getNext());
    if (filled || isIndexZero(array.getPrevious())) {
      stores.put(array, new ArrayList<>());
      arrays.put(array, array);
    }
    if (filled) {
      open.push(array);
    }
  }

  private static boolean isIndexZero(AbstractInsnNode insn) {
    return insn.getOpcode() == Opcodes.ICONST_0;
  }

  private void fill(AbstractInsnNode array, AbstractInsnNode store) {
    storesOf(array).add(store);
    arrays.put(store, array);
    if (store.getNext().getOpcode() != Opcodes.DUP) {
      open.pop();
      if (varargsOf(store.getNext()) != null) {
        varargs.addAll(storesOf(array));
      }
    }
  }

  /** Whether an {@code aastore} fills a literal. */
  boolean isFilledBy(AbstractInsnNode store) {
    return arrays.containsKey(store);
  }

  /** Whether an {@code aastore} only passes an argument. */
  boolean isVararg(AbstractInsnNode store) {
    return varargs.contains(store);
  }

  /** The stores that fill an array, in their order; none if it is no literal. */
  List<AbstractInsnNode> storesOf(AbstractInsnNode array) {
    return stores.getOrDefault(array, List.of());
  }

  /** The stores of the literal that is a call's last argument; null if there is none. */
  @Nullable List<AbstractInsnNode> varargsOf(AbstractInsnNode call) {
    AbstractInsnNode array = arrays.isEmpty() ? null : arrays.get(call.getPrevious());
    return array == null || !(call instanceof MethodInsnNode method) || method.desc.startsWith("()")
        ? null
        : stores.get(array);
  }
}
