package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Evidence that a queue with no capacity still cannot grow behind a slow consumer. */
public final class Bounds {
  private static final String BLOCKING_QUEUE = "java/util/concurrent/BlockingQueue";
  private static final Set<String> CONSUMING = Set.of("poll", "remove", "iterator", "stream");

  private static final Set<String> ANY_COLLECTION =
      Set.of("java/util/Collection", "java/lang/Iterable");
  private final Program program;
  private final Call creation;
  private final List<Use> uses;
  private final List<Call> allCalls;

  private Bounds(Program program, Call creation) {
    this.program = program;
    this.creation = creation;
    this.uses = Use.ofResult(creation);
    this.allCalls = QueueCalls.on(program, creation);
  }

  /** Whether the code around a new queue shows that it needs no capacity. */
  public static boolean needsNoCapacity(Program program, Call creation) {
    Bounds bounds = new Bounds(program, creation);
    return !bounds.uses.isEmpty()
        && (bounds.isWorkList()
            || bounds.isScratchOfRecursion()
            || bounds.isRequestedCollection()
            || bounds.guardsSuperclass()
            || bounds.isNoQueue()
            || new Insertions(program).areLimited(creation, bounds.allCalls));
  }

  /** A plain collection that one method fills and reads, and that no other code sees. */
  private boolean isWorkList() {
    List<Call> calls = new ArrayList<>();
    for (Use use : uses) {
      Call call = use.callOnIt();
      if (call == null
          || !call.body().equals(creation.body())
          || program.isSubtype(call.target().owner(), BLOCKING_QUEUE)) {
        return false;
      }
      calls.add(call);
    }
    return calls.stream().anyMatch(Insertions::inserts)
        && calls.stream().anyMatch(call -> CONSUMING.contains(call.name()));
  }

  /** Only the rounds of one recursive method use it, and none of them waits for it. */
  private boolean isScratchOfRecursion() {
    return allCalls.stream().anyMatch(Insertions::inserts)
        && allCalls.stream()
            .allMatch(
                call ->
                    !call.body().isLambda()
                        && !program.is(call, Role.WAIT)
                        && !(call.receiver() instanceof Value.Field)
                        && call.body()
                            .method()
                            .outline()
                            .calls()
                            .contains(call.body().method().ref()));
  }

  /** It is only copied, or known only as a {@code Collection}: no consumer takes from it. */
  private boolean isNoQueue() {
    return !allCalls.isEmpty()
        && (allCalls.stream().allMatch(Call::isNew)
            || uses.stream()
                .map(Use::storedIn)
                .allMatch(field -> field != null && field.type().equals("java/util/Collection")));
  }

  /** One of a family of factories for collections of any type, whose caller chose this type. */
  private boolean isRequestedCollection() {
    return !creation.body().isLambda()
        && uses.stream().allMatch(use -> use.step().kind() == Step.Kind.RETURN)
        && program.overridden(creation.body().method()).stream()
            .anyMatch(parent -> ANY_COLLECTION.contains(parent.ref().returnType()));
  }

  /** A subclass that hands the queue up, and takes a permit before it calls the overridden send. */
  private boolean guardsSuperclass() {
    if (uses.size() != 1
        || !(uses.get(0).step() instanceof Call user && Creation.isSuperCall(user))) {
      return false;
    }
    ClassInfo type = Objects.requireNonNull(program.type(creation.body().method().owner().name()));
    return !program.isSubtype(type.name(), Pools.EXECUTOR)
        && type.methods().stream()
            .map(MethodInfo::body)
            .filter(Objects::nonNull)
            .flatMap(body -> body.calls().stream())
            .anyMatch(
                call ->
                    call.dispatch() == Call.Dispatch.DIRECT
                        && call.name().equals(call.body().method().name())
                        && new Insertions(program).needsPermit(call));
  }
}
