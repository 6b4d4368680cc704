package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is done with a new queue, also while it is a value of a private map. */
final class QueueUses {
  private final Program program;
  private final List<Use> uses;
  private boolean confined = true;

  QueueUses(Program program, Call creation) {
    this.program = program;
    this.uses = Use.ofResult(creation);
    Set<Value.Field> maps = new HashSet<>();
    for (int known = -1; known < maps.size(); ) {
      known = maps.size();
      Escapes found = Escapes.of(program, uses, use -> false);
      uses.clear();
      uses.addAll(found.uses());
      confined &= !found.isExposed();
      for (Use escape : found.escapes()) {
        Value.Field map = mapFilledBy(escape);
        if (map == null) {
          confined &= onlyReads(escape);
        } else if (maps.add(map)) {
          followLookUps(map);
        }
      }
    }
  }

  /** Whether {@link #all} is all that can be done with the queue. */
  boolean isConfined() {
    return confined;
  }

  List<Use> all() {
    return uses;
  }

  /** The calls that are made on the queue. */
  List<Call> calls() {
    return uses.stream().map(Use::callOnIt).filter(Objects::nonNull).toList();
  }

  /** Whether a method of a queue adds to it. */
  static boolean inserts(MethodRef method) {
    return Stream.of("add", "offer", "put", "push", "transfer").anyMatch(method.name()::startsWith);
  }

  /** As in {@code new ArrayList<>(queue)} or {@code CollectionUtils.isEmpty(queue)}. */
  private static boolean onlyReads(Use use) {
    return use.step() instanceof Call call
        && !call.hasReceiver()
        && !inserts(call.target())
        && use.parameterType().equals("java/util/Collection");
  }

  /** The field in {@code map.put(key, queue)} or {@code map.computeIfAbsent(key, k -> queue)}. */
  private Value.@Nullable Field mapFilledBy(Use use) {
    Call fill = use.step() instanceof Call call ? call : Stages.userOf(use.step().body());
    return fill != null
            && program.isSubtype(fill.target().owner(), "java/util/Map")
            && fill.receiver() instanceof Value.Field map
        ? map
        : null;
  }

  private void followLookUps(Value.Field map) {
    FieldInfo declared = program.field(map);
    confined &= declared != null && declared.isPrivate();
    for (Use use : Use.ofField(program, map)) {
      Call lookUp = use.callOnIt();
      if (lookUp != null && lookUp.target().returnType().equals(Program.OBJECT)) {
        uses.addAll(Use.ofResult(lookUp));
      } else {
        // As map.values().forEach(queue -> queue.add(x)) does.
        confined &=
            use.step().body().method().outline().calls().stream()
                .noneMatch(
                    call -> inserts(call) && program.isSubtype(call.owner(), "java/util/Queue"));
      }
    }
  }
}
