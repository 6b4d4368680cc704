package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.threads.Lifecycle;
import dev.threadlint.checks.analysis.threads.OnceGuards;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Whether blocking that a method can reach is shown to happen when it is called. Depth weighs
 * nothing, and neither do the conditions in the organisation's own code.
 */
final class PathEvidence {
  private static final Evidence ONCE =
      Evidence.suspected("it happens only on first use, in code that then keeps the result");
  private static final Evidence SIDE_PATH =
      Evidence.suspected("it happens only on a side path inside another organisation's library");
  private static final Evidence STOPPING =
      Evidence.suspected("it happens only where an object is shut down");
  private static final Evidence AFTER_FAILURE =
      Evidence.suspected("it happens only after an exception in a method that is called");
  private static final Evidence OTHERS_STATE =
      Evidence.suspected(
          "it waits only while another class is in a certain state, and nothing shows that it is");
  private static final Set<String> SIGNALS = Set.of("notify", "notifyAll", "signal", "signalAll");
  private static final String THREAD = "java/lang/Thread";

  private final Program program;
  private final Values values;
  private final Memo<Call, Boolean> runsOnce;
  private final Memo<Call, Boolean> fillsCache = new Memo<>(FirstUses::fillsCache);

  PathEvidence(Program program) {
    this.program = program;
    this.values = Values.of(program);
    OnceGuards guards = new OnceGuards(program);
    this.runsOnce =
        new Memo<>(call -> FirstUses.initialisesField(call) || guards.guardOf(call) != null);
  }

  /** Whether a wait that a model names has anything to wait for. */
  Evidence ofCause(Call call) {
    String type = call.target().owner();
    if (!program.is(call, Role.WAIT) || !call.hasReceiver()) {
      return Evidence.SHOWN;
    } else if (program.isOwn(type) && program.isSubtype(type, THREAD)) {
      return Evidence.shownIf(isStarted(type, call), "nothing is seen to start the awaited thread");
    }
    List<Value> stored =
        call.receiver() instanceof Value.Field field ? values.sources(field) : List.of();
    return Evidence.shownIf(
        stored.isEmpty() || !stored.stream().allMatch(Value.Constant.NULL::equals),
        "what it waits for is only ever set to null");
  }

  private boolean isStarted(String type, Call call) {
    List<MethodInfo> methods = new ArrayList<>(Mentions.of(program).calling("start"));
    methods.addAll(call.body().method().owner().methods());
    for (MethodInfo method : methods) {
      for (MethodRef start : method.outline().calls()) {
        if (start.name().equals("start")
            && (program.isSubtype(start.owner(), type)
                || (program.isSubtype(type, start.owner()) && isAbout(method, type)))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isAbout(MethodInfo method, String type) {
    return method.owner().name().equals(type)
        || method.outline().calls().stream().anyMatch(ref -> program.isSubtype(ref.owner(), type));
  }

  /** Whether an effect of a call also is one of each call of the body that it is in. */
  Evidence toCallers(Effect effect, Call call) {
    boolean own = program.isOwn(call.body().method().owner().name());
    if (runsOnce.get(call) || (fillsCache.get(call) && FirstUses.fillsCacheOnce(call, effect))) {
      return ONCE;
    } else if (program.is(call, Role.BLOCKS_ONCE)) {
      // A method that is there to resolve names is given new ones.
      boolean resolves =
          own
              && effect.what() == Block.NETWORK
              && !call.operands().isEmpty()
              && !call.body().flow().canReturnWithout(call);
      return resolves ? Evidence.SHOWN : ONCE;
    }
    if (!own) {
      return isOnMainPath(effect, call) ? Evidence.SHOWN : SIDE_PATH;
    } else if (effect.what() != Block.SLEEP && call.body().flow().isHandler(call)) {
      // A sleep after a failure is a retry's, and comes just when all callers fail.
      return AFTER_FAILURE;
    }
    // What can be closed, as a client can, may be closed at any time.
    Lifecycle lifecycle = Lifecycle.of(program);
    return lifecycle.endsItsThreads(call.body()) && !lifecycle.closes(call.body().method())
        ? STOPPING
        : Evidence.SHOWN;
  }

  /**
   * Whether a callee's effect is one of this call. A class that waits for a condition of its own,
   * as in {@code while (!done) wait();}, mostly finds it met; its callers show nothing of that.
   */
  Evidence fromCallee(Effect effect, Call call, Body callee) {
    boolean signalled =
        effect.what() == Block.MONITOR_WAIT || effect.what() == Block.CONDITION_WAIT;
    return signalled
            && !Names.topLevel(callee.method().owner().name())
                .equals(Names.topLevel(call.body().method().owner().name()))
            && signals(callee.method().owner())
        ? OTHERS_STATE
        : Evidence.SHOWN;
  }

  /** A wait that its class never ends is a sleep. */
  private boolean signals(ClassInfo type) {
    for (String name : program.supertypes(type.name())) {
      ClassInfo declaring = program.isJdk(name) ? null : program.type(name);
      for (MethodInfo method : declaring == null ? List.<MethodInfo>of() : declaring.methods()) {
        for (MethodRef called : method.outline().calls()) {
          if (SIGNALS.contains(called.name()) && called.owner().startsWith("java/")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * A library is called for what it does every time, and for its IO with a remote side or on its
   * caller's stream. A sleep, a wait or a file that it can skip is its own affair, and so is what
   * it does after an exception.
   */
  private boolean isOnMainPath(Effect effect, Call call) {
    Flow flow = call.body().flow();
    if (!flow.canReturnWithout(call)) {
      return !flow.isHandler(call);
    }
    Value subject = effect.subject();
    return (((Block) effect.what()).isRemote() || subject instanceof Value.Parameter)
        && !flow.isHandler(call)
        && !fillsCache.get(call);
  }

  /**
   * A future lets all pass once it is done. Of one that another object keeps, as in {@code
   * event.result.future}, nothing shows that it is not done yet.
   */
  Evidence isPending(Effect effect) {
    Value awaited = effect.subject();
    if (awaited == null || effect.what() != Block.FUTURE) {
      return Evidence.SHOWN;
    }
    boolean kept =
        awaited instanceof Value.Field field
            ? field.base() instanceof Value.Field || field.base() instanceof Value.Parameter
            : values.alwaysFrom(
                awaited, get -> get.target().owner().startsWith("java/util/concurrent/atomic/"));
    return Evidence.shownIf(!kept, "what it waits for is kept in another object, and may be done");
  }
}
