package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the module's code does with one piece of thread-bound state. */
final class SlotUses {
  private final Program program;
  private final Accesses accesses;
  private final Slot slot;

  SlotUses(Program program, Slot slot) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.slot = slot;
  }

  /** The module's field that holds the thread local, or null. */
  @Nullable FieldInfo field() {
    FieldInfo field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    return field != null && program.inModule(field.owner().name()) ? field : null;
  }

  boolean sets(Call call) {
    return touches(accesses.writes(call));
  }

  /** Whether a call removes the value, sets null, or puts an earlier value back. */
  boolean undoes(Call call) {
    return touches(accesses.clears(call))
        || touches(accesses.nullifies(call))
        || (sets(call)
            && (call.site().inFinally() || call.arguments().stream().anyMatch(this::isRead)));
  }

  /** Whether a set depends on what was there, as in {@code if (BUFFER.get() == null) set(…)}. */
  boolean fillsCache(Call set) {
    return set.arguments().stream().anyMatch(value -> Values.derives(value, this::isRead))
        || set.body()
            .flow()
            .isGuarded(set, (truth, holds) -> Values.derives(truth.value(), this::isRead));
  }

  /** Whether a call undoes a value that its own body has not set. */
  boolean undoesForOthers(Call call) {
    return undoes(call)
        && call.body().calls().stream()
            .noneMatch(earlier -> earlier.index() < call.index() && sets(earlier));
  }

  /** Whether it is a private field, and each method that undoes it has set it too. */
  boolean isConfined() {
    FieldInfo field = field();
    List<Call> calls = field != null && field.isPrivate() ? calls() : null;
    return calls != null && calls.stream().noneMatch(this::undoesForOthers);
  }

  /** The module's own calls on the state; null if it is handed to code that could make more. */
  @Nullable List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    if (slot.variable() instanceof Value.Field named && field() != null) {
      for (Use use : Use.ofField(program, named)) {
        if (use.callOnIt() == null) {
          return null;
        }
        calls.add(use.callOnIt());
      }
    } else if (slot.variable() == null) {
      for (String name : program.moduleClasses()) {
        for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
          if (Accesses.calls(program, method, Accesses.CLEARS)) {
            for (Body body : Objects.requireNonNull(method.body()).withLambdas()) {
              body.calls().stream().filter(this::undoes).forEach(calls::add);
            }
          }
        }
      }
    } else {
      return null;
    }
    return calls;
  }

  private boolean isRead(Value value) {
    return value instanceof Value.Result read && touches(accesses.reads(read.call()));
  }

  private boolean touches(Set<Slot> slots) {
    return slots.stream().anyMatch(slot::overlaps);
  }
}
