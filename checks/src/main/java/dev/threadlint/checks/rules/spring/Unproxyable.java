package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a method's {@code @Async} or {@code @Transactional} cannot work.
 *
 * @param annotation its simple name
 */
public record Unproxyable(String annotation, Cause cause) {
  private static final List<Role> ROLES = List.of(Role.ASYNC, Role.TRANSACTIONAL);

  /** What about the method is in the way. */
  public enum Cause {
    PRIVATE,
    STATIC,
    FINAL,
    RETURN_TYPE
  }

  /**
   * What is wrong with a method, or null.
   *
   * @param woven whether AspectJ applies the advice, and so needs no override
   */
  public static @Nullable Unproxyable of(Program program, MethodInfo method, boolean woven) {
    for (Role role : ROLES) {
      Advice.Found found = Advice.of(program).on(method, method.owner().name(), role);
      if (found == null || (found.onType() && !method.isPublic())) {
        continue;
      }
      Cause cause = modifier(method, woven);
      if (cause == null && role == Role.ASYNC && returnsWrongType(program, method, found)) {
        cause = Cause.RETURN_TYPE;
      }
      if (cause != null) {
        return new Unproxyable(Names.simple(found.annotation().type()), cause);
      }
    }
    return null;
  }

  private static @Nullable Cause modifier(MethodInfo method, boolean woven) {
    if (method.isStatic()) {
      return Cause.STATIC;
    }
    return woven
        ? null
        : method.isPrivate() ? Cause.PRIVATE : method.isFinal() ? Cause.FINAL : null;
  }

  private static boolean returnsWrongType(Program program, MethodInfo method, Advice.Found found) {
    String type = method.ref().returnType();
    boolean stageAllowed = found.annotation().type().startsWith("jakarta/enterprise/");
    if (Advice.of(program).canBeAsync(method.ref())
        || (stageAllowed && type.equals("java/util/concurrent/CompletionStage"))) {
      return false;
    }
    // An override has no say in its type: the fault is in the method that has the annotation.
    return program.library().find(method.annotations(), Role.ASYNC) != null
        || program.overridden(method).stream()
            .noneMatch(
                parent ->
                    parent.owner().name().equals(Program.OBJECT)
                        || Advice.of(program).on(parent.ref(), Role.ASYNC) != null);
  }
}
