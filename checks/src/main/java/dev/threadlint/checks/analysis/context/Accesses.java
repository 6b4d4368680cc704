package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.OutlineReachability;
import dev.threadlint.checks.analysis.context.Access.Kind;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import dev.threadlint.checks.program.Summaries;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a call does to thread-bound state, itself or through a holder, a facade or a helper. A
 * helper's bindings count only where it leaves them to its caller; see {@link Bindings}.
 */
public final class Accesses {
  static final Set<Role> BINDS =
      EnumSet.of(Role.THREAD_LOCAL_SET, Role.BINDS_CONTEXT, Role.BINDS_CONTEXT_KEY);
  static final Set<Role> CLEARS =
      EnumSet.of(Role.THREAD_LOCAL_REMOVE, Role.CLEARS_CONTEXT, Role.CLEARS_CONTEXT_KEY);
  private static final Set<Role> READS = EnumSet.of(Role.THREAD_LOCAL_GET, Role.READS_CONTEXT);
  private static final Set<String> HOLDER_WORDS =
      Set.of("holder", "context", "local", "scope", "strategy");
  private static final int DEPTH = 4;

  /** A facade does little but forward. */
  private static final int FACADE_SIZE = 12;

  /** A clean-up may do a few other things as well. */
  private static final int CLEAN_UP_SIZE = 30;

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final OutlineReachability nearby;
  private final OutlineReachability.Search binders;
  private final OutlineReachability.Search clearers;
  private final OutlineReachability.Search readers;

  private final Summaries<Set<Access>> undone;
  private final Summaries<Set<Access>> read;

  private Accesses(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
    Set<Role> undoing = EnumSet.copyOf(CLEARS);
    undoing.addAll(BINDS);
    this.nearby = new OutlineReachability(program, DEPTH, this::mayBeHolder);
    this.binders = changersOf(BINDS, FACADE_SIZE);
    this.clearers = changersOf(undoing, CLEAN_UP_SIZE);
    this.readers = readersOf(method -> true);

    this.undone = Summaries.ofSets(this::summariseUndoing);
    this.read = Summaries.ofSets(this::summariseReading);
  }

  public static Accesses of(Program program) {
    return program.analysis(Accesses.class, Accesses::new);
  }

  /** A holder may also change its state through the map that {@code get} gives. */
  private OutlineReachability.Search changersOf(Set<Role> roles, int size) {
    Set<Role> orGet = EnumSet.copyOf(roles);
    orGet.add(Role.THREAD_LOCAL_GET);
    return nearby.toward(
        orGet,
        size,
        /* intoQueries= */ false,
        method -> calls(program, method, roles) || MapHolders.changes(program, method));
  }

  /** Whether a method calls one that has any of these roles. */
  static boolean calls(Program program, MethodInfo method, Set<Role> roles) {
    for (MethodRef call : method.outline().calls()) {
      if (program.library().roles(call).hasAny(roles)) {
        return true;
      }
    }
    return false;
  }

  /** In a library, only static methods and classes named like holders are looked into. */
  private boolean mayBeHolder(MethodRef ref) {
    Roles roles = program.library().roles(ref);
    if (!roles.isEmpty() || program.isOwn(ref.owner())) {
      return !roles.has(Role.MANAGED_CONTEXT) && program.isOwn(ref.owner());
    }
    if (Names.hasWord(Names.simple(ref.owner()), HOLDER_WORDS)) {
      return true;
    }
    MethodInfo method = ref.isConstructor() ? null : program.resolve(ref);
    return method != null && method.isStatic();
  }

  /** Whether a method binds, or soon calls one that does. This reads no bodies. */
  boolean isNearBinding(MethodRef ref) {
    return binders.reaches(ref);
  }

  /** A search for the methods that lead to a read in a method that passes a test. */
  OutlineReachability.Search readersOf(Predicate<MethodInfo> counts) {
    return nearby.toward(READS, FACADE_SIZE, /* intoQueries= */ true, counts);
  }

  /** Whether the models say that the call reads, as opposed to a getter that it runs. */
  boolean readsDirectly(Call call) {
    return program.roles(call).hasAny(READS);
  }

