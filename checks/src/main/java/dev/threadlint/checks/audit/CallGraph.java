package dev.threadlint.checks.audit;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.program.MethodTable;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each call may run, across all jars, by rapid type analysis: a virtual call runs the methods
 * of the classes that reachable code makes objects of. Service providers count as made, and so do
 * the classes that the project is handed objects of.
 *
 * <p>The JDK's own types, such as {@code Runnable} and {@code Map}, would join all code to all
 * other code, so calls on them are followed only where they are services, as JDBC's are.
 */
final class CallGraph {
  /** Where no class of a type is seen to be made, as many as this are taken to be possible. */
  private static final int FEW_IMPLEMENTATIONS = 4;

  private static final int MOST_SUBTYPES_READ = 24;

  private final Program program;
  private final Hierarchy hierarchy;
  private final Jdbc jdbc;
  private final MethodTable<Targets> calls;
  private final Map<String, List<Targets>> callsByType = new HashMap<>();
  private final Map<String, List<String>> madeByType = new HashMap<>();
  private final Set<String> made = new HashSet<>();
  private final Set<String> injected = new HashSet<>();
  private final Set<String> initialised = new HashSet<>();
  private final Set<MethodInfo> reached = new HashSet<>();
  private final Deque<MethodInfo> open = new ArrayDeque<>();

  /** The methods that the calls of one method may run. */
  static final class Targets {
    final MethodRef call;
    final Set<MethodInfo> sure = new LinkedHashSet<>();
    final List<MethodRef> behind;
    private List<MethodInfo> candidates = List.of();

    private Targets(MethodRef call, List<MethodRef> behind) {
      this.call = call;
      this.behind = behind;
    }

    /** Those that it may run, though no object of their classes is seen to be made. */
    List<MethodInfo> possible() {
      return sure.isEmpty() || Jdbc.isApi(call.owner()) ? candidates : List.of();
    }
  }

  /** Follows all that the module's classes and the users of JDBC lead to. */
  CallGraph(Program program, Hierarchy hierarchy, Jdbc jdbc) {
    this.program = program;
    this.hierarchy = hierarchy;
    this.jdbc = jdbc;
    this.calls = new MethodTable<>(program);

    jdbc.providedClasses().forEach(this::inject);
    jdbc.usualCalls().forEach(this::targetsOf);
    for (String name : program.moduleClasses()) {
      make(name);
      Objects.requireNonNull(program.type(name)).methods().forEach(this::reach);
    }
    while (!open.isEmpty()) {
      read(open.remove());
    }
  }

  /** The targets of a call. Those of a call in code that was not reached add to no other's. */
  Targets targetsOf(MethodRef call) {
    Targets targets = calls.get(call);
    if (targets == null) {
      targets = new Targets(call, jdbc.callsBehind(call));
      calls.put(call, targets);
      resolve(targets);
    }
    return targets;
  }

  /** Whether an object of a type is seen to be made. */
  boolean isMade(String type) {
    return madeByType.containsKey(type);
  }

  /** Whether a call has several targets, apart from those that only pass it on. */
  boolean chooses(Targets targets) {
    // Every provider of a service is on the class path to be used.
    return targets.sure.size() > 1
        && !hierarchy.isService(targets.call.owner())
        && withoutDecorators(targets.sure, targets.call).size() > 1;
  }

  private List<MethodInfo> withoutDecorators(Set<MethodInfo> methods, MethodRef call) {
    List<MethodInfo> real = new ArrayList<>(methods);
    real.removeIf(
        method ->
            method.outline().calls().stream()
                .anyMatch(
                    inner ->
                        inner.name().equals(call.name())
                            && inner.descriptor().equals(call.descriptor())
                            && overriddenBy(method, inner) == null
                            && program.isSubtype(inner.owner(), call.owner())));
    return real;
  }

  /** The method that a call runs if it is {@code super.m()} in {@code m}; else null. */
  @Nullable MethodInfo overriddenBy(MethodInfo caller, MethodRef call) {
    MethodInfo parent =
        call.name().equals(caller.name()) && call.owner().equals(caller.owner().superName())
            ? program.resolve(call)
            : null;
    return parent == null || parent.isAbstract() ? null : parent;
  }

