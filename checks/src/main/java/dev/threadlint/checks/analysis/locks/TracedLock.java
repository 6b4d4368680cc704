package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.Trace;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One explicit lock that a body acquires, followed through that body. */
public final class TracedLock implements Resource {
  private static final Set<String> HELD_WORDS = Set.of("locked", "held", "hold", "stamp");

  private final Program program;
  private final Locks locks;
  private final Body body;
  private final LockUse use;
  private final String key;
  private final Map<Call, Action> actions = new HashMap<>();
  private @Nullable Trace trace;

  TracedLock(Program program, Body body, LockUse use) {
    this.program = program;
    this.locks = Locks.of(program);
    this.body = body;
    this.use = use;
    this.key = locks.key(use);
  }

  /** The first acquisition. */
  public LockUse use() {
    return use;
  }

  public Body body() {
    return body;
  }

  public Trace trace() {
    if (trace == null) {
      trace = Exits.trace(program, body, this);
    }
    return trace;
  }

  /** The calls of the body that release this lock. */
  public List<Call> releases() {
    return body.calls().stream().filter(call -> on(call) == Action.RELEASE).toList();
  }

  /** Whether a use is of this lock. */
  public boolean is(LockUse other) {
    return locks.key(other).equals(key);
  }

  @Override
  public Action on(Call call) {
    Action known = actions.get(call);
    if (known == null) {
      known = find(call);
      actions.put(call, known);
    }
    return known;
  }

  private Action find(Call call) {
    for (LockUse other : locks.usesOf(call)) {
      if (is(other)) {
        return other.action();
      }
    }
    // Another method of the project's own lock, such as commit(), may let go of it too.
    boolean onLock =
        use.source() == LockUse.Source.NAMES
            && call.hasReceiver()
            && Values.of(program).same(call.receiver(), use.lock());
    return onLock && callsUnlock(call) ? Action.RELEASE : Action.NONE;
  }

  private boolean callsUnlock(Call call) {
    return call.name().equals("close")
        || Names.hasWord(call.name(), Set.of("commit", "release", "unlock", "rollback", "abort"));
  }

  @Override
  public boolean isTrueWhileHeld(Value value) {
    if (value instanceof Value.Constant || value instanceof Value.Opaque) {
      return false;
    }
    Call test = Values.callOf(value);
    if (test != null
        && Names.hasWord(test.name(), HELD_WORDS)
        && !Locks.isNamedAsAcquirer(test.name().replace("Lock", ""))) {
      return !test.hasReceiver()
          || isThisLock(test.receiver())
          || test.receiver() instanceof Value.This;
    }
    return isThisLock(value);
  }

  private boolean isThisLock(Value value) {
    LockUse other = locks.use(Action.TEST, value, LockUse.Source.MODEL);
    return Values.of(program).same(other.lock(), use.lock());
  }

  @Override
  public boolean excuses(Call call) {
    // Naming the lock again in order to release it, or asking about it, is no risk.
    return isTrueWhileHeld(call.result()) || feedsRelease(call);
  }

  private boolean feedsRelease(Call call) {
    for (Call release : releases()) {
      if (release.index() > call.index()
          && release.line() == call.line()
          && Values.derives(release.result(), call.result()::equals)) {
        return true;
      }
    }
    return false;
  }
}
