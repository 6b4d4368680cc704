package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.context.Access.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the whole module does with one piece of thread-bound state. */
final class SlotUses {
  private final Program program;
  private final Accesses accesses;
  private final Slot slot;
  private final @Nullable FieldInfo field;

  /** The module's accesses, with those of the accessors' callers. */
  private final List<Access> uses = new ArrayList<>();

  /** All that the module sets or undoes, and the uses of each slot that was asked for. */
  private record Index(List<Access> changes, Map<Slot, SlotUses> bySlot) {}

  static SlotUses of(Program program, Slot slot) {
    Index index = program.analysis(Index.class, SlotUses::index);
    return index.bySlot.computeIfAbsent(slot, key -> new SlotUses(program, key, index.changes));
  }

  private static Index index(Program program) {
    List<Access> changes = new ArrayList<>();
    for (String name : program.moduleClasses()) {
      addChanges(program, Objects.requireNonNull(program.type(name)), changes);
    }
    return new Index(changes, new HashMap<>());
  }

  private static void addChanges(Program program, ClassInfo type, List<Access> changes) {
    Accesses accesses = Accesses.of(program);
    for (MethodInfo method : type.methods()) {
      Body code = accesses.holderMethods().mayChange(method) ? method.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Call call : body.calls()) {
          if (accesses.may(call, HolderMethods.SETS | HolderMethods.REMOVES)) {
            changes.addAll(accesses.of(call));
          }
        }
      }
    }
  }

  private SlotUses(Program program, Slot slot, List<Access> changes) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.slot = slot;
    this.field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    uses.addAll(changes);
    if (field != null && !program.inModule(field.owner().name())) {
      addChanges(program, field.owner(), uses);
    }
    uses.removeIf(use -> !slot.overlaps(use.slot()));
  }

  /** A factory or a subclass may put the thread local in a registry, which can then clear it. */
  private Evidence confinementOf(Value variable) {
    Evidence elsewhere =
        Evidence.suspected(slot.quoted() + " is known to other code, which may remove it");
    if (!(variable instanceof Value.Field named)
        || field == null
        || !program.inModule(field.owner().name())
        || !Escapes.ofField(program, named).escapes().isEmpty()) {
      return elsewhere;
    }
    List<Step> writes = Values.of(program).writes(named);
    return writes.stream().allMatch(write -> isPlainlyMade(write.value()))
        ? Evidence.SHOWN
        : elsewhere;
  }

  private boolean isPlainlyMade(Value threadLocal) {
    Call maker = Values.callOf(threadLocal);
    if (maker == null || !maker.isNew()) {
      return maker != null && program.isJdk(maker.target().owner()) && !maker.hasReceiver();
    }
    ClassInfo anonymous = maker.body().anonymousClass(maker);
    ClassInfo type = anonymous != null ? anonymous : program.type(maker.target().owner());
    return type != null
        && (program.isJdk(type.name())
            || !program.isOwn(type.name())
            || type.methods().stream()
                .map(MethodInfo::body)
                .filter(Objects::nonNull)
                .flatMap(body -> body.calls().stream())
                .flatMap(call -> call.arguments().stream())
                .noneMatch(value -> value instanceof Value.This self && !self.outer()));
  }

  /** Shown if the module's own calls are all that can happen to the state. */
  Evidence confinement() {
    return slot.variable() == null ? Evidence.SHOWN : confinementOf(slot.variable());
  }

  /** Whether only its own class can name the thread local. */
  boolean isPrivate() {
    return field != null && field.isPrivate();
  }

  /** Whether some code stores what it is given, other than to fill a cache. */
  boolean holdsGivenData() {
    return uses.stream()
        .anyMatch(
            use ->
                use.kind() == Kind.SET
                    && use.storesGivenData()
                    && (isEverUndone() || !accesses.dependsOnEarlierValue(use)));
  }

  boolean isEverUndone() {
    return uses.stream().anyMatch(Access::undoes);
  }

  /** The calls that undo the state, wherever it was set. */
  List<Call> undoing() {
    return uses.stream().map(Access::call).filter(call -> accesses.undoes(call, slot)).toList();
  }

  /** The calls that can undo what another method has set, on that method's thread. */
  List<Call> undoingForOthers() {
    return undoing().stream()
        .filter(
            call ->
                !(call.body().isLambda() && !Tasks.of(program).submittersOf(call.body()).isEmpty())
                    && accesses.seenByCallers(call.body()).stream()
                        .anyMatch(access -> access.undoes() && access.call().equals(call)))
        .toList();
  }
}
