package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The code that a call may run, and the calls that may run a method. */
public final class Callees {
  /** Of more implementations than this, as generated code has them, only a sample is read. */
  private static final int MOST_DECIDING = 32;

  private final Program program;
  private final Values values;
  private final Implementations implementations;
  private final Map<String, Optional<MethodInfo>> functions = new HashMap<>();

  private final Memo<MethodRef, Choice> choices;
  private final Memo<MethodInfo, List<Call>> callers;

  /** What a virtual call may run if nothing is known of its receiver. */
  private record Choice(
      boolean dependsOnReceiver, boolean function, List<Body> all, List<Body> deciding) {}

  private Callees(Program program) {
    this.choices = new Memo<>(this::choose);
    this.callers = new Memo<>(this::findCallers);
    this.program = program;
    this.values = Values.of(program);
    this.implementations = Implementations.of(program);
  }

  public static Callees of(Program program) {
    return program.analysis(Callees.class, Callees::new);
  }

  /** Every body that a call may run; none if any of them is unknown, or is the JDK's. */
  public List<Body> of(Call call) {
    return find(call, /* deciding= */ false);
  }

  /**
   * The bodies that decide what a call does. Beside real implementations, one that passes the call
   * on to another, or refuses it, has no say: it would else keep any interface from ever counting.
   */
  public List<Body> deciding(Call call) {
    return find(call, /* deciding= */ true);
  }

  /**
   * For a call on {@code this}, the overrides in those of the module's classes that inherit the
   * calling method. For an object of such a class, that method is known to run that override.
   */
  public List<Body> templateSteps(Call call) {
    if (!(call.receiver() instanceof Value.This self) || self.outer()) {
      return List.of();
    }
    MethodInfo template = call.body().method();
    List<Body> steps = new ArrayList<>();
    for (Body step : of(call)) {
      String type = step.method().owner().name();
      if (program.inModule(type)
          && template.equals(
              program.resolve(new MethodRef(type, template.name(), template.ref().descriptor())))) {
        steps.add(step);
      }
    }
    return steps;
  }

  /** Whether the {@link #deciding} bodies of a call are only a sample of its implementations. */
  public boolean isSampled(Call call) {
    return of(call).size() > MOST_DECIDING;
  }

  private List<Body> find(Call call, boolean deciding) {
    MethodRef target = call.target();
    boolean jdk = program.isJdk(target.owner());
    if (!jdk && !implementations.follows(call.body().method().owner().name(), target.owner())) {
      return List.of();
    }
    if (call.dispatch() != Call.Dispatch.VIRTUAL) {
      ClassInfo anonymous = call.body().anonymousClass(call);
      MethodInfo method =
          anonymous != null
              ? anonymous.method(target.name(), target.descriptor())
              : jdk ? null : program.resolve(target);
      Body body = method == null ? null : method.body();
      return body == null ? List.of() : List.of(body);
    }
    Choice choice = choices.get(target);
    List<Body> exact = choice.dependsOnReceiver ? byReceiver(call, choice.function) : List.of();
    if (exact.isEmpty()) {
      return deciding ? choice.deciding : choice.all;
    }
    return deciding ? withSay(exact, target) : exact;
  }

  private Choice choose(MethodRef target) {
    boolean function = isFunctionCall(target);
    List<MethodInfo> methods = implementations.of(target);
    List<Body> bodies = new ArrayList<>(bodies(methods));
    if (function && !program.isJdk(target.owner()) && bodies.size() == methods.size()) {
      bodies.addAll(lambdasOf(target.owner()));
    }
    List<Body> all = List.copyOf(bodies);
    return new Choice(
        function || methods.size() > 1, function, all, withSay(sampleOf(all), target));
  }

  private static List<Body> sampleOf(List<Body> all) {
    if (all.size() <= MOST_DECIDING) {
      return all;
    }
    List<Body> sample = new ArrayList<>();
    for (int i = 0; i < MOST_DECIDING; i++) {
      sample.add(all.get(i * all.size() / MOST_DECIDING));
    }
    return sample;
  }

  private List<Body> withSay(List<Body> all, MethodRef target) {
    if (all.size() < 2) {
      return all;
    }
    List<Body> real = new ArrayList<>(all);
    real.removeIf(
        body -> !body.isLambda() && (decorates(body.method(), target) || refuses(body.method())));
    return real.isEmpty() ? all : List.copyOf(real);
  }

