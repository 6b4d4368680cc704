package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Follows an object through locals, captures, fields, the project's helpers and getters: to all
 * that is done with it, and to the places where it gets out of sight.
 *
 * <pre>{@code
 * this.queue = new ArrayDeque<>(); // followed to every use of the field
 * queue.add(job);                  // one of its calls
 * registry.put(name, queue);       // an escape
 * }</pre>
 */
public final class Escapes {
  private final Program program;
  private final Predicate<Use> views;
  private final List<Use> uses = new ArrayList<>();
  private final List<Use> escapes = new ArrayList<>();
  private final Set<Object> followed = new HashSet<>();
  private boolean exposed;

  private Escapes(Program program, Predicate<Use> views) {
    this.program = program;
    this.views = views;
  }

  /** Follows the object that a call makes or gives. */
  public static Escapes ofResult(Program program, Call call) {
    return of(program, Use.ofResult(call), use -> false);
  }

  /** Follows what a field holds, from its reads on and from where it was made or given. */
  public static Escapes ofField(Program program, Value.Field field) {
    return ofField(program, field, use -> false);
  }

  /** The same, with {@code views} as in {@link #of}. */
  public static Escapes ofField(Program program, Value.Field field, Predicate<Use> views) {
    Escapes search = new Escapes(program, views);
    List<Step> writes = Values.of(program).writes(field);
    boolean unknown = !search.followField(field) || writes.isEmpty();
    search.exposed |= unknown;
    for (Step write : writes) {
      for (Value stored : write.value().alternatives()) {
        if (stored instanceof Value.Result made
            && (made.call().isNew() || isFactory(program, made))) {
          search.followResult(made.call());
        } else if (!(stored instanceof Value.Constant)) {
          // Whoever gave the object still has it.
          search.escapes.add(new Use(write, stored));
        }
      }
    }
    return search.run();
  }

  /**
   * Follows an object from some of its uses.
   *
   * @param views accepts a call whose result stands for the object, as a wrapper, a builder's next
   *     step or {@code lock.readLock()} does; that result is followed too
   */
  public static Escapes of(Program program, List<Use> uses, Predicate<Use> views) {
    Escapes search = new Escapes(program, views);
    search.uses.addAll(uses);
    return search.run();
  }

  /** Every use that was found, the nearest first. */
  public List<Use> uses() {
    return uses;
  }

  /** The calls that are made on the object. */
  public List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    for (Use use : uses) {
      Call call = use.callOnIt();
      if (call != null) {
        calls.add(call);
      }
    }
    return calls;
  }

  /**
   * The uses beyond which the object cannot be followed: it is given to a library or to unknown
   * code, stored in an array, thrown, or returned from a lambda or a library's callback.
   */
  public List<Use> escapes() {
    return escapes;
  }

  /** Whether other modules can get at it, by a public getter or a public class's open field. */
  public boolean isExposed() {
    return exposed;
  }

  /** Whether {@link #uses} is all that can be done with the object. */
  public boolean isConfined() {
    return escapes.isEmpty() && !exposed;
  }

  /** Shown if the object is confined; {@code name} is what the doubt calls it. */
  public Evidence confinement(String name) {
    return escapes.isEmpty()
        ? Evidence.shownIf(!exposed, "code outside the module can get at " + name)
        : Evidence.suspected(
            name
                + " is shared with other code in "
                + escapes.get(0).step().body().method().ref().display());
  }

  private static boolean isFactory(Program program, Value.Result made) {
    return !made.call().hasReceiver() && !program.isOwn(made.call().target().owner());
  }

  private Escapes run() {
    Set<List<Object>> seen = new HashSet<>();
    for (int i = 0; i < uses.size(); i++) {
      Use use = uses.get(i);
      if (!seen.add(List.of(use.step(), use.object()))) {
        uses.remove(i--);
      } else if (!follow(use)) {
        escapes.add(use);
      }
    }
    return this;
  }

  /** Adds the uses that one leads to; false if they are unknown. */
  private boolean follow(Use use) {
    Step step = use.step();
    if (step instanceof Call call) {
      if (views.test(use)) {
        followResult(call);
        return true;
      }
      return use.position() < 0 || followArgument(call, use);
    }
    Value.Field field = use.storedIn();
    if (field != null) {
      return followField(field);
    }
    return step.kind() == Step.Kind.MONITOR
        || (step.kind() == Step.Kind.RETURN && followReturn(step.body()));
  }

  private void followResult(Call call) {
    if (followed.add(call)) {
      uses.addAll(Use.ofResult(call));
    }
  }

  private boolean followField(Value.Field field) {
    FieldInfo declared = program.field(field);
    if (declared == null || !program.inModule(declared.owner().name())) {
      return false;
    } else if (followed.add(declared)) {
      exposed |=
          (declared.access() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
              && isVisible(declared.owner());
      uses.addAll(Use.ofField(program, field));
    }
    return true;
  }

  /** Whether other packages can name a class, or a subclass that inherits its fields. */
  private boolean isVisible(ClassInfo type) {
    return type.isPublic()
        || Implementations.of(program).subtypes(type.name()).stream()
            .map(program::type)
            .anyMatch(subclass -> subclass == null || subclass.isPublic());
  }

  private boolean followArgument(Call call, Use use) {
    String owner = call.target().owner();
    if (Values.of(program).simplify(call.result()).equals(use.object())) {
      followResult(call);
      return true;
    } else if (!program.isOwn(owner)) {
      // Text is made of it, as by a logger, or it is compared.
      return owner.equals("java/lang/StringBuilder")
          || owner.equals("java/lang/String")
          || owner.equals("java/util/Objects")
          || (!program.isJdk(owner) && program.is(call, Role.NEVER_THROWS));
    }
    List<Body> helpers = Callees.of(program).of(call);
    for (Body helper : helpers) {
      Value parameter = new Value.Parameter(helper, use.position(), use.parameterType());
      if (followed.add(parameter)) {
        uses.addAll(Use.in(helper, parameter));
      }
    }
    // An element of varargs is in an array.
    return !helpers.isEmpty()
        && !use.parameterType().isEmpty()
        && !use.parameterType().startsWith("[");
  }

  private boolean followReturn(Body body) {
    MethodInfo method = body.method();
    // Only the callers in the module are known.
    if (body.isLambda() || !program.inModule(method.owner().name())) {
      return false;
    } else if (followed.add(method)) {
      exposed |= method.isPublic();
      for (Call call : Callees.of(program).callersOf(method)) {
        followResult(call);
      }
    }
    for (MethodInfo parent : program.overridden(method)) {
      if (!program.isOwn(parent.owner().name())) {
        return false;
      }
    }
    return true;
  }
}
