package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.proxies.Containers;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports an annotation, such as {@code @Async}, on a method that a proxy cannot apply it to. */
public final class UnproxyableMethod implements Rule {
  private static final List<Role> ROLES =
      List.of(Role.ASYNC, Role.TRANSACTIONAL, Role.CACHEABLE, Role.RETRYABLE, Role.GUARDS_CALLS);

  @Override
  public void check(Unit unit) {
    for (ClassInfo type : unit.classes()) {
      for (MethodInfo method : type.methods()) {
        for (Role role : ROLES) {
          Advice.Found found = Advice.of(unit.program()).on(method.ref(), role);
          if (found != null
              && (!found.onType() || method.isPublic())
              && report(unit, method, role, found.annotation())) {
            break;
          }
        }
      }
    }
  }

  /** Reports what is in the way of the advice; false if nothing is. */
  private static boolean report(Unit unit, MethodInfo method, Role role, Annotation annotation) {
    Program program = unit.program();
    if ((method.isStatic() || method.isFinal())
        && Containers.rewrites(program, method, annotation)) {
      return false;
    }
    // AspectJ needs no override.
    boolean proxied = !unit.settings().has(Option.ASPECTJ) || !Advice.canBeWoven(role);
    String fault;
    String remedy;
    Evidence harm = Evidence.SHOWN;
    if (method.isStatic() || (proxied && method.isPrivate())) {
      fault = "is " + (method.isStatic() ? "static" : "private") + ", so no proxy can advise it";
      remedy =
          "The annotation is ignored. Put it on a public instance method that other beans call.";
      harm =
          Evidence.shownIf(
              role != Role.TRANSACTIONAL || !hasTransactionAnyway(program, method, annotation),
              "all its callers are in the transaction that it asks for");
    } else if (proxied && method.isFinal()) {
      fault = "is final, so a class proxy cannot advise it";
      remedy = "It runs unadvised on the proxy object, whose fields are null. Remove 'final'.";
    } else if (role == Role.ASYNC && returnsWrongType(program, method, annotation)) {
      fault = "returns neither void nor a Future";
      remedy =
          "The call throws, or before Spring 6 gives null. Return a CompletableFuture, or nothing.";
    } else {
      return false;
    }
    String name = Names.simple(annotation.type());
    unit.report(
            new Place.AtMethod(method),
            name,
            "@" + name + " method '" + method.name() + "' " + fault,
            remedy)
        .restsOn(harm);
    return true;
  }

  private static boolean hasTransactionAnyway(
      Program program, MethodInfo method, Annotation annotation) {
    List<Call> callers = Callees.of(program).callersOf(method);
    Transaction wanted = Transaction.of(annotation);
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(call -> Transactions.of(program).lossIn(call.body(), wanted) == null);
  }

  private static boolean returnsWrongType(
      Program program, MethodInfo method, Annotation annotation) {
    if (Advice.of(program).canBeAsync(method.ref())
        || (annotation.type().startsWith("jakarta/enterprise/")
            && method.ref().returnType().equals("java/util/concurrent/CompletionStage"))) {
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
