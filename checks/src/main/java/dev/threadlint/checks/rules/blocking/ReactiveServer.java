package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.List;

/**
 * Whether WebFlux serves a controller's method. Spring MVC has the same annotations, and many of
 * its applications have WebFlux on the class path only for {@code WebClient}.
 */
final class ReactiveServer {
  static final String WEBFLUX = "org/springframework/web/reactive/DispatcherHandler";
  private static final String MVC = "org/springframework/web/servlet/DispatcherServlet";
  private static final String NETTY_SERVER = "reactor/netty/http/server/HttpServer";
  private static final List<String> SERVLET_CONTAINERS =
      List.of(
          "org/apache/catalina/startup/Tomcat",
          "io/undertow/servlet/Servlets",
          "org/eclipse/jetty/servlet/ServletHandler",
          "org/eclipse/jetty/ee10/servlet/ServletHandler",
          "org/eclipse/jetty/ee11/servlet/ServletHandler");

  private final Program program;
  private final boolean present;

  ReactiveServer(Program program) {
    this.program = program;
    this.present = program.type(WEBFLUX) != null;
  }

  /** Whether a method is a mapping that runs on an event loop. */
  boolean serves(MethodInfo method, boolean takesExchange) {
    if (!present || method.isStatic() || method.isPrivate() || !isMapping(method)) {
      return false;
    }
    boolean mvc = program.type(MVC) != null;
    if (!Pipelines.isPublisher(program, method.ref().returnType())) {
      return !hasBlockingExecutor()
          && (takesExchange || (!mvc && program.type(NETTY_SERVER) != null));
    }
    return takesExchange
        || !mvc
        || (!hasServletContainer() && !takesServletRequests(method.owner()));
  }

  private boolean isMapping(MethodInfo method) {
    Library library = program.library();
    if (library.roles(method.annotations()).has(Role.EVENT_LOOP)) {
      return true;
    }
    for (MethodInfo parent : program.overridden(method)) {
      if (library.roles(parent.annotations()).has(Role.EVENT_LOOP)) {
        return true;
      }
    }
    return false;
  }

  /** With Spring MVC and one of these, Spring Boot starts a servlet application. */
  private boolean hasServletContainer() {
    return SERVLET_CONTAINERS.stream().anyMatch(type -> program.type(type) != null);
  }

  private boolean takesServletRequests(ClassInfo controller) {
    return controller.methods().stream()
        .flatMap(method -> method.ref().parameterTypes().stream())
        .anyMatch(type -> program.library().roles(type).has(Role.REQUEST_OBJECT));
  }

  private boolean hasBlockingExecutor() {
    return Mentions.of(program).calling("setExecutor").stream()
        .flatMap(method -> method.outline().calls().stream())
        .anyMatch(
            call -> program.library().roles(call).label(Role.LEAVES_EVENT_LOOP).equals("mapping"));
  }
}
