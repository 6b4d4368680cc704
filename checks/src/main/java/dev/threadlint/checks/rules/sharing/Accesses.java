package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the object in a field or a local to all that is done with it: through getters, helpers,
 * views and iterators.
 *
 * <pre>{@code
 * routes.keySet().removeIf(this::isStale);   // changes routes
 * return new ArrayList<>(routes.values());   // iterates over it
 * }</pre>
 */
final class Accesses {
  /** How many getters, helpers and views are followed in a row. */
  private static final int MAX_DEPTH = 4;

  private static final Set<String> ELEMENT_GETTERS =
      Set.of("get", "getOrDefault", "computeIfAbsent", "next");

  /** What is in hand. */
  enum Subject {
    COLLECTION,
    /** A map that moves an entry when it is read. */
    ACCESS_ORDERED_MAP,
    UNSAFE_OBJECT,
    /** A map, list or array of such objects. */
    UNSAFE_ELEMENTS
  }

  /**
   * How the search has come to a use.
   *
   * @param calls those of the helpers that it is in
   */
  private record Trail(
      Subject subject, Step named, @Nullable Value object, List<Step> calls, int depth) {
    Trail deeper(Subject next, @Nullable Value nextObject, List<Step> nextCalls) {
      return new Trail(next, named, nextObject, nextCalls, depth + 1);
    }
  }

  private final Program program;
  private final Values values;
  private final List<Access> found = new ArrayList<>();

