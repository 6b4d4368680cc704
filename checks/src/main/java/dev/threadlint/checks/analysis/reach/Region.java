package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The calls that run during some stretch of a method, those in its callbacks included. */
public final class Region {
  private Region() {}

  /**
   * One call of a region.
   *
   * @param outermost the call of the region's own body that it runs within, or itself
   * @param foreignCallbacks whether it also runs callbacks that are written elsewhere
   */
  public record Member(Call call, Call outermost, boolean foreignCallbacks) {
    /** The effects that a finding on this call answers for. */
    public Set<Effect> effects(Reach reach) {
      return foreignCallbacks ? reach.withCallbacks(call) : reach.of(call);
    }
  }

  /** These calls, and those in the lambdas and anonymous classes that they run at once. */
  public static List<Member> of(Program program, List<Call> calls) {
    List<Member> members = new ArrayList<>();
    Set<Body> seen = new HashSet<>();
    for (Call call : calls) {
      add(Callbacks.of(program), call, call, seen, members);
    }
    return members;
  }

  private static void add(
      Callbacks callbacks, Call call, Call outermost, Set<Body> seen, List<Member> members) {
    boolean foreign = false;
    for (Body callback : callbacks.runNow(call)) {
      if (!isWrittenAt(call, callback)) {
        foreign = true;
      } else if (seen.add(callback)) {
        for (Call inner : callback.calls()) {
          add(callbacks, inner, outermost, seen, members);
        }
      }
    }
    members.add(new Member(call, outermost, foreign));
  }

  /**
   * Whether a callback is a lambda of the call's method, or an anonymous class made for the call.
   */
  public static boolean isWrittenAt(Call call, Body callback) {
    if (callback.isLambda()) {
      return callback.method().equals(call.body().method());
    }
    for (Value argument : call.arguments()) {
      Call creation = Values.callOf(argument);
      if (creation != null
          && callback.method().owner().equals(creation.body().anonymousClass(creation))) {
        return true;
      }
    }
    return false;
  }
}
