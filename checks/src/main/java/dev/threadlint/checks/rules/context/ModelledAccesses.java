package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.context.Access.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The accesses that need no callee read: {@code USER.set(user)}, {@code MDC.remove("id")}, and in a
 * holder of a map, {@code ENTRIES.get().put(key, value)}.
 */
final class ModelledAccesses {
  private final Program program;
  private final Values values;
  private final HolderMethods holderMethods;

  ModelledAccesses(Program program, HolderMethods holderMethods) {
    this.program = program;
    this.values = Values.of(program);
    this.holderMethods = holderMethods;
  }

  /** A new list of what a call does. */
  List<Access> of(Call call) {
    List<Access> found = new ArrayList<>(0);
    if (holderMethods.modelled(call.target()) == 0) {
      addEntryOfMap(call, found);
    } else if (program.is(call, Role.SCOPED_VALUE)) {
      found.add(
          holderMethods.modelled(call.target()) == HolderMethods.SETS
              ? access(Kind.SET_INSIDE, Slot.of(program, call.argument(0)), call, call.argument(1))
              : access(Kind.READ, Slot.of(program, call.receiver()), call, Value.Constant.NULL));
    } else if (program.is(call, Role.THREAD_LOCAL_SET)) {
      found.add(access(Kind.SET, Slot.of(program, call.receiver()), call, call.argument(0)));
    } else if (program.is(call, Role.THREAD_LOCAL_REMOVE)) {
      found.add(access(Kind.REMOVE, Slot.of(program, call.receiver()), call, Value.Constant.NULL));
    } else if (program.is(call, Role.THREAD_LOCAL_GET)) {
      found.add(access(Kind.READ, Slot.of(program, call.receiver()), call, Value.Constant.NULL));
    } else {
      addContext(call, Role.BINDS_CONTEXT, Kind.SET, found);
      addContext(call, Role.BINDS_CONTEXT_KEY, Kind.SET, found);
      addContext(call, Role.CLEARS_CONTEXT, Kind.REMOVE, found);
      addContext(call, Role.CLEARS_CONTEXT_KEY, Kind.REMOVE, found);
      addContext(call, Role.READS_CONTEXT, Kind.READ, found);
    }
    return found;
  }

  private void addContext(Call call, Role role, Kind kind, List<Access> found) {
    boolean keyed = role == Role.BINDS_CONTEXT_KEY || role == Role.CLEARS_CONTEXT_KEY;
    for (String label : program.roles(call).labels(role)) {
      Slot slot = new Slot(label, null, keyed ? key(call.argument(0)) : null);
      found.add(access(kind, slot, call, call.argument(keyed ? 1 : 0)));
    }
  }

  /** A memo stores what it has worked out; a holder stores what it is given. */
  private void addEntryOfMap(Call call, List<Access> found) {
    int change = holderMethods.onMap(call.target());
    if (change == 0
        || !call.hasReceiver()
        || !holderMethods.keepsMap(call.body().method().owner())
        || (change == HolderMethods.SETS && !(call.value() instanceof Value.Parameter))) {
      return;
    }
    for (Value map : call.receiver().alternatives()) {
      if (map instanceof Value.Result read && program.is(read.call(), Role.THREAD_LOCAL_GET)) {
        Kind kind = change == HolderMethods.SETS ? Kind.SET : Kind.REMOVE;
        found.add(access(kind, Slot.of(program, read.call().receiver()), call, call.value()));
      }
    }
  }

  private static Access access(Kind kind, Slot slot, Call call, Value stored) {
    return new Access(kind, slot, call, stored, null, Evidence.SHOWN);
  }

  /** Whether storing null removes: the type says so, or it is all that another module offers. */
  boolean nullRemoves(Access set) {
    Call call = set.innermost().call();
    Library library = program.library();
    return set.slot().variable() == null
        || !program.inModule(call.body().method().owner().name())
        || library.roles(call.target().owner()).has(Role.NULL_REMOVES)
        || values.alwaysFrom(
            call.receiver(), maker -> library.roles(maker.result().type()).has(Role.NULL_REMOVES));
  }

  /** A callee's slot, with the call's arguments in place of the parameters. */
  Slot asCallerNames(Slot slot, Call call, Body callee) {
    if (slot.variable() instanceof Value.Parameter) {
      return Slot.of(program, values.bind(slot.variable(), call, callee));
    }
    return slot.key() == null
        ? slot
        : new Slot(slot.id(), null, key(values.bind(slot.key(), call, callee)));
  }

  private @Nullable Value key(Value value) {
    Value key = values.simplify(value);
    return key instanceof Value.Constant || key instanceof Value.Parameter ? key : null;
  }
}
