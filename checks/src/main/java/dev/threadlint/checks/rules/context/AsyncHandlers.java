package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The module's handlers that end their request on another thread than the one it came in on. */
final class AsyncHandlers {
  private static final List<String> LATER_RESULTS =
      List.of(
          "java/util/concurrent/Callable",
          "java/util/concurrent/CompletionStage",
          "org/reactivestreams/Publisher",
          "org/springframework/util/concurrent/ListenableFuture",
          "jakarta/ws/rs/container/AsyncResponse",
          "javax/ws/rs/container/AsyncResponse");

  private final Program program;

  /** The first such handler that the callbacks of each label run around. */
  private final Map<String, MethodInfo> byScope = new HashMap<>();

  private AsyncHandlers(Program program) {
    this.program = program;
    for (String name : new TreeSet<>(program.moduleClasses())) {
      for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
        String scope = method.isAbstract() ? null : scopeAround(method);
        if (scope != null && answersLater(method)) {
          byScope.putIfAbsent(scope, method);
        }
      }
    }
  }

  /** One that an opening callback with these labels runs before, or null. */
  static @Nullable MethodInfo after(Program program, Set<String> scopes) {
    AsyncHandlers handlers = program.analysis(AsyncHandlers.class, AsyncHandlers::new);
    return scopes.stream()
        .map(handlers.byScope::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private @Nullable String scopeAround(MethodInfo method) {
    List<Annotation> annotations = new ArrayList<>(method.annotations());
    program.overridden(method).forEach(parent -> annotations.addAll(parent.annotations()));
    Annotation mapping = program.library().find(annotations, Role.HANDLER);
    if (mapping != null && mapping.type().startsWith("org/springframework/web/")) {
      return "interceptor";
    }
    return annotations.stream().anyMatch(each -> each.type().contains("/ws/rs/"))
        ? "container-filter"
        : null;
  }

  /** The type may be wrapped, as in {@code ResponseEntity<StreamingResponseBody>}. */
  private boolean answersLater(MethodInfo handler) {
    List<String> types =
        new ArrayList<>(Signatures.classesIn(Signatures.result(handler.signature())));
    types.addAll(handler.ref().parameterTypes());
    for (String type : types) {
      if (program.library().roles(type).has(Role.KEEPS_REQUEST)
          || !Collections.disjoint(program.supertypes(type), LATER_RESULTS)) {
        return true;
      }
    }
    return false;
  }
}
