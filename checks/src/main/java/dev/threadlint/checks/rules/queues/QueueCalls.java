package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that are made on a new queue, wherever its class keeps it. */
final class QueueCalls {
  private static final Set<String> VIEWS = Set.of("values", "entrySet", "forEach");

  private static final Set<String> TESTS = Set.of("null", "empty");

  private final Program program;
  private final List<Use> open;
  private final Set<Object> followed = new HashSet<>();
  private final List<Call> calls = new ArrayList<>();

  private QueueCalls(Program program, Call creation) {
    this.program = program;
    this.open = Use.ofResult(creation);
  }

  /**
   * The calls on the queue that {@code creation} makes, and copies of it; none if other code may
   * get hold of it.
   */
  static List<Call> on(Program program, Call creation) {
    QueueCalls search = new QueueCalls(program, creation);
    for (int i = 0; i < search.open.size(); i++) {
      if (!search.follow(search.open.get(i))) {
        return List.of();
      }
    }
    return search.calls;
  }

  private boolean follow(Use use) {
    Call call = use.callOnIt();
    Value.Field field = use.storedIn();
    if (call != null) {
      calls.add(call);
      return true;
    } else if (field != null) {
      if (followed.add(field)) {
        open.addAll(Use.ofField(program, field));
      }
      return isPrivate(field);
    }
    if (use.step() instanceof Call user) {
      return followArgument(user, use);
    }
    Body body = use.step().body();
    return use.step().kind() == Step.Kind.RETURN
        && (body.isLambda() ? followMap(Stages.userOf(body)) : followCallers(body.method()));
  }

  private boolean followArgument(Call user, Use use) {
    if (user.isNew()
        && use.parameterType().equals("java/util/Collection")
        && program.isJdk(user.target().owner())) {
      return calls.add(user);
    }
    if (program.isSubtype(user.target().owner(), "java/util/Map")) {
      return followMap(user);
    }
    MethodInfo helper = program.resolve(user.target());
    List<Body> helpers =
        helper != null
                && program.inModule(helper.owner().name())
                && (helper.isPrivate() || !helper.isInitialiser())
            ? Callees.of(program).of(user)
            : List.of();
    if (followed.add(List.of(user.target(), use.position()))) {
      helpers.forEach(
          code -> open.addAll(Use.in(code, new Value.Parameter(code, use.position(), ""))));
    }
    return !helpers.isEmpty() || Names.hasWord(user.name(), TESTS);
  }

  /** A private map of queues, which {@code put} or {@code computeIfAbsent} fills. */
  private boolean followMap(@Nullable Call fill) {
    if (!(fill != null
        && (fill.name().equals("computeIfAbsent") || fill.name().startsWith("put"))
        && fill.receiver() instanceof Value.Field map)) {
      return false;
    }
    for (Use use : followed.add(map) ? Use.ofField(program, map) : List.<Use>of()) {
      Call lookUp = use.callOnIt();
      if ((lookUp == null || VIEWS.contains(lookUp.name()))
          && mayInsert(use.step().body().method())) {
        return false;
      } else if (lookUp != null && lookUp.target().returnType().equals(Program.OBJECT)) {
        open.addAll(Use.ofResult(lookUp));
      }
    }
    return isPrivate(map);
  }

  private boolean mayInsert(MethodInfo method) {
    return method.outline().calls().stream()
        .anyMatch(
            call ->
                Insertions.isInsertion(call) && program.isSubtype(call.owner(), "java/util/Queue"));
  }

  private boolean followCallers(MethodInfo getter) {
    if (followed.add(getter.ref())) {
      Callees.of(program).callersOf(getter).forEach(call -> open.addAll(Use.ofResult(call)));
    }
    return !getter.isPublic();
  }

  private boolean isPrivate(Value.Field field) {
    FieldInfo declared = program.field(field);
    return declared != null && declared.isPrivate();
  }
}