  /** Whether the models say that the call binds, as opposed to a holder that it runs. */
  public boolean bindsDirectly(Call call) {
    return program.roles(call).hasAny(BINDS);
  }

  /** What a call leaves bound, given what each body leaves to its callers. */
  Set<Slot> binds(Call call, Function<Body, Set<Access>> passedOn) {
    Set<Access> accesses = through(call, binders, passedOn);
    return accesses.isEmpty() || bindsNull(call) ? Set.of() : slots(accesses, Kind.BIND);
  }

  /** What a call clears. */
  public Set<Slot> clears(Call call) {
    return slots(through(call, clearers, undone::of), Kind.CLEAR);
  }

  /** What a call sets to null. */
  public Set<Slot> nullifies(Call call) {
    return slots(through(call, clearers, undone::of), Kind.NULLIFY);
  }

  /** What a call stores anything but null in, whether or not it leaves it bound. */
  public Set<Slot> writes(Call call) {
    return slots(through(call, clearers, undone::of), Kind.BIND);
  }

  /** What a call reads, itself or through a holder's getter. */
  public Set<Slot> reads(Call call) {
    return slots(through(call, readers, read::of), Kind.READ);
  }

  /** Whether a body clears a slot, or with {@code orWrites} at least stores something in it. */
  public boolean undoes(Body body, Slot slot, boolean orWrites) {
    for (Access access : undone.of(body)) {
      if (slot.overlaps(access.slot())
          && (access.kind() == Kind.CLEAR || (orWrites && access.kind() == Kind.BIND))) {
        return true;
      }
    }
    return false;
  }

  private static Set<Slot> slots(Set<Access> accesses, Kind kind) {
    if (accesses.isEmpty()) {
      return Set.of();
    }
    Set<Slot> slots = new TreeSet<>(Comparator.comparing(slot -> slot.id() + slot.describe()));
    for (Access access : accesses) {
      if (access.kind() == kind) {
        slots.add(access.slot());
      }
    }
    return slots;
  }

  private Set<Access> through(
      Call call, OutlineReachability.Search near, Function<Body, Set<Access>> summaries) {
    Roles roles = program.roles(call);
    if (roles.has(Role.MANAGED_CONTEXT)) {
      return Set.of();
    }
    if (roles.hasAny(BINDS) || roles.hasAny(CLEARS) || roles.hasAny(READS)) {
      return direct(call, roles);
    }
    Call map = MapHolders.readBehind(program, call);
    if (map != null) {
      return Set.of(
          new Access(MapHolders.stores(call) ? Kind.BIND : Kind.CLEAR, slotOf(map.receiver())));
    }
    Set<Access> accesses = new LinkedHashSet<>();
    if (near.reaches(call.target()) && !Advice.of(program).leavesThread(call)) {
      for (Body callee : callees.of(call)) {
        for (Access access : summaries.apply(callee)) {
          Kind kind = access.kind();
          if (kind == Kind.BIND
              && (bindsNull(call) || Arguments.storeNull(program, call, callee))) {
            kind = nullKind(callee.method());
          }
          if (kind != Kind.BIND || !Arguments.skipBinding(program, call, callee)) {
            accesses.add(new Access(kind, bind(access.slot(), call, callee)));
          }
        }
      }
    }
    if ((roles.has(Role.RUNS_NOW) || (near.equals(clearers) && isCleanUp(call)))
        && !call.body().method().outline().lambdaTypes().isEmpty()) {
      for (Body callback : Callbacks.of(program).runNow(call)) {
        if (callback.isLambda()) {
          accesses.addAll(summaries.apply(callback));
        }
      }
    }
    return accesses;
  }

  /**
   * Whether a call of a helper is there to run the clean-up that it is given. Elsewhere the helper
   * may do the work first, and a failure then skips the callback.
   */
  private boolean isCleanUp(Call call) {
    return program.inModule(call.target().owner())
        && (call.site().inFinally()
            || call.body().calls().stream()
                .allMatch(other -> other.equals(call) || other.name().equals("requireNonNull")));
  }

