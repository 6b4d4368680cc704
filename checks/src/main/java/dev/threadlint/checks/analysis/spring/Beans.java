package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Which classes are beans, and when a container or framework runs their methods. */
public final class Beans {
  private static final Set<String> HANDLER_WORDS =
      Set.of("mapping", "listener", "scheduled", "async", "before", "after", "handler", "job");

  private final Program program;
  private final Library library;
  private final Callers<Boolean> business;

  private Beans(Program program) {
    this.program = program;
    this.library = program.library();
    this.business = new Callers<>(program, true, body -> isLifecycle(body) ? false : null);
  }

  public static Beans of(Program program) {
    return program.analysis(Beans.class, Beans::new);
  }

  /** Whether a class is a bean, or an anonymous class in the code of one. */
  public boolean isBeanCode(String type) {
    String name = type;
    while (Names.isLocal(name)) {
      name = name.substring(0, name.lastIndexOf('$'));
    }
    ClassInfo named = program.type(name);
    return named != null && library.roles(named.annotations()).has(Role.BEAN);
  }

  /** Whether a body can run at other times than the start or end of the application. */
  public boolean isBusinessCode(Body body) {
    return business.of(body).contains(true);
  }

  /** Whether a library, not the project, calls a method: it is a callback or a handler. */
  public boolean isCalledByFramework(MethodInfo method) {
    for (MethodInfo parent : program.overridden(method)) {
      if (!program.isOwn(parent.owner().name())) {
        return true;
      }
    }
    return method.annotations().stream()
        .anyMatch(each -> Names.hasWord(Names.simple(each.type()), HANDLER_WORDS));
  }

  /** Whether a body is a method that runs as a bean or the application starts or ends. */
  boolean isLifecycle(Body body) {
    MethodInfo method = body.method();
    return !body.isLambda()
        && (method.isInitialiser()
            || (method.isStatic() && method.name().equals("main"))
            || !library.labels(method, Role.LIFECYCLE).isEmpty()
            || listensToLifecycle(method));
  }

  private boolean listensToLifecycle(MethodInfo method) {
    List<Object> events = new ArrayList<>(method.ref().parameterTypes());
    for (Annotation annotation : method.annotations()) {
      if (annotation.type().endsWith("/EventListener")) {
        events.addAll(annotation.all("value"));
        events.addAll(annotation.all("classes"));
      }
    }
    return events.stream().anyMatch(type -> library.roles(type.toString()).has(Role.LIFECYCLE));
  }
}
