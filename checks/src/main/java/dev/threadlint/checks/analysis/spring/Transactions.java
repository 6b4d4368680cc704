package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.proxies.Containers;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which code runs in a transaction, and of which manager. */
public final class Transactions {
  private static final String NONE = "(none)";
  private static final String ANY_MANAGER = "(any)";

  private final Program program;
  private final Advice advice;
  private final Summaries<Set<String>> managers;

  private Transactions(Program program) {
    this.program = program;
    this.advice = Advice.of(program);
    this.managers = Summaries.ofSets(this::managersOf);
  }

  public static Transactions of(Program program) {
    return program.analysis(Transactions.class, Transactions::new);
  }

  /** The transaction that a method declares, if a proxy can apply it. */
  public @Nullable Transaction declaredBy(MethodInfo method) {
    Advice.Found found =
        method.isPrivate() ? null : advice.on(method, method.owner().name(), Role.TRANSACTIONAL);
    return found == null
            || isHelper(method, found)
            || (method.isStatic() && !Containers.rewrites(program, method, found.annotation()))
        ? null
        : Transaction.of(found.annotation());
  }

  /**
   * Under an annotation on the class, a method that is not public is a helper of the others, unless
   * other beans or a framework call it through a proxy that covers it.
   */
  private boolean isHelper(MethodInfo method, Advice.Found found) {
    if (!found.onType() || method.isPublic()) {
      return false;
    } else if (!Containers.coversNonPublic(program, method.owner(), found.annotation())) {
      return true;
    }
    List<Call> callers = Callees.of(program).callersOf(method);
    return callers.isEmpty()
        ? !program.overridden(method).isEmpty()
        : callers.stream().allMatch(Advice::isSelfCall);
  }

  /** Whether a method is a callback or listener that runs just before another's commit. */
  public boolean precedesCommit(MethodInfo method) {
    Library library = program.library();
    Annotation listener = library.find(method.annotations(), Role.AFTER_COMMIT);
    return listener != null
        ? listener.all("phase").contains("BEFORE_COMMIT")
            && advice.on(method, method.owner().name(), Role.ASYNC) == null
        : library.roles(method.ref()).labels(Role.IN_TRANSACTION).contains("commit");
  }

  /** Whether a body is a transaction: by its annotation, or as a callback that runs in one. */
  public boolean opens(Body body) {
    Transaction declared = body.isLambda() ? null : declaredBy(body.method());
    if (declared == null) {
      return isCallback(body);
    }
    return declared.isActive() && !isInitCallback(body.method());
  }

  /** Whether all the code that a call may run is the project's, and declares a transaction. */
  public boolean entersOwn(Call call) {
    List<Body> callees =
        program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of();
    return !callees.isEmpty()
        && callees.stream()
            .allMatch(callee -> program.isOwn(callee.method().owner().name()) && opens(callee));
  }

  /** What goes wrong if {@code caller} runs a method without the proxy; null if nothing does. */
  public @Nullable String lossIn(Body caller, Transaction wanted) {
    Set<String> around = new HashSet<>(managers.of(caller));
    if (around.remove(NONE) && wanted.isActive()) {
      return wanted.propagation().equals("MANDATORY")
          ? "nothing checks that a transaction is open"
          : "no transaction starts";
    } else if (!around.isEmpty() && !wanted.joins()) {
      return "it joins the caller's transaction in spite of " + wanted.propagation();
    }
    around.removeAll(List.of(ANY_MANAGER, wanted.manager()));
    return around.isEmpty() || !wanted.isActive()
        ? null
        : "no transaction of its own manager starts";
  }

  private boolean isCallback(Body body) {
    return body.isLambda()
        ? body.usesOfLambda().stream()
            .anyMatch(use -> use instanceof Call call && Templates.of(program).opens(call))
        : isCallback(body.method()) && !isRunWithoutTransaction(body);
  }

  /** As an anonymous callback that is given only to templates which start no transaction. */
  private boolean isRunWithoutTransaction(Body callback) {
    Body outer = Tasks.of(program).outerOf(callback);
    List<Call> runners = new ArrayList<>(outer == null ? List.of() : outer.calls());
    String type = callback.method().owner().name();
    runners.removeIf(call -> call.arguments().stream().noneMatch(each -> each.type().equals(type)));
    return !runners.isEmpty()
        && runners.stream()
            .allMatch(
                call -> program.is(call, Role.TRANSACTIONAL) && !Templates.of(program).opens(call));
  }

  private boolean isCallback(MethodInfo method) {
    return program.library().roles(method.ref()).has(Role.IN_TRANSACTION)
        || (!method.annotations().isEmpty() && precedesCommit(method));
  }

  /** The managers whose transaction may be open while a body runs: its own, or its callers'. */
  private Set<String> managersOf(Body body) {
    String own = ownManager(body);
    if (own != null) {
      return Set.of(own);
    }
    Tasks tasks = Tasks.of(program);
    Body outer = tasks.outerOf(body);
    if (outer != null) {
      return managers.of(outer);
    }
    Set<String> found = new HashSet<>();
    if (tasks.isEnteredFromOutside(body)) {
      found.add(NONE);
    }
    for (Call call : tasks.callersOf(body)) {
      found.addAll(managers.of(call.body()));
    }
    return found;
  }

  private @Nullable String ownManager(Body body) {
    MethodInfo method = body.method();
    if (isCallback(body)) {
      return ANY_MANAGER;
    } else if (!Tasks.of(program).submittersOf(body).isEmpty()) {
      return NONE;
    } else if (body.isLambda()) {
      return null;
    }
    Advice.Found found = advice.on(method, method.owner().name(), Role.TRANSACTIONAL);
    boolean direct = method.isInitialiser() || isInitCallback(method);
    if (found == null || direct || (isHelper(method, found) && hasCallers(method))) {
      boolean entry = direct && !Names.isLocal(method.owner().name());
      return entry || advice.on(method, method.owner().name(), Role.ASYNC) != null ? NONE : null;
    }
    Transaction declared = Transaction.of(found.annotation());
    return declared.isActive() ? declared.manager() : declared.isRefused() ? NONE : null;
  }

  /** The container calls these on the bean itself, before it makes the proxy. */
  private static boolean isInitCallback(MethodInfo method) {
    return method.name().equals("afterPropertiesSet")
        || method.annotations().stream().anyMatch(each -> each.type().endsWith("/PostConstruct"));
  }

  private boolean hasCallers(MethodInfo method) {
    return !Callees.of(program).callersOf(method).isEmpty();
  }
}
