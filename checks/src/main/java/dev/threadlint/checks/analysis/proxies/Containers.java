package dev.threadlint.checks.analysis.proxies;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;

/** How the container that runs a bean applies its annotations, told by the class path. */
public final class Containers {
  private static final String SPRING = "org/springframework/";
  private static final String SPRING_PROXIES = SPRING + "aop/framework/ProxyFactory";
  private static final String SPRING_6 = SPRING + "aot/AotDetector";

  private Containers() {}

  /** Whether an annotation also applies to a bean's calls on {@code this}. */
  static boolean interceptsSelfCalls(Program program, ClassInfo bean, Annotation advice) {
    return program.library().isPresent(Role.INTERCEPTS_SELF_CALLS)
        && !isSprings(program, bean, advice);
  }

  /** Whether an annotation also applies to a final or static method that is not private. */
  public static boolean rewrites(Program program, MethodInfo method, Annotation advice) {
    if (method.isPrivate() || !interceptsSelfCalls(program, method.owner(), advice)) {
      return false;
    }
    Library library = program.library();
    for (String type : library.typesWith(Role.INTERCEPTS_SELF_CALLS)) {
      if (program.type(type) != null
          && library.roles(type).labels(Role.INTERCEPTS_SELF_CALLS).contains("rewrites")) {
        return true;
      }
    }
    return false;
  }

  /** Whether a transaction on a class covers its protected and package-private methods. */
  public static boolean coversNonPublic(Program program, ClassInfo bean, Annotation advice) {
    return isSprings(program, bean, advice)
        ? program.type(SPRING_6) != null
        : !advice.type().contains("/ejb/");
  }

  /** Quarkus reads some of Spring's annotations too, but has none of its proxies. */
  private static boolean isSprings(Program program, ClassInfo bean, Annotation advice) {
    return program.type(SPRING_PROXIES) != null
        && (!program.library().isPresent(Role.INTERCEPTS_SELF_CALLS)
            || advice.type().startsWith(SPRING)
            || bean.annotations().stream().anyMatch(each -> each.type().startsWith(SPRING)));
  }
}
