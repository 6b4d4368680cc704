package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells the lock that is there to serialise one file, stream or connection.
 *
 * <pre>{@code
 * synchronized void send(byte[] frame) { out.write(frame); }
 * synchronized void close() { out.close(); } // and nothing else takes the monitor
 * }</pre>
 */
public final class LockPurpose {
  private final Program program;
  private final Values values;
  private final Streams streams;
  private final LockUsers users;

  public LockPurpose(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.streams = new Streams(program);
    this.users = LockUsers.of(program);
  }

  /** Whether the code shows that a lock is there for the IO that an effect stands for. */
  public boolean isFor(Hold hold, Call call, Effect effect) {
    if (isOfConnection(hold)) {
      return true;
    }
    boolean onConnection = call.hasReceiver() && isConnection(call.target().owner());
    boolean onStream =
        onConnection || (call.hasReceiver() && streams.isStream(call.target().owner()));
    Value subject = effect.subject() == null && onStream ? call.receiver() : effect.subject();
    if (!onConnection && !((Block) effect.what()).isStreamIo()) {
      return false;
    } else if (isOwnLockOf(call, hold.lock())) {
      return true;
    } else if (subject == null) {
      return effect.what() == Block.FILE && (isForFile(hold) || onlySharesFileWork(hold));
    }
    return isOrWraps(hold.lock(), subject)
        || (subject instanceof Value.Field field
            && !guardsOtherWork(hold, field.name())
            && (streams.isStream(field.type()) || !feedsOtherState(hold, field.name())));
  }

  /**
   * As in {@code class Pooled implements Connection { final Lock lock; … }}: one for each
   * connection.
   */
  private boolean isOfConnection(Hold hold) {
    return Values.root(hold.lock()) instanceof Value.This owner && isConnection(owner.type());
  }

  private boolean isConnection(String type) {
    return program.library().roles(type).has(Role.CONNECTION);
  }

  /** As in {@code synchronized (session) { session.getBasicRemote().sendText(text); }}. */
  boolean isOwnLockOf(Call call, Value lock) {
    if (!call.hasReceiver() || (lock instanceof Value.This && program.roles(call).isEmpty())) {
      return false;
    }
    Call view = Values.callOf(call.receiver());
    return isOrWraps(lock, call.receiver())
        || (view != null && view.operands().size() == 1 && values.same(view.receiver(), lock));
  }

  /** Whether a lock is the stream, or a stream around it. */
  boolean isOrWraps(Value lock, Value stream) {
    if (values.same(lock, stream) || isLikeElement(lock, stream)) {
      return true;
    } else if (!streams.isStream(lock.type())) {
      return false;
    }
    return (stream instanceof Value.Field field && lock.equals(field.base()))
        || values.sources(lock).stream()
            .anyMatch(
                made ->
                    made instanceof Value.Result wrapper
                        && wrapper.call().operands().stream()
                            .anyMatch(operand -> values.same(operand, stream)));
  }

  /** Each read of {@code files[i]} is a value of its own, made of the same parts. */
  private boolean isLikeElement(Value one, Value other) {
    return one instanceof Value.Opaque left
        && other instanceof Value.Opaque right
        && !left.parts().isEmpty()
        && left.parts().stream()
            .map(values::key)
            .toList()
            .equals(right.parts().stream().map(values::key).toList());
  }

  /** Whether the lock's class keeps a file in a field, and the lock's regions are about that. */
  private boolean isForFile(Hold hold) {
    for (FieldInfo field : hold.body().method().owner().fields()) {
      String type = field.type();
      if (type.equals("java/io/File")
          || type.equals("java/nio/file/Path")
          || streams.isStream(type)) {
        long using = users.sharing(hold).stream().filter(user -> uses(user, field.name())).count();
        if (using > 1 ? !guardsOtherWork(hold, field.name()) : guardsOnly(hold, field.name())) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a lock has other regions, and each of them comes for the same file work: it has a field
   * in common with this one and does file IO too, and no region changes state in memory.
   */
  private boolean onlySharesFileWork(Hold hold) {
    Set<String> state = new HashSet<>();
    List<LockUsers.User> others = new ArrayList<>();
    for (LockUsers.User user : users.sharing(hold)) {
      if (user.steps().stream().anyMatch(this::changesOtherState)) {
        return false;
      } else if (user.hold().body().equals(hold.body())) {
        state.addAll(users.fieldsOf(user));
      } else {
        others.add(user);
      }
    }
    state.remove(Values.describe(hold.lock()));
    return !others.isEmpty()
        && others.stream()
            .allMatch(
                user -> !Collections.disjoint(state, users.fieldsOf(user)) && usesFiles(user));
  }

  private boolean usesFiles(LockUsers.User user) {
    return user.steps().stream()
        .anyMatch(step -> step instanceof Call call && Blocking.of(program).does(call, Block.FILE));
  }

  private boolean uses(LockUsers.User user, String field) {
    return users.fieldsOf(user).contains(field);
  }

  /** Whether a region of the lock has state of its own, which no user of the field shares. */
  private boolean guardsOtherWork(Hold hold, String field) {
    Set<String> shared = new HashSet<>();
    List<Set<String>> others = new ArrayList<>();
    for (LockUsers.User user : users.sharing(hold)) {
      Set<String> fields = users.fieldsOf(user);
      if (fields.contains(field)) {
        shared.addAll(fields);
      } else {
        fields.remove(Values.describe(hold.lock()));
        others.add(fields);
      }
    }
    return shared.isEmpty()
        || others.stream().anyMatch(own -> !own.isEmpty() && Collections.disjoint(own, shared));
  }

  /** Whether every region of a lock uses a field, and changes no other state. */
  boolean guardsOnly(Hold hold, String field) {
    List<LockUsers.User> all = users.sharing(hold);
    return !all.isEmpty()
        && all.stream().allMatch(user -> uses(user, field))
        && !feedsOtherState(hold, field);
  }

  /** As in {@code rates.put(code, client.fetch(code))}, where the lock is there for the map. */
  private boolean feedsOtherState(Hold hold, String field) {
    return users.sharing(hold).stream()
        .anyMatch(
            user -> uses(user, field) && user.steps().stream().anyMatch(this::changesOtherState));
  }

  private boolean changesOtherState(Step step) {
    if (step instanceof Call call) {
      return call.hasReceiver()
          && call.receiver() instanceof Value.Field field
          && (program.isSubtype(field.type(), "java/util/Collection")
              || program.isSubtype(field.type(), "java/util/Map"));
    }
    return step.kind() == Step.Kind.WRITE
        && step.operands().get(0) instanceof Value.Field field
        && !streams.isStream(field.type());
  }
}
