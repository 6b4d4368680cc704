package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the regions of the module that run under one monitor or lock. */
public final class LockUsers {
  private final Program program;
  private final Memo<MethodInfo, List<User>> regions;

  /** One acquisition, and the steps of its body that run under it. */
  public record User(Hold hold, List<Step> steps) {
    public MethodInfo method() {
      return hold.body().method();
    }
  }

  private LockUsers(Program program) {
    this.program = program;
    this.regions = new Memo<>(this::regionsIn);
  }

  public static LockUsers of(Program program) {
    return program.analysis(LockUsers.class, LockUsers::new);
  }

  /** The regions that take the lock of a hold, its own among them. */
  public List<User> sharing(Hold hold) {
    List<User> users = new ArrayList<>();
    for (MethodInfo method : candidates(hold)) {
      for (User user : Holds.anyIn(program, method) ? regions.get(method) : List.<User>of()) {
        if (user.hold.isMonitor() == hold.isMonitor() && isSame(user.hold.lock(), hold.lock())) {
          users.add(user);
        }
      }
    }
    return users;
  }

  private Set<MethodInfo> candidates(Hold hold) {
    Set<MethodInfo> methods = new LinkedHashSet<>();
    for (String name : program.supertypes(hold.body().method().owner().name())) {
      if (program.inModule(name)) {
        methods.addAll(Objects.requireNonNull(program.type(name)).methods());
      }
    }
    if (hold.lock() instanceof Value.Field field) {
      methods.addAll(Mentions.of(program).usingField(field.name()));
    }
    return methods;
  }

  private boolean isSame(Value one, Value other) {
    if (one instanceof Value.Field left && other instanceof Value.Field right) {
      return left.name().equals(right.name())
          && Objects.equals(program.field(left), program.field(right));
    } else if (one instanceof Value.This && other instanceof Value.This) {
      return program.isSubtype(other.type(), one.type());
    }
    return one.equals(other);
  }

  private List<User> regionsIn(MethodInfo method) {
    List<User> users = new ArrayList<>();
    Body code = method.body();
    for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
      Holds holds = new Holds(program, body);
      for (Hold hold : holds.all()) {
        List<Step> steps = new ArrayList<>(body.steps());
        steps.removeIf(step -> !holds.at(step).contains(hold));
        users.add(new User(hold, steps));
      }
    }
    return users;
  }

  /** The names of the fields that a region uses, itself or through methods of its own file. */
  public Set<String> fieldsOf(User user) {
    Set<String> fields = new HashSet<>();
    List<MethodRef> called = new ArrayList<>();
    List<Step> steps = new ArrayList<>(user.steps);
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step instanceof Call call) {
        called.add(call.target());
      }
      for (Value operand : step.operands()) {
        if (operand instanceof Value.Lambda lambda && !steps.containsAll(lambda.body().steps())) {
          steps.addAll(lambda.body().steps());
        }
        addFields(operand, fields);
      }
    }
    String file = Names.topLevel(user.method().owner().name());
    Set<MethodInfo> seen = new HashSet<>();
    for (int i = 0; i < called.size(); i++) {
      MethodRef ref = called.get(i);
      MethodInfo helper = Names.topLevel(ref.owner()).equals(file) ? program.resolve(ref) : null;
      if (helper != null && seen.add(helper)) {
        called.addAll(helper.outline().calls());
        for (Outline.FieldUse use : helper.outline().fields()) {
          fields.add(use.name());
        }
      }
    }
    return fields;
  }

  private static void addFields(Value value, Set<String> fields) {
    for (Value option : value.alternatives()) {
      for (Value part = option; part instanceof Value.Field field; part = field.base()) {
        fields.add(field.name());
      }
      for (Value part : option instanceof Value.Opaque sum ? sum.parts() : List.<Value>of()) {
        if (part instanceof Value.Field field) {
          fields.add(field.name());
        }
      }
    }
  }
}