  private static boolean decorates(MethodInfo method, MethodRef target) {
    for (MethodRef inner : method.outline().calls()) {
      if (inner.equals(target) && !target.owner().equals(method.owner().superName())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method always throws. Only a short one that makes an exception is read. */
  private boolean refuses(MethodInfo method) {
    List<MethodRef> calls = method.outline().calls();
    boolean makesException = false;
    for (int i = 0; calls.size() <= 8 && i < calls.size(); i++) {
      MethodRef maker = calls.get(i);
      String made = maker.isConstructor() ? maker.owner() : maker.returnType();
      makesException |= made.length() > 1 && program.isSubtype(made, "java/lang/Throwable");
    }
    Body body = makesException ? method.body() : null;
    Step last =
        body == null || body.steps().isEmpty() ? null : body.steps().get(body.steps().size() - 1);
    return last != null
        && last.kind() == Step.Kind.THROW
        && last.body().steps(Step.Kind.RETURN).isEmpty()
        && !last.body().flow().canReturnWithout(last);
  }

  private List<Body> byReceiver(Call call, boolean function) {
    List<Body> bodies = new ArrayList<>();
    for (Value origin : values.origins(call.receiver())) {
      Body body =
          origin instanceof Value.Lambda lambda && function
              ? lambda.body()
              : methodOf(origin, call.target());
      if (body == null) {
        return List.of();
      }
      bodies.add(body);
    }
    return bodies;
  }

  /** The body that a method has in an object made by {@code new}; null for any other value. */
  public @Nullable Body methodOf(Value object, MethodRef method) {
    Call creation = Values.callOf(object);
    if (creation == null || !creation.isNew()) {
      return null;
    }
    ClassInfo anonymous = creation.body().anonymousClass(creation);
    MethodInfo found =
        anonymous == null
            ? null
            : anonymous.method(
                method.name(), anonymous.bridged(method.name(), method.descriptor()));
    if (found == null) {
      found = program.resolve(new MethodRef(object.type(), method.name(), method.descriptor()));
    }
    return found == null ? null : found.body();
  }

  private static List<Body> bodies(List<MethodInfo> methods) {
    List<Body> bodies = new ArrayList<>(methods.size());
    for (MethodInfo method : methods) {
      Body body = method.body();
      if (body == null) {
        return List.of();
      }
      bodies.add(body);
    }
    return bodies;
  }

  private List<Body> lambdasOf(String type) {
    List<Body> found = new ArrayList<>();
    for (MethodInfo method : Mentions.of(program).withLambdaOf(type)) {
      for (Body body : Objects.requireNonNull(method.body()).withLambdas()) {
        for (Value.Lambda lambda : body.lambdas()) {
          if (lambda.type().equals(type)) {
            found.add(lambda.body());
          }
        }
      }
    }
    return found;
  }

  /** Whether a method is the only abstract one of its type. */
  public boolean isFunctionCall(MethodRef target) {
    MethodInfo function = functionOf(target.owner());
    return function != null && function.equals(program.resolve(target));
  }

  /** The only abstract method of a type, or null if it has none or several. */
  public @Nullable MethodInfo functionOf(String type) {
    ClassInfo info = type.length() < 2 ? null : program.type(type);
    if (info == null || !info.isAbstract()) {
      return null;
    }
    Optional<MethodInfo> known = functions.get(type);
    if (known == null) {
      known = Optional.ofNullable(onlyAbstractMethod(type));
      functions.put(type, known);
    }
    return known.orElse(null);
  }

  private @Nullable MethodInfo onlyAbstractMethod(String type) {
    MethodInfo only = null;
    for (String name : program.supertypes(type)) {
      ClassInfo parent = program.type(name);
      for (MethodInfo method : parent == null ? List.<MethodInfo>of() : parent.methods()) {
        MethodRef ref = new MethodRef(type, method.name(), method.ref().descriptor());
        if (method.isAbstract() && method.equals(program.resolve(ref))) {
          if (only != null && !only.name().equals(method.name())) {
            return null;
          }
          only = only == null ? method : only;
        }
      }
    }
    return only;
  }

  /** The calls in the module that may run a method, also through a type that it overrides. */
  public List<Call> callersOf(MethodInfo method) {
    return callers.get(method);
  }

  private List<Call> findCallers(MethodInfo method) {
    Set<MethodRef> declarations = new HashSet<>(Set.of(method.ref()));
    for (MethodInfo parent : program.overridden(method)) {
      if (program.isOwn(parent.owner().name())) {
        declarations.add(parent.ref());
      }
    }
    Predicate<MethodRef> runsIt =
        ref -> {
          MethodInfo target = ref.name().equals(method.name()) ? program.resolve(ref) : null;
          return target != null && declarations.contains(target.ref());
        };
    List<Call> found = new ArrayList<>();
    Mentions mentions = Mentions.of(program);
    for (MethodInfo caller :
        method.ref().isConstructor()
            ? mentions.creating(method.owner().name())
            : mentions.calling(method.name())) {
      if (caller.outline().calls().stream().anyMatch(runsIt)) {
        for (Body body : Objects.requireNonNull(caller.body()).withLambdas()) {
          for (Call call : body.calls()) {
            // A call through super runs no override.
            if (runsIt.test(call.target())
                && (call.dispatch() != Call.Dispatch.DIRECT
                    || method.ref().isConstructor()
                    || Objects.requireNonNull(program.resolve(call.target()))
                        .ref()
                        .equals(method.ref()))) {
              found.add(call);
            }
          }
        }
      }
    }
    return List.copyOf(found);
  }
}
