package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The methods of the module that bind thread-bound state; for triggers. Few do, so the search goes
 * from those that leave the module's code to their callers, and stops where the duty does.
 */
public final class Binders {
  private final Program program;
  private final Bindings bindings;
  private final Set<MethodInfo> found = new HashSet<>();
  private final Map<String, Boolean> leadingOut = new HashMap<>();
  private final Deque<MethodInfo> open = new ArrayDeque<>();

  private Binders(Program program) {
    this.program = program;
    this.bindings = Bindings.of(program);
    for (String name : program.moduleClasses()) {
      for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
        for (MethodRef call : method.outline().calls()) {
          if (leadsOut(call.owner()) && (bindings.mayBind(call) || isMapSetter(method, call))) {
            add(method);
          }
        }
      }
    }
    while (!open.isEmpty()) {
      addCallers(open.remove());
    }
  }

  public static Binders of(Program program) {
    return program.analysis(Binders.class, Binders::new);
  }

  /** Whether a compiled method may leave anything bound, itself or through a setter. */
  public boolean mayLeakIn(MethodInfo method) {
    return found.contains(method)
        && !Objects.requireNonNull(method.body()).withLambdas().stream().allMatch(this::isTidy);
  }

  /** Whether finally blocks alone clear all that a body binds, on every exit. */
  private boolean isTidy(Body body) {
    for (Call bind : body.calls()) {
      for (Slot slot : bindings.of(bind)) {
        List<Call> clears =
            body.calls().stream()
                .filter(
                    call ->
                        call.site().inFinally()
                            && Accesses.of(program).clears(call).stream().anyMatch(slot::overlaps))
                .toList();
        Resource resource =
            call ->
                call.equals(bind)
                    ? Resource.Action.ACQUIRE
                    : clears.contains(call) ? Resource.Action.RELEASE : Resource.Action.NONE;
        if (clears.isEmpty() || !Exits.trace(program, body, resource).leaks().isEmpty()) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isMapSetter(MethodInfo method, MethodRef call) {
    return call.name().equals("get") && MapHolders.changes(program, method);
  }

  /** Whether a type has methods that may bind and are not the module's own code. */
  private boolean leadsOut(String type) {
    Boolean known = leadingOut.get(type);
    if (known == null) {
      known = program.library().hasMethodWith(type, Accesses.BINDS);
      for (String parent : program.supertypes(type)) {
        known = known || !(parent.startsWith("java/") || program.inModule(parent));
      }
      leadingOut.put(type, known);
    }
    return known;
  }

  private void addCallers(MethodInfo setter) {
    if (!bindings.mayBind(setter.ref())) {
      return;
    }
    for (MethodInfo caller : Mentions.of(program).calling(setter.name())) {
      for (MethodRef call : caller.outline().calls()) {
        if (call.name().equals(setter.name())
            && (!call.isConstructor() || call.owner().equals(setter.owner().name()))
            && bindings.mayBind(call)) {
          add(caller);
        }
      }
    }
  }

  private void add(MethodInfo method) {
    if (found.add(method)) {
      open.add(method);
    }
  }
}
