package dev.threadlint.checks.analysis.repair;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides whether a repair is safe. Each method returns null unless the facts prove that it is. */
public final class Repairs {
  private static final Set<Role> ATTEMPTS = EnumSet.of(Role.LOCK_TRY, Role.PERMIT_TRY);
  private static final Set<Role> ACQUIRES =
      EnumSet.of(Role.LOCK_ACQUIRE, Role.PERMIT_ACQUIRE, Role.LOCK_TRY, Role.PERMIT_TRY);
  private static final Set<Role> RELEASES = EnumSet.of(Role.LOCK_RELEASE, Role.PERMIT_RELEASE);
  private static final Set<Role> CLEARS =
      EnumSet.of(
          Role.THREAD_LOCAL_SET,
          Role.THREAD_LOCAL_REMOVE,
          Role.CLEARS_CONTEXT,
          Role.CLEARS_CONTEXT_KEY);
  private static final Set<String> WITHOUT_INITIAL_VALUE =
      Set.of("java/lang/ThreadLocal", "java/lang/InheritableThreadLocal");

  private Repairs() {}

  /** For a lock or permit: its next release moves, unless other code could release it as well. */
  public static @Nullable Repair ofAcquisition(Program program, Call acquisition) {
    if (!program.roles(acquisition).hasAny(ACQUIRES)) {
      return null;
    }
    Values values = Values.of(program);
    Value held = acquisition.receiver();
    Call next = null;
    for (Call call : acquisition.body().calls()) {
      if (call.arguments().stream().anyMatch(argument -> values.same(argument, held))) {
        return null;
      } else if (next == null
          && call.index() > acquisition.index()
          && (program.roles(call).hasAny(ACQUIRES) || program.roles(call).hasAny(RELEASES))
          && mayBeSame(program, call.receiver(), held)) {
        next = call;
      }
    }
    return next != null
            && program.roles(next).hasAny(RELEASES)
            && values.same(next.receiver(), held)
            && failuresLeave(program, next)
            && !isReleasedForOthers(program, next)
        ? new Repair.IntoFinally(acquisition, next, program.roles(acquisition).hasAny(ATTEMPTS))
        : null;
  }

  /** For thread-bound state: its removal moves, unless that is a helper which does more. */
  public static @Nullable Repair ofBinding(Program program, Call set, Call removal) {
    return onlyClears(program, removal) && failuresLeave(program, removal)
        ? new Repair.IntoFinally(set, removal, /* attempt= */ false)
        : null;
  }

  /** For {@code set(null)}: with no initial value, {@code get} gives null after either call. */
  public static @Nullable Repair ofSetNull(Program program, Call reset) {
    FieldInfo field =
        program.is(reset, Role.THREAD_LOCAL_SET) && reset.receiver() instanceof Value.Field named
            ? program.field(named)
            : null;
    return field != null
            && field.isFinal()
            && Values.of(program).alwaysFrom(reset.receiver(), Repairs::makesPlainThreadLocal)
        ? new Repair.RemoveForSetNull(reset)
        : null;
  }

  private static boolean makesPlainThreadLocal(Call maker) {
    return maker.isNew()
        && WITHOUT_INITIAL_VALUE.contains(maker.target().owner())
        && maker.body().anonymousClass(maker) == null;
  }

  private static boolean onlyClears(Program program, Call removal) {
    if (program.roles(removal).hasAny(CLEARS)) {
      return true;
    }
    List<Body> helpers = Callees.of(program).of(removal);
    return !helpers.isEmpty()
        && helpers.stream()
            .flatMap(helper -> helper.steps().stream())
            .allMatch(step -> step instanceof Call call && program.roles(call).hasAny(CLEARS));
  }

  /**
   * Whether an exception beside a release leaves the body, and on its way only lets go of other
   * things. A {@code catch} or {@code finally} further out may count on what is still held.
   */
  private static boolean failuresLeave(Program program, Call release) {
    if (!release.site().caught().isEmpty()) {
      return false;
    }
    Flow flow = release.body().flow();
    List<Flow.Node> reached = new ArrayList<>();
    for (Flow.Node node : flow.nodes()) {
      if (release.equals(node.step)) {
        reached.addAll(node.onException);
      }
    }
    for (int i = 0; i < reached.size(); i++) {
      Step step = reached.get(i).step;
      if (step != null && !(step instanceof Call call && letsGoOfOther(program, call, release))) {
        return false;
      }
      reached.get(i).next.stream().filter(node -> !reached.contains(node)).forEach(reached::add);
    }
    return !reached.contains(flow.exit());
  }

  private static boolean letsGoOfOther(Program program, Call call, Call release) {
    return program.is(call, Role.LOCK_VIEW)
        || onlyClears(program, call)
        || (program.roles(call).hasAny(RELEASES)
            && !mayBeSame(program, call.receiver(), release.receiver()));
  }

  /** Whether a callee, a task or a caller's handler may release what it has not acquired. */
  private static boolean isReleasedForOthers(Program program, Call release) {
    for (MethodInfo method : Mentions.of(program).calling(release.name())) {
      for (Body body : Objects.requireNonNull(method.body()).withLambdas()) {
        boolean acquired = false;
        for (Call call : body.calls()) {
          boolean acquires = program.roles(call).hasAny(ACQUIRES);
          if ((acquires || program.roles(call).hasAny(RELEASES))
              && mayBeSame(program, call.receiver(), release.receiver())) {
            if (!acquires && !acquired) {
              return true;
            }
            acquired = true;
          }
        }
      }
    }
    return false;
  }

  /** Two locks are known to differ only if different {@code new} expressions made them. */
  private static boolean mayBeSame(Program program, Value one, Value other) {
    List<Value> ones = makersOf(program, one);
    List<Value> others = makersOf(program, other);
    return ones.isEmpty() || others.isEmpty() || ones.stream().anyMatch(others::contains);
  }

  /** None if they are not all known. */
  private static List<Value> makersOf(Program program, Value lock) {
    Values values = Values.of(program);
    Call view = Values.callOf(lock);
    Value whole = view != null && program.is(view, Role.LOCK_VIEW) ? view.receiver() : lock;
    return values.alwaysFrom(whole, Call::isNew) ? values.origins(whole) : List.of();
  }
}
