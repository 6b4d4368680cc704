package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One piece of thread-bound state that a body binds, followed through that body. */
final class TracedSlot implements Resource {

  private final Program program;
  private final Accesses accesses;

  private final Slot slot;
  private final List<Call> binders = new ArrayList<>();
  private final List<Call> acquisitions = new ArrayList<>();

  TracedSlot(Program program, Bindings bindings, Body body, Slot slot) {

    this.program = program;
    this.accesses = Accesses.of(program);

    this.slot = slot;
    Call first = null;
    for (Call call : body.calls()) {
      Set<Slot> bound = bindings.of(call);
      if (!bound.isEmpty()) {
        binders.add(call);
      }
      if (bound.contains(slot)
          && !putsBack(call, first)
          && !(call.site().inFinally() && storesEarlierValue(call, call))
          && !resumes(call)
          && !Clearers.of(program).lowersFlag(call, slot)
          && !new Caches(program, body, slot).isFilledBy(call)) {
        acquisitions.add(call);
        first = first == null ? call : first;
      }
    }
  }

  Slot slot() {
    return slot;
  }

  /** The calls that bind the state, in the order of the code. */
  List<Call> acquisitions() {
    return acquisitions;
  }

  /** Finding out what a call clears reads far, so it waits until it is asked for. */
  @Override
  public Action on(Call call) {
    if (acquisitions.contains(call)) {
      return Action.ACQUIRE;
    }
    return !acquisitions.isEmpty()
            && (putsBack(call, acquisitions.get(0)) || touches(accesses.clears(call)))
        ? Action.RELEASE
        : Action.NONE;
  }

  /** As {@code bind(earlier)} does after {@code earlier = unbind()}. */
  private boolean resumes(Call bind) {
    return bind.argument(0) instanceof Value.Result taken && touches(accesses.clears(taken.call()));
  }

  private boolean putsBack(Call call, @Nullable Call firstBind) {
    return firstBind != null
        && call.index() > firstBind.index()
        && restores(call, firstBind)
        && touches(accesses.writes(call));
  }

  @Override
  public boolean counts() {
    return false;
  }

  /** Working out the next value to bind is part of binding, and so is reading one back. */
  @Override
  public boolean excuses(Call call) {
    if (binders.contains(call) || isGetter(call)) {
      return true;
    }
    for (Call later : binders) {
      if (later.index() > call.index() && Values.derives(later.result(), call.result()::equals)) {
        return true;
      }
    }
    return false;
  }

  /** A test of the state itself, as in {@code if (get() != null) remove()}. */
  @Override
  public boolean isTrueWhileHeld(Value value) {
    if (value instanceof Value.Field flag) {
      return switchesCleanUp(flag);
    }
    Call read = Values.callOf(value);
    return read != null && read.site().inFinally() && touches(accesses.reads(read));
  }

  /** Whether a flag is a setting of the object, which says whether a finally block cleans up. */
  private boolean switchesCleanUp(Value.Field flag) {
    if (acquisitions.isEmpty()
        || !flag.type().equals("Z")
        || flag.base() == null
        || !Values.of(program).writes(flag).stream()
            .allMatch(write -> write.body().method().isInitialiser())) {
      return false;
    }
    Body body = acquisitions.get(0).body();
    return body.calls().stream()
        .anyMatch(
            call ->
                call.site().inFinally()
                    && on(call) == Action.RELEASE
                    && body.flow()
                        .isGuarded(call, (truth, holds) -> holds && truth.value().equals(flag)));
  }

  /** Where there was a value before, an outer scope has bound it, and has the duty to clear. */
  @Override
  public boolean isFalseWhileHeld(Value value) {
    Call read = Values.callOf(value);
    return read != null
        && !acquisitions.isEmpty()
        && read.index() < acquisitions.get(0).index()
        && read.target().returnType().length() > 1
        && touches(accesses.reads(read))
        && read.body().calls().stream()
            .anyMatch(call -> call.site().inFinally() && touches(accesses.clears(call)));
  }

  /** Work that merely uses the state can fail like any other. */
  private boolean isGetter(Call call) {
    MethodRef target = call.target();
    return accesses.readsDirectly(call)
        || (target.descriptor().startsWith("()")
            && !target.returnType().equals("V")
            && !accesses.reads(call).isEmpty());
  }

  private boolean touches(Set<Slot> slots) {
    return slots.stream().anyMatch(slot::overlaps);
  }

  /** Whether a store puts back what was there, or the neutral value of a flag or counter. */
  private boolean restores(Call store, Call firstBind) {
    if (store.site().inFinally()) {
      return !(store.argument(0) instanceof Value.Constant text && text.value() instanceof String)
          || store.arguments().size() > 1;
    }
    return storesEarlierValue(store, firstBind)
        || Clearers.of(program).lowersFlag(store, slot)
        || endsScopeOf(store, firstBind);
  }

  /** As {@code endBatch()} does after {@code startBatch()}. */
  private boolean endsScopeOf(Call store, Call firstBind) {
    return Callees.of(program).of(firstBind).stream()
        .flatMap(opener -> Pairs.closersOf(program, opener).stream())
        .anyMatch(closer -> closer.method().name().equals(store.name()));
  }

  private boolean storesEarlierValue(Call store, Call firstBind) {
    return store.arguments().stream()
        .flatMap(argument -> argument.alternatives().stream())
        .map(Values::callOf)
        .anyMatch(
            read ->
                read != null && read.index() < firstBind.index() && touches(accesses.reads(read)));
  }
}
