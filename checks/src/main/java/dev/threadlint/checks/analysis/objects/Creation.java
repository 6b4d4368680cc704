package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A call, seen as the library's constructor or factory that it comes down to. The constructors of
 * the project's own subclasses are looked through.
 *
 * @param arguments those of {@code target}, in the terms of the code that makes {@code call}
 * @param inner the {@code super(…)} or {@code this(…)} of the named subclass that is made, if any
 */
public record Creation(
    Call call, MethodRef target, List<Value> arguments, @Nullable Creation inner) {
  private static final int MAX_SUBCLASSES = 8;

  public static Creation of(Program program, Call call) {
    return of(program, call, 0);
  }

  private static Creation of(Program program, Call call, int depth) {
    if (call.target().isConstructor()
        && depth < MAX_SUBCLASSES
        && program.isOwn(call.target().owner())) {
      for (Body constructor : Callees.of(program).of(call)) {
        for (Call next : constructor.calls()) {
          if (isSuperCall(next)) {
            return through(program, call, of(program, next, depth + 1));
          }
        }
      }
    }
    return new Creation(call, call.target(), call.arguments(), null);
  }

  private static Creation through(Program program, Call call, Creation next) {
    List<Value> bound = new ArrayList<>();
    for (Value argument : next.arguments) {
      bound.add(Values.of(program).bind(argument, call, next.call.body()));
    }
    return new Creation(call, next.target, bound, next.isAnonymousSuper() ? next.inner : next);
  }

  /** Whether a method is a constructor of a type or of one of its subclasses. */
  public static boolean constructs(Program program, MethodRef method, String type) {
    return method.isConstructor() && program.isSubtype(method.owner(), type);
  }

  /** Whether a call is a constructor's {@code super(…)} or {@code this(…)}. */
  public static boolean isSuperCall(Call call) {
    return call.dispatch() == Call.Dispatch.DIRECT && call.target().isConstructor();
  }

  /** One argument; {@link Value.Constant#NULL} if there are not that many. */
  public Value argument(int position) {
    return position >= 0 && position < arguments.size()
        ? arguments.get(position)
        : Value.Constant.NULL;
  }

  /** The argument for the parameter of a type; {@link Value.Constant#NULL} if there is none. */
  public Value argument(String type) {
    return argument(target.parameterTypes().indexOf(type));
  }

  /**
   * Whether this is the place that answers for a fault: it has the fault, and the subclass that it
   * makes does not have it whatever it is given.
   */
  public boolean answersFor(Predicate<Creation> fault) {
    return !isAnonymousSuper() && fault.test(this) && (inner == null || !fault.test(inner));
  }

  /** An anonymous class only passes its arguments on; its {@code new} stands for it. */
  private boolean isAnonymousSuper() {
    return isSuperCall(call) && Names.isAnonymous(call.body().method().owner().name());
  }
}
