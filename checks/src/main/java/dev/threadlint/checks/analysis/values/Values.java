package dev.threadlint.checks.analysis.values;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows a value to its origins, and tells whether two expressions name the same object. */
public final class Values {
  /** How many fields and factories are followed from one value. */
  private static final int MAX_DEPTH = 4;

  private static final int MAX_ORIGINS = 16;

  private final Program program;
  private final FieldWrites writes;
  private final ValueKeys keys;

  private Values(Program program) {
    this.program = program;
    this.writes = new FieldWrites(program);
    this.keys = new ValueKeys(program, this);
  }

  public static Values of(Program program) {
    return program.analysis(Values.class, Values::new);
  }

  /** The call that a value is the result of, or null. */
  public static @Nullable Call callOf(Value value) {
    return value instanceof Value.Result result ? result.call() : null;
  }

  /** The value at the start of a chain of field reads; a static field is its own. */
  public static Value root(Value value) {
    Value root = value;
    while (root instanceof Value.Field field && field.base() != null) {
      root = field.base();
    }
    return root;
  }

  /** Whether a caller could name the value: a short path from this, a parameter or a static. */
  public static boolean isPath(Value value) {
    Value root = value;
    for (int depth = 0; root instanceof Value.Field field && field.base() != null; depth++) {
      if (depth == 2) {
        return false;
      }
      root = field.base();
    }
    return root instanceof Value.This
        || root instanceof Value.Parameter
        || root instanceof Value.Field
        || root instanceof Value.ClassLiteral
        || root instanceof Value.Constant;
  }

  /** Whether a value is computed from one that passes a test, or is such a value. */
  public static boolean derives(Value value, Predicate<Value> source) {
    Set<Value> seen = new HashSet<>();
    Deque<Value> open = new ArrayDeque<>(List.of(value));
    while (!open.isEmpty()) {
      Value next = open.pop();
      if (!seen.add(next)) {
        continue;
      }
      if (source.test(next)) {
        return true;
      } else if (next instanceof Value.Either either) {
        open.addAll(either.alternatives());
      } else if (next instanceof Value.Opaque opaque) {
        open.addAll(opaque.parts());
      } else if (next instanceof Value.Result result) {
        open.addAll(result.call().operands());
      } else if (next instanceof Value.Field field && field.base() != null) {
        open.add(field.base());
      }
    }
    return false;
  }

  /** A value of {@code callee}, as the code that makes {@code call} would name it. */
  public Value bind(Value value, Call call, Body callee) {
    if (value instanceof Value.Field field && field.base() != null) {
      Value base = bind(field.base(), call, callee);
      return new Value.Field(base, field.owner(), field.name(), field.type());
    }
    if (value instanceof Value.Parameter parameter && parameter.body().equals(callee)) {
      return simplify(call.argument(parameter.index()));
    }
    if (value instanceof Value.This self && !callee.isLambda()) {
      String caller = call.body().method().owner().name();
      if (!self.outer()) {
        return simplify(call.receiver());
      }
      return program.isSubtype(caller, self.type()) ? new Value.This(caller, false) : value;
    }
    return value;
  }

  /** Replaces the result of a getter with the field, and of a null check with what it checks. */
  public Value simplify(Value value) {
    if (value instanceof Value.Field field && field.base() instanceof Value.Result) {
      return new Value.Field(simplify(field.base()), field.owner(), field.name(), field.type());
    }
    Call call = callOf(value);
    if (call == null || call.isNew()) {
      return value;
    }
    Value passed = passedThrough(call);
    if (passed != null) {
      return simplify(passed);
    }
    MethodInfo getter = onlyTarget(call);
    Body body = getter == null || !getter.outline().calls().isEmpty() ? null : getter.body();
    if (body != null
        && body.steps().size() == 1
        && body.steps().get(0).kind() == Step.Kind.RETURN) {
      Value returned = body.steps().get(0).value();
      return isPath(returned) && !program.is(call, Role.KEEPS_FUNCTION)
          ? bind(returned, call, body)
          : value;
    }
    return value;
  }

  private @Nullable Value passedThrough(Call call) {
    if (call.dispatch() == Call.Dispatch.STATIC && returnsFirstArgument(call.target())) {
      return call.argument(0);
    }
    // Lombok's @Cleanup hides its null test in Collections.singletonList(x).get(0).
    Call list = call.name().equals("get") ? callOf(call.receiver()) : null;
    return list != null
            && list.name().equals("singletonList")
            && program.isJdk(list.target().owner())
        ? list.argument(0)
        : null;
  }

  /** As {@code static <T> T checked(T value, String name)} does, and the JDK's own null check. */
  private boolean returnsFirstArgument(MethodRef ref) {
    if (!ref.descriptor().startsWith("(Ljava/lang/Object;")
        || !ref.descriptor().endsWith(")Ljava/lang/Object;")) {
      return false;
    } else if (program.isJdk(ref.owner())) {
      return ref.name().equals("requireNonNull");
    }
    MethodInfo method = program.resolve(ref);
    Body body = method == null ? null : method.body();
    List<Step> returns = body == null ? List.of() : body.steps(Step.Kind.RETURN);
    for (Step step : returns) {
      Value value = step.value();
      if (value instanceof Value.Result inner && program.isJdk(inner.call().target().owner())) {
        value = simplify(value);
      }
      if (!(value instanceof Value.Parameter parameter && parameter.index() == 0)) {
        return false;
      }
    }
    return !returns.isEmpty();
  }

