package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Recognises a thread local that a body uses as a per-thread cache. */
final class Caches {
  private static final List<String> BUFFERS =
      List.of(
          "[B",
          "[C",
          "java/nio/Buffer",
          "java/lang/StringBuilder",
          "java/io/ByteArrayInputStream",
          "java/io/ByteArrayOutputStream",
          "java/io/DataInputStream",
          "java/io/DataOutputStream");

  private static final Set<String> CLOCKS =
      Set.of("java/lang/System", "java/time/Instant", "java/util/Date");

  private final Program program;
  private final Accesses accesses;
  private final Body body;
  private final Slot slot;

  Caches(Program program, Body body, Slot slot) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.body = body;
    this.slot = slot;
  }

  /** Get, test, set: a per-thread cache, unless what is stored is the caller's own data. */
  boolean isFilledBy(Call bind) {
    boolean ownHelper =
        slot.variable() instanceof Value.Field field
            && field.owner().equals(body.method().owner().name());
    Value stored = bind.argument(Math.max(0, bind.arguments().size() - 1));
    boolean container =
        stored instanceof Value.Result fresh
            && fresh.call().arguments().isEmpty()
            && Values.of(program)
                .alwaysFrom(stored, made -> made.isNew() && made.arguments().isEmpty());
    if (slot.variable() != null && accesses.bindsDirectly(bind) && replacesBuffer(bind, stored)) {
      return true;
    }
    if (slot.variable() == null || !(ownHelper || container || accesses.bindsDirectly(bind))) {
      return false;
    }
    if ((container || (stored instanceof Value.Opaque && stored.type().startsWith("[")))
        && !body.method().isPublic()
        && body.flow()
            .isGuarded(bind, (truth, holds) -> !holds && isReadByCallers(truth.value()))) {
      return true;
    }
    if (body.calls().stream().noneMatch(call -> isRead(call.result()))
        || !isUnderAnyTest(bind)
        || guardsAgainstReentry(bind)) {
      return false;
    }

    boolean fromCaller = Values.derives(stored, Value.Parameter.class::isInstance);
    boolean made = stored.alternatives().stream().allMatch(value -> isMade(value) || isRead(value));
    return !fromCaller || (made && !Clearers.of(program).isEverReset(slot));
  }

  /**
   * Whether the slot is an object's stopwatch: it has a value from the start, holds nothing but
   * constants and readings of the clock, and is never reset.
   */
  boolean isStopwatch() {
    FieldInfo field =
        slot.variable() instanceof Value.Field named && named.base() != null
            ? program.field(named)
            : null;
    if (field == null) {
      return false;
    }
    boolean startsSet =
        Values.of(program)
            .alwaysFrom(
                Objects.requireNonNull(slot.variable()),
                maker -> maker.name().equals("withInitial"));
    boolean readsClock = false;
    for (Step use : Clearers.of(program).usesOf(field)) {
      if (use instanceof Call set && program.is(set, Role.THREAD_LOCAL_SET)) {
        if (!isTime(set.argument(0))) {
          return false;
        }
        readsClock |= set.argument(0) instanceof Value.Result;
        startsSet |= new Caches(program, set.body(), slot).isUnderAnyTest(set);
      }
    }
    return readsClock && startsSet && !Clearers.of(program).isEverReset(slot);
  }

  private static boolean isTime(Value stored) {
    return stored instanceof Value.Result reading
        ? CLOCKS.contains(reading.call().target().owner())
            && reading.call().arguments().stream().allMatch(Caches::isTime)
            && !reading.type().equals("java/lang/String")
        : stored instanceof Value.Constant constant && constant.value() instanceof Number;
  }

  /** Scratch space is kept for its memory, so it may come from anywhere. */
  private boolean replacesBuffer(Call bind, Value stored) {
    return !Collections.disjoint(program.supertypes(stored.type()), BUFFERS)
        && body.calls().stream()
            .anyMatch(call -> call.index() < bind.index() && isRead(call.result()))
        && body.flow().canReturnWithout(bind);
  }

  /** A flag that the body raises for the time of its work is no cache, although it is tested. */
  private boolean guardsAgainstReentry(Call bind) {
    Clearers clearers = Clearers.of(program);
    return clearers.stores(bind, true)
        && body.calls().stream()
            .anyMatch(
                call ->
                    call.index() > bind.index()
                        && (accesses.clears(call).contains(slot)
                            || accesses.nullifies(call).contains(slot)
                            || (clearers.stores(call, false)
                                && accesses.writes(call).contains(slot))));
  }

  private boolean isRead(Value value) {
    return value instanceof Value.Result read
        && accesses.reads(read.call()).stream().anyMatch(slot::overlaps);
  }

  /** A helper may be handed what its caller found in the cache. */
  private boolean isReadByCallers(Value tested) {
    if (!(tested instanceof Value.Parameter parameter) || body.isLambda()) {
      return false;
    }
    List<Call> callers = Callees.of(program).callersOf(body.method());
    return !callers.isEmpty()
        && callers.stream().allMatch(call -> isRead(call.argument(parameter.index())));
  }

  private static boolean isMade(Value value) {
    return value instanceof Value.Opaque
        || (value instanceof Value.Result result
            && !(Values.root(result.call().receiver()) instanceof Value.Parameter));
  }

  /** As in {@code if (buffer == null || buffer.length < size)}. */
  private boolean isUnderAnyTest(Call bind) {
    return body.flow()
        .isGuarded(bind, (truth, holds) -> Values.derives(truth.value(), this::isRead));
  }
}
