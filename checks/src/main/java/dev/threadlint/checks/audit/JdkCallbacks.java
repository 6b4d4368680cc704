package dev.threadlint.checks.audit;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The methods of an object that are called through a type of the JDK. They count as run by whoever
 * makes the object, as a lambda does.
 */
final class JdkCallbacks {
  private static final Set<Role> BLOCKING =
      EnumSet.of(Role.STREAM_IO, Role.FUTURE_RESULT, Role.WAIT);

  private static final Set<String> RUN_ELSEWHERE =
      Set.of("java/lang/Thread", "java/util/TimerTask");

  private JdkCallbacks() {}

  /** All methods of {@code new Callable() {…}}, and those by which a stream or a future blocks. */
  static List<MethodInfo> of(Program program, String name) {
    ClassInfo type = program.isJdk(name) ? null : program.type(name);
    if (type == null) {
      return List.of();
    }
    List<MethodInfo> methods = new ArrayList<>(0);
    if (Names.isAnonymous(name)) {
      String parent = type.interfaces().isEmpty() ? type.superName() : type.interfaces().get(0);
      if (parent != null && program.isJdk(parent) && !RUN_ELSEWHERE.contains(parent)) {
        methods.addAll(type.methods());
        methods.removeIf(MethodInfo::isInitialiser);
      }
    } else if (program.library().hasMethodWith(name, BLOCKING)) {
      for (String above : program.supertypes(name)) {
        ClassInfo part = program.isJdk(above) ? null : program.type(above);
        for (MethodInfo method : part == null ? List.<MethodInfo>of() : part.methods()) {
          MethodRef call = new MethodRef(name, method.name(), method.ref().descriptor());
          if (program.library().roles(call).hasAny(BLOCKING)
              && method.equals(program.resolve(call))
              && program.overridden(method).stream()
                  .anyMatch(each -> program.isJdk(each.owner().name()))) {
            methods.add(method);
          }
        }
      }
    }
    return methods;
  }
}
