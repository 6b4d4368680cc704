package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Reads;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Whether a method is within a few calls of one that has certain roles. It reads outlines alone, so
 * it is a cheap test of whether a closer look can find anything.
 */
public final class Nearby {
  private final Program program;
  private final Set<Role> roles;
  private final Predicate<MethodRef> enters;
  private final int forwarderSize;
  private final List<Map<MethodRef, Boolean>> byDepth = new ArrayList<>();

  /**
   * Makes an empty table.
   *
   * @param enters which methods are looked into
   * @param forwarderSize a method with more calls than this counts only if it has the role itself
   */
  public Nearby(
      Program program, Set<Role> roles, int depth, Predicate<MethodRef> enters, int forwarderSize) {
    this.program = program;
    this.roles = roles;
    this.enters = enters;
    this.forwarderSize = forwarderSize;
    for (int i = 0; i <= depth; i++) {
      byDepth.add(new HashMap<>());
    }
  }

  /** Whether the method has one of the roles, or soon calls one that has. */
  public boolean reaches(MethodRef ref) {
    return reaches(ref, byDepth.size() - 1);
  }

  private boolean reaches(MethodRef ref, int depth) {
    if (program.library().roles(ref).hasAny(roles)) {
      return true;
    }
    if (depth == 0 || ref.owner().startsWith("java/")) {
      return false;
    }
    program.reads().note(Reads.CODE, ref.owner());
    Boolean known = byDepth.get(depth).get(ref);
    if (known == null) {
      Reads.Reader reader = program.reads().begin(Reads.CODE, ref.owner());
      known = enters.test(ref) && callsOne(ref, depth);
      program.reads().resume(reader);
      byDepth.get(depth).put(ref, known);
    }
    return known;
  }

  private boolean callsOne(MethodRef ref, int depth) {
    for (MethodInfo method : Implementations.of(program).of(ref)) {
      List<MethodRef> calls = method.outline().calls();
      for (MethodRef call : calls) {
        if (reaches(call, calls.size() > forwarderSize ? 0 : depth - 1)) {
          return true;
        }
      }
    }
    return false;
  }
}
