package dev.threadlint.checks.analysis.proxies;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the annotations that make a proxy advise a method, as Spring does. */
public final class Advice {
  private final Program program;
  private final Library library;
  private final AnnotatedTypes types;
  private final Map<Role, Memo<MethodRef, Optional<Found>>> onMethods = new EnumMap<>(Role.class);
  private final Map<Role, Memo<String, Optional<Annotation>>> onTypes = new EnumMap<>(Role.class);

  /**
   * The annotation that advises a method.
   *
   * @param onType whether it is on a class or interface, not on the method
   */
  public record Found(Annotation annotation, boolean onType) {}

  private Advice(Program program) {
    this.program = program;
    this.library = program.library();
    this.types = new AnnotatedTypes(program);
    for (Role role : Role.values()) {
      onMethods.put(role, new Memo<>(ref -> Optional.ofNullable(find(ref, role))));
      onTypes.put(role, new Memo<>(type -> Optional.ofNullable(findOnType(type, role))));
    }
  }

  public static Advice of(Program program) {
    return program.analysis(Advice.class, Advice::new);
  }

  /** Whether a call is on {@code this} or an enclosing instance, and so passes by the proxy. */
  public static boolean isSelfCall(Call call) {
    return call.hasReceiver()
        && !call.target().isConstructor()
        && call.receiver() instanceof Value.This;
  }

  /** Whether Spring has an aspect for a kind of advice, which AspectJ can weave in. */
  public static boolean canBeWoven(Role role) {
    return role != Role.RETRYABLE && role != Role.GUARDS_CALLS;
  }

  /** The advice of one kind that a call on {@code this} passes by, or null. */
  public @Nullable Found bypassedBy(Call call, Role role) {
    Found found = call.hasReceiver() ? on(call.target(), role) : null;
    if (found == null || !isSelfCall(call) || isOwnSuperCall(call)) {
      return null;
    }
    return call.dispatch() == Call.Dispatch.VIRTUAL
            && Containers.interceptsSelfCalls(
                program, call.body().method().owner(), found.annotation)
        ? null
        : found;
  }

  /** Whether {@code this} is the proxy itself, as in a default method of a repository interface. */
  public boolean isMadeByProxy(Call call) {
    ClassInfo owner = call.body().method().owner();
    return owner.isInterface()
        && Implementations.of(program).subtypes(owner.name()).stream()
            .map(program::type)
            .allMatch(type -> type == null || type.isInterface());
  }

  /** Whether a method's type lets it run elsewhere: it returns nothing, or a future. */
  public boolean canBeAsync(MethodRef method) {
    return method.returnType().equals("V")
        || program.isSubtype(method.returnType(), "java/util/concurrent/Future");
  }

  /** Whether a call is an override's call of the method that it overrides. */
  private boolean isOwnSuperCall(Call call) {
    MethodInfo target = program.resolve(call.target());
    return call.dispatch() == Call.Dispatch.DIRECT
        && target != null
        && program.overridden(call.body().method()).contains(target);
  }

  /** Whether a call goes through a proxy that runs the method on another thread. */
  public boolean leavesThread(Call call) {
    return call.dispatch() == Call.Dispatch.VIRTUAL
        && on(call.target(), Role.ASYNC) != null
        && !isSelfCall(call);
  }

  /** The advice of one kind on the method that a call names, for a bean of the receiver's type. */
  public @Nullable Found on(MethodRef ref, Role role) {
    if (ref.owner().startsWith("java/")
        || !library.isPresent(role)
        || !mayHave(ref.owner(), role)) {
      return null;
    }
    return Objects.requireNonNull(onMethods.get(role)).get(ref).orElse(null);
  }

  private boolean mayHave(String type, Role role) {
    return types.has(type, role)
        || (role == Role.TRANSACTIONAL && types.has(type, Role.TRANSACTIONAL_BY_DEFAULT));
  }

  private @Nullable Found find(MethodRef ref, Role role) {
    MethodInfo method = program.resolve(ref);
    return method == null ? null : on(method, ref.owner(), role);
  }

  /**
   * The advice of one kind on a method of a bean. An annotation on a method beats one on a type.
   */
  public @Nullable Found on(MethodInfo method, String bean, Role role) {
    if (method.isInitialiser() || !library.isPresent(role)) {
      return null;
    }
    Annotation own = library.find(method.annotations(), role);
    if (own != null) {
      return new Found(own, false);
    }
    for (MethodInfo parent : program.overridden(method)) {
      Annotation inherited = library.find(parent.annotations(), role);
      if (inherited != null) {
        return new Found(inherited, false);
      }
    }
    if (method.isPrivate() || method.isStatic() || program.isJdk(method.owner().name())) {
      return null;
    }
    // @Async on a class covers what it inherits; the others only what it or a subclass declares.
    Annotation onType = onType(role == Role.ASYNC ? bean : method.owner().name(), role);
    return onType == null ? null : new Found(onType, true);
  }

  /** The annotation with a role on a type or on its nearest supertype that has one. */
  public @Nullable Annotation onType(String type, Role role) {
    return Objects.requireNonNull(onTypes.get(role)).get(type).orElse(null);
  }

  private @Nullable Annotation findOnType(String type, Role role) {
    for (String name : program.supertypes(type)) {
      ClassInfo parent = name.startsWith("java/") ? null : program.type(name);
      Annotation found = parent == null ? null : library.find(parent.annotations(), role);
      if (found != null) {
        return found;
      }
    }
    return role == Role.TRANSACTIONAL ? impliedTransaction(type) : null;
  }

  /** An EJB that leaves its transactions to the container has the attribute {@code REQUIRED}. */
  private @Nullable Annotation impliedTransaction(String type) {
    ClassInfo bean = program.type(type);
    List<Annotation> annotations = bean == null ? List.of() : bean.annotations();
    Annotation kind = library.find(annotations, Role.TRANSACTIONAL_BY_DEFAULT);
    if (kind == null) {
      return null;
    }
    String api = Names.packageOf(kind.type());
    for (Annotation each : annotations) {
      if (each.type().equals(api + "TransactionManagement") && each.all("value").contains("BEAN")) {
        return null;
      }
    }
    return new Annotation(api + "TransactionAttribute", Map.of());
  }
}