  /** Whether a call is {@code new}, and not one constructor's call of another. */
  static boolean isNew(MethodInfo caller, MethodRef call) {
    return call.isConstructor()
        && !(caller.ref().isConstructor()
            && (call.owner().equals(caller.owner().name())
                || call.owner().equals(caller.owner().superName())));
  }

  private void read(MethodInfo method) {
    initialise(method.owner().name());
    boolean own = program.inModule(method.owner().name());
    for (MethodRef call : method.outline().calls()) {
      MethodInfo overridden = overriddenBy(method, call);
      if (overridden != null) {
        reach(overridden);
        continue;
      }
      Targets targets = targetsOf(call);
      if (isNew(method, call)) {
        make(call.owner());
      } else if (own && targets.sure.size() == 1) {
        MethodInfo only = targets.sure.iterator().next();
        if (!only.isStatic() && !only.isInitialiser()) {
          inject(call.owner());
          inject(only.owner().name());
        }
      }
    }
    for (Outline.FieldUse field : method.outline().fields()) {
      initialise(field.owner());
    }
  }

  private void resolve(Targets targets) {
    MethodRef call = targets.call;
    String type = call.owner();
    boolean jdk = type.charAt(0) == '[' || program.isJdk(type);
    MethodInfo declared = jdk && !hierarchy.isService(type) ? null : program.resolve(call);
    if (declared == null || isOfObject(call)) {
      return;
    }
    add(targets, declared);
    if (!declared.isOverridable()) {
      return;
    }

    callsByType.computeIfAbsent(type, key -> new ArrayList<>()).add(targets);
    for (String name : madeByType.getOrDefault(type, List.of())) {
      add(targets, methodIn(name, call));
    }
    hierarchy.providersOf(type).forEach(this::inject);
    if (declared.isAbstract()) {
      addCandidates(targets);
    }
  }

  /** The only implementation on the class path, decorators aside, is the one that runs. */
  private void addCandidates(Targets targets) {
    String type = targets.call.owner();
    boolean unlimited = Jdbc.isApi(type);
    Set<MethodInfo> found = new LinkedHashSet<>();
    for (String name :
        hierarchy.classesOf(type, unlimited ? Integer.MAX_VALUE : MOST_SUBTYPES_READ)) {
      MethodInfo method = methodIn(name, targets.call);
      if (method != null) {
        found.add(method);
      }
    }
    List<MethodInfo> real =
        found.size() > 1 && found.size() <= FEW_IMPLEMENTATIONS
            ? withoutDecorators(found, targets.call)
            : List.copyOf(found);
    if (real.size() == 1) {
      add(targets, real.get(0));
    } else if (unlimited || found.size() <= FEW_IMPLEMENTATIONS) {
      targets.candidates = List.copyOf(found);
    }
  }

  private boolean isOfObject(MethodRef call) {
    return !call.isConstructor() && methodIn(Program.OBJECT, call) != null;
  }

  private @Nullable MethodInfo methodIn(String type, MethodRef call) {
    return program.resolve(new MethodRef(type, call.name(), call.descriptor()));
  }

  private void add(Targets targets, @Nullable MethodInfo method) {
    if (method != null
        && !method.isAbstract()
        && !program.isJdk(method.owner().name())
        && targets.sure.add(method)) {
      reach(method);
    }
  }

  /** Makes an object by any of its class's constructors, as a framework does. */
  private void inject(String name) {
    ClassInfo type = injected.add(name) ? program.type(name) : null;
    if (type != null && !type.isAbstract()) {
      make(name);
      type.methods(MethodRef.CONSTRUCTOR).forEach(this::reach);
    }
  }

  private void make(String name) {
    if (made.add(name) && !program.isJdk(name)) {
      for (String parent : program.supertypes(name)) {
        madeByType.computeIfAbsent(parent, key -> new ArrayList<>()).add(name);
        for (Targets targets : callsByType.getOrDefault(parent, List.of())) {
          add(targets, methodIn(name, targets.call));
        }
      }
      JdkCallbacks.of(program, name).forEach(this::reach);
    }
  }

  private void initialise(String name) {
    ClassInfo type = initialised.add(name) && !program.isJdk(name) ? program.type(name) : null;
    if (type != null) {
      type.methods("<clinit>").forEach(this::reach);
    }
  }

  private void reach(MethodInfo method) {
    if (reached.add(method)) {
      open.add(method);
    }
  }
}