  private static boolean bindsNull(Call call) {
    return call.target().parameterTypes().size() == 1
        && call.argument(0).equals(Value.Constant.NULL);
  }

  /** A library's {@code set(null)} is the only clearing that it offers, so it must do. */
  private Kind nullKind(MethodInfo setter) {
    return program.isOwn(setter.owner().name()) ? Kind.NULLIFY : Kind.CLEAR;
  }

  private Set<Access> direct(Call call, Roles roles) {
    if (roles.has(Role.THREAD_LOCAL_SET)
        || roles.has(Role.THREAD_LOCAL_GET)
        || roles.has(Role.THREAD_LOCAL_REMOVE)) {
      Kind kind =
          roles.has(Role.THREAD_LOCAL_SET)
              ? Kind.BIND
              : roles.hasAny(CLEARS) ? Kind.CLEAR : Kind.READ;
      if (kind == Kind.BIND && bindsNull(call)) {
        // Where another module's holder clears like this, that module answers for it.
        boolean elsewhere = !program.inModule(call.body().method().owner().name());
        kind = elsewhere || removesOnNull(call) ? Kind.CLEAR : Kind.NULLIFY;
      }
      return Set.of(new Access(kind, slotOf(call.receiver())));
    }
    Set<Access> accesses = new LinkedHashSet<>();
    add(accesses, call, Role.BINDS_CONTEXT, bindsNull(call) ? Kind.CLEAR : Kind.BIND, false);
    add(accesses, call, Role.BINDS_CONTEXT_KEY, Kind.BIND, true);
    add(accesses, call, Role.CLEARS_CONTEXT, Kind.CLEAR, false);
    add(accesses, call, Role.CLEARS_CONTEXT_KEY, Kind.CLEAR, true);
    add(accesses, call, Role.READS_CONTEXT, Kind.READ, false);
    return accesses;
  }

  private boolean removesOnNull(Call set) {
    Library library = program.library();
    return library.roles(set.target().owner()).has(Role.NULL_REMOVES)
        || values.alwaysFrom(
            set.receiver(), maker -> library.roles(maker.result().type()).has(Role.NULL_REMOVES));
  }

  private void add(Set<Access> accesses, Call call, Role role, Kind kind, boolean keyed) {
    for (String label : program.roles(call).labels(role)) {
      accesses.add(new Access(kind, new Slot(label, null, keyed ? key(call.argument(0)) : null)));
    }
  }

  private @Nullable Value key(Value value) {
    Value key = values.simplify(value);
    return key instanceof Value.Constant || key instanceof Value.Parameter ? key : null;
  }

  private Slot slotOf(Value threadLocal) {
    Value variable = values.simplify(threadLocal);
    FieldInfo field = variable instanceof Value.Field named ? program.field(named) : null;
    return new Slot(field != null ? field.toString() : values.key(variable), variable, null);
  }

  private Slot bind(Slot slot, Call call, Body callee) {
    if (slot.variable() instanceof Value.Parameter) {
      return slotOf(values.bind(slot.variable(), call, callee));
    }
    return slot.key() == null
        ? slot
        : new Slot(slot.id(), null, key(values.bind(slot.key(), call, callee)));
  }

  private Set<Access> summariseUndoing(Body body) {
    return summarise(body, clearers, undone::of);
  }

  private Set<Access> summariseReading(Body body) {
    Set<Access> accesses = summarise(body, readers, read::of);
    accesses.removeIf(access -> access.kind() != Kind.READ);
    return accesses;
  }

  private Set<Access> summarise(
      Body body, OutlineReachability.Search near, Function<Body, Set<Access>> summaries) {
    Set<Access> accesses = new LinkedHashSet<>();
    for (Call call : body.calls()) {
      for (Access access : through(call, near, summaries)) {
        if (isVisible(access.slot())) {
          accesses.add(access);
        }
      }
    }
    return accesses;
  }

  /** Whether a caller could tell which state this is. */
  static boolean isVisible(Slot slot) {
    return slot.variable() == null
        || slot.variable() instanceof Value.ClassLiteral
        || slot.variable() instanceof Value.Field
        || slot.variable() instanceof Value.Parameter;
  }
}