  private Accesses(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** What is done with the object in a field. */
  static List<Access> toObjectIn(Program program, FieldInfo field, Subject subject) {
    Accesses search = new Accesses(program);
    for (Use use : Use.ofField(program, valueOf(field))) {
      Value object = ((Value.Field) use.object()).base();
      search.follow(use, new Trail(subject, use.step(), object, List.of(), 0));
    }
    if (subject == Subject.UNSAFE_ELEMENTS) {
      for (Use use : Use.ofElements(program, field)) {
        Value object = ((Value.Field) ((Value.Opaque) use.object()).parts().get(0)).base();
        search.follow(use, new Trail(Subject.UNSAFE_OBJECT, use.step(), object, List.of(), 0));
      }
    }
    return search.sorted();
  }

  /** What is done with a new collection. */
  static List<Access> toResultOf(Program program, Call creation) {
    Accesses search = new Accesses(program);
    for (Use use : Use.ofResult(creation)) {
      if (use.step().kind() != Step.Kind.RETURN) {
        search.follow(use, new Trail(Subject.COLLECTION, use.step(), null, List.of(), 0));
      }
    }
    return search.sorted();
  }

  /** The stores to a field. */
  static List<Access> storesTo(Program program, FieldInfo field) {
    Accesses search = new Accesses(program);
    Values values = search.values;
    for (Step write : values.writes(valueOf(field))) {
      Value.Field place = (Value.Field) write.operands().get(0);
      search.addStore(write, place, part -> values.simplify(part).equals(place));
    }
    return search.sorted();
  }

  static Value.Field valueOf(FieldInfo field) {
    String owner = field.owner().name();
    Value base = field.isStatic() ? null : new Value.This(owner, false);
    return new Value.Field(base, owner, field.name(), field.type());
  }

  private void addStore(Step write, Value.Field place, Predicate<Value> isField) {
    boolean updates = false;
    for (Value stored : write.value().alternatives()) {
      updates |= !isField.test(stored) && isComputedFrom(stored, isField, new HashSet<>());
    }
    Access.Kind kind = updates ? Access.Kind.UPDATE : Access.Kind.STORE;
    found.add(new Access(kind, List.of(write), write, place.base()));
  }

  /** By operators, the JDK's methods or a constructor. Other code may take it as a mere hint. */
  private boolean isComputedFrom(Value value, Predicate<Value> isField, Set<Value> seen) {
    if (isField.test(value)) {
      return true;
    }
    List<Value> parts = List.of();
    if (value instanceof Value.Opaque computed) {
      parts = computed.parts();
    } else if (value instanceof Value.Either either) {
      parts = either.alternatives();
    } else if (value instanceof Value.Result made
        && (made.call().isNew() || program.isJdk(made.call().target().owner()))) {
      parts = made.call().operands();
    }
    return seen.add(value) && parts.stream().anyMatch(part -> isComputedFrom(part, isField, seen));
  }

  private List<Access> sorted() {
    found.sort(Access::inCodeOrder);
    return found;
  }

  private void follow(Use use, Trail trail) {
    if (trail.depth > MAX_DEPTH) {
      return;
    }
    Call call = use.callOnIt();
    if (call != null) {
      calledOn(call, trail);
    } else if (use.step() instanceof Call taker && use.position() >= 0) {
      passedTo(taker, use, trail);
    } else if (use.step().kind() == Step.Kind.RETURN && !use.step().body().isLambda()) {
      returnedFrom(use.step().body(), trail);
    }
  }

  private void calledOn(Call call, Trail trail) {
    Roles roles = program.roles(call);
    if (trail.subject == Subject.UNSAFE_OBJECT) {
      MethodInfo method = program.resolve(call.target());
      boolean ofObject = method != null && method.owner().name().equals(Program.OBJECT);
      boolean reads = ofObject || roles.has(Role.ONLY_READS) || call.name().equals("toString");
      add(reads ? Access.Kind.LOOK : Access.Kind.CHANGE, call, trail);
      return;
    }
    boolean iterates = roles.has(Role.ITERATES_COLLECTION);
    boolean view = roles.labels(Role.ITERATES_COLLECTION).contains("view");
    if (trail.subject == Subject.UNSAFE_ELEMENTS) {
      if (ELEMENT_GETTERS.contains(call.name())) {
        followResult(call, trail.deeper(Subject.UNSAFE_OBJECT, trail.object, trail.calls));
      }
    } else if (roles.has(Role.CHANGES_COLLECTION)
        || (trail.subject == Subject.ACCESS_ORDERED_MAP
            && List.of("get", "getOrDefault").contains(call.name()))) {
      add(Access.Kind.CHANGE, call, trail);
    } else if (!view) {
      add(iterates ? Access.Kind.ITERATE : Access.Kind.LOOK, call, trail);
    }
    if (view || (iterates && program.isSubtype(call.target().returnType(), "java/util/Iterator"))) {
      followResult(call, trail.deeper(trail.subject, trail.object, trail.calls));
    }
  }

  private void passedTo(Call call, Use use, Trail trail) {
    String owner = call.target().owner();
    String type = use.parameterType();
    if (program.isOwn(owner) && !call.isNew() && !type.isEmpty()) {
      List<Body> helpers = Callees.of(program).of(call);
      List<Step> calls = new ArrayList<>(trail.calls);
      calls.add(call);
      for (Body helper : helpers.size() == 1 ? helpers : List.<Body>of()) {
        for (Use inner : Use.in(helper, new Value.Parameter(helper, use.position(), type))) {
          follow(inner, trail.deeper(trail.subject, trail.object, calls));
        }
      }
    } else if (trail.subject.compareTo(Subject.UNSAFE_OBJECT) < 0) {
      Roles roles = program.roles(call);
      if (!call.hasReceiver() && roles.has(Role.CHANGES_COLLECTION) && use.position() == 0) {
        add(Access.Kind.CHANGE, call, trail);
      } else if (!call.hasReceiver() && roles.has(Role.ITERATES_COLLECTION)) {
        followResult(call, trail.deeper(trail.subject, trail.object, trail.calls));
      } else if (copies(call, type)) {
        add(Access.Kind.ITERATE, call, trail);
      }
    }
  }

  /** As {@code new ArrayList<>(all)} and {@code addAll} do. {@code Collections} only wraps. */
  private boolean copies(Call call, String parameter) {
    String owner = call.target().owner();
    return (program.isSubtype(parameter, "java/lang/Iterable")
            || program.isSubtype(parameter, "java/util/Map"))
        && (program.isJdk(owner) || call.name().equals("copyOf"))
        && !owner.equals("java/util/Collections");
  }

  private void returnedFrom(Body getter, Trail trail) {
    int depth = trail.calls.size();
    if (depth > 0) {
      followResult(
          (Call) trail.calls.get(depth - 1),
          trail.deeper(trail.subject, trail.object, trail.calls.subList(0, depth - 1)));
      return;
    }
    for (Call caller : Callees.of(program).callersOf(getter.method())) {
      // Through an interface, the caller may have another object's.
      if (Callees.of(program).of(caller).size() == 1) {
        Value object = trail.object == null ? null : values.bind(trail.object, caller, getter);
        followResult(caller, trail.deeper(trail.subject, object, List.of()));
      }
    }
  }

  private void followResult(Call call, Trail trail) {
    for (Use use : Use.ofResult(call)) {
      follow(use, trail);
    }
  }

  private void add(Access.Kind kind, Call call, Trail trail) {
    List<Step> steps = new ArrayList<>(trail.calls);
    steps.add(call);
    found.add(new Access(kind, steps, trail.named, trail.object));
  }
}
