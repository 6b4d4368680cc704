package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a method's real implementation from the stand-ins beside it, which do nothing. */
public final class NullObjects {
  /** A method with more implementations is a hook, and most classes leave it empty. */
  private static final int MAX_IMPLEMENTATIONS = 8;

  private NullObjects() {}

  /**
   * The one of several implementations that does anything, if that takes a lock itself; or null. It
   * reads outlines alone.
   */
  public static @Nullable MethodInfo realOf(Program program, MethodRef ref) {
    List<MethodInfo> methods =
        program.inModule(ref.owner()) ? Implementations.of(program).of(ref) : List.of();
    if (methods.size() < 2 || methods.size() > MAX_IMPLEMENTATIONS) {
      return null;
    }
    MethodInfo real = null;
    for (MethodInfo method : methods) {
      if (!isIdle(method)) {
        if (real != null) {
          return null;
        }
        real = method;
      }
    }
    return real != null && Holds.anyIn(program, real) ? real : null;
  }

  /** At most it hands out a blank value, or refuses. */
  private static boolean isIdle(MethodInfo method) {
    List<MethodRef> calls = method.outline().calls();
    if (method.isSynchronized() || method.outline().entersMonitor() || calls.size() > 1) {
      return false;
    }
    return calls.isEmpty()
        || calls.get(0).isConstructor()
        || calls.get(0).descriptor().startsWith("()L");
  }
}