  private @Nullable MethodInfo onlyTarget(Call call) {
    if (call.dispatch() != Call.Dispatch.VIRTUAL) {
      return program.isJdk(call.target().owner()) ? null : program.resolve(call.target());
    }
    if (!program.isOwn(call.target().owner())) {
      MethodInfo declared =
          program.isJdk(call.target().owner()) ? null : program.resolve(call.target());
      return declared == null || declared.isAbstract() ? null : declared;
    }
    List<MethodInfo> targets = Implementations.of(program).of(call.target());
    return targets.size() == 1 ? targets.get(0) : null;
  }

  /**
   * What a value may be once fields and the organisation's own factories are seen through: mostly
   * constants, lambdas and results of {@code new} or of library calls. Whatever cannot be followed,
   * such as a parameter or an injected field, is listed as it is. Null is left out.
   */
  public List<Value> origins(Value value) {
    Set<Value> origins = new LinkedHashSet<>();
    collect(value, 0, origins);
    origins.remove(Value.Constant.NULL);
    return origins.isEmpty() || origins.size() > MAX_ORIGINS
        ? List.of(value)
        : List.copyOf(origins);
  }

  private void collect(Value value, int depth, Set<Value> origins) {
    for (Value option : value.alternatives()) {
      Value simple = simplify(option);
      List<Value> sources =
          depth == MAX_DEPTH || origins.size() > MAX_ORIGINS ? List.of() : sources(simple);
      if (sources.isEmpty()) {
        origins.addAll(simple.alternatives());
      }
      for (Value source : sources) {
        collect(source, depth + 1, origins);
      }
    }
  }

  /**
   * One step towards a value's origins: what is stored in the field, or what the method returns.
   */
  public List<Value> sources(Value value) {
    List<Value> sources = new ArrayList<>();
    if (value instanceof Value.Field field) {
      for (Step write : writes(field)) {
        sources.add(write.value());
      }
    } else if (value instanceof Value.Result result && !result.call().isNew()) {
      Call call = result.call();
      boolean readable = program.isOwn(call.target().owner()) && program.roles(call).isEmpty();
      MethodInfo factory = readable ? onlyTarget(call) : null;
      Body body = factory == null ? null : factory.body();
      if (body != null) {
        for (Step returned : body.steps(Step.Kind.RETURN)) {
          sources.add(bind(returned.value(), call, body));
        }
      }
    }
    return sources;
  }

  /** Every store to a field; none if it may also be set in ways that cannot be seen. */
  public List<Step> writes(Value.Field field) {
    FieldInfo declared = program.field(field);
    return declared == null ? List.of() : writes.to(declared);
  }

  /** Whether a value is a read of this very field. */
  public boolean names(Value value, FieldInfo declared) {
    return writes.names(value, declared);
  }

  /** Whether every origin of a value is the result of a call that passes a test. */
  public boolean alwaysFrom(Value value, Predicate<Call> maker) {
    for (Value origin : origins(value)) {
      if (!(origin instanceof Value.Result result && maker.test(result.call()))) {
        return false;
      }
    }
    return true;
  }

  /** Whether every origin of a value is the result of a method with this role. */
  public boolean alwaysFrom(Value value, Role role) {
    return alwaysFrom(value, call -> program.is(call, role));
  }

  /** The number that a value always is, or null. */
  public @Nullable Long number(Value value) {
    List<Value> origins = origins(value);
    return origins.size() == 1
            && origins.get(0) instanceof Value.Constant constant
            && constant.value() instanceof Number number
        ? number.longValue()
        : null;
  }

  /** Whether a value is always {@code Integer.MAX_VALUE}. */
  public boolean isMaxValue(Value value) {
    Long number = number(value);
    return number != null && number == Integer.MAX_VALUE;
  }

  /**
   * Whether two values of one method are the same object, taking like calls to give like results.
   */
  public boolean same(Value left, Value right) {
    return left.equals(right) || key(left).equals(key(right));
  }

  /** Text that is equal for values that are {@link #same}. It is not for showing or storing. */
  public String key(Value value) {
    return keys.of(value, 0);
  }

  /** A short name for messages and subjects, which does not change when code moves. */
  public static String describe(Value value) {
    if (value instanceof Value.This self) {
      return self.outer() ? Names.simple(self.type()) + ".this" : "this";
    } else if (value instanceof Value.Field field) {
      return field.name();
    } else if (value instanceof Value.Parameter parameter) {
      return parameter.name();
    } else if (value instanceof Value.ClassLiteral literal) {
      return Names.simple(literal.named()) + ".class";
    } else if (value instanceof Value.Constant constant) {
      return String.valueOf(constant.value());
    } else if (value instanceof Value.Result result) {
      Call call = result.call();
      return call.isNew()
          ? call.target().display()
          : (call.hasReceiver() && call.receiver() instanceof Value.Field on ? on.name() + "." : "")
              + call.name()
              + "()";
    } else if (value instanceof Value.Either either) {
      return describe(either.alternatives().get(0));
    }
    return value.type().length() > 1 ? Names.simple(value.type()) : "value";
  }
}
