package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a lock is called throughout a module. All the objects of a class, or of a field, share one.
 *
 * @param key tells it from all others
 * @param shown for messages and subjects
 */
public record LockName(String key, String shown) implements Comparable<LockName> {
  /** How many fields and parameters are followed back to where a lock is made. */
  private static final int MAX_DEPTH = 4;

  /** The name of the lock that a hold takes; null if nothing can be said of it. */
  public static @Nullable LockName of(Program program, Hold hold) {
    Value lock = hold.lock();
    if (!hold.isMonitor()
        && lock instanceof Value.Field inner
        && inner.base() != null
        && !(inner.base() instanceof Value.This)
        && isWrapped(program, inner)) {
      lock = inner.base();
    }
    return of(program, lock, hold.isMonitor(), 0);
  }

  /** A class that takes its lock only for its callers is itself a lock, and each object another. */
  private static boolean isWrapped(Program program, Value.Field lock) {
    FieldInfo declared = program.field(lock);
    if (declared == null || !declared.isPrivate()) {
      return false;
    }
    Locks locks = Locks.of(program);
    boolean lends = false;
    for (MethodInfo method : declared.owner().methods()) {
      if (locks.mayAcquire(method.ref())) {
        lends = true;
      } else if (locks.mayAcquireIn(method)) {
        return false;
      }
    }
    return lends
        && declared.owner().fields().stream()
            .noneMatch(other -> !other.equals(declared) && other.type().equals(declared.type()));
  }

  private static @Nullable LockName of(Program program, Value lock, boolean monitor, int depth) {
    Value value = Values.of(program).simplify(lock);
    String type = value.type();
    if (value instanceof Value.ClassLiteral literal) {
      return new LockName(literal.named() + ".class", Values.describe(value));
    } else if (value instanceof Value.This
        || (monitor && isOwnClass(program, type) && !isDedicated(program, value))) {
      return new LockName(monitor ? type : type + ".lock()", Names.simple(type));
    }
    String only = monitor ? onlyImplementation(program, type) : null;
    if (only != null) {
      return new LockName(only, Names.simple(only));
    }
    LockName source = depth < MAX_DEPTH ? ofSources(program, value, monitor, depth + 1) : null;
    if (source != null) {
      return source;
    } else if (value instanceof Value.Field field) {
      FieldInfo declared = program.field(field);
      return depth < MAX_DEPTH && isLentByMany(program, field)
          ? null
          : member(declared == null ? field.owner() : declared.owner().name(), field.name());
    }
    Call lookUp = Values.callOf(value);
    if (lookUp == null || lookUp.isNew()) {
      return null;
    } else if (!program.isJdk(lookUp.target().owner())) {
      // A constant picks one lock for good, as in getLock("orders").
      Object which = lookUp.argument(0) instanceof Value.Constant key ? key.value() : null;
      return member(
          lookUp.target().owner(), lookUp.name() + "(" + Objects.toString(which, "") + ")");
    }
    return lookUp.receiver() instanceof Value.Field table
        ? member(table.owner(), table.name() + "[]")
        : null;
  }

  /** The one name of all that is stored in a field or passed for a parameter, or null. */
  private static @Nullable LockName ofSources(
      Program program, Value value, boolean monitor, int depth) {
    LockName common = null;
    for (Value source : sourcesOf(program, value)) {
      LockName name = of(program, source, monitor, depth);
      if (name == null || (common != null && !common.equals(name))) {
        return null;
      }
      common = name;
    }
    return common;
  }

  private static List<Value> sourcesOf(Program program, Value value) {
    List<Value> sources = new ArrayList<>(Values.of(program).sources(value));
    if (value instanceof Value.Parameter parameter && !parameter.body().isLambda()) {
      for (Call caller : Callees.of(program).callersOf(parameter.body().method())) {
        sources.add(caller.argument(parameter.index()));
      }
    }
    return sources;
  }

  /** Whether the lock in one field is, for some objects, passed on into another. */
  public static boolean isPassedInto(Program program, Value lock, Value other) {
    FieldInfo from = lock instanceof Value.Field field ? program.field(field) : null;
    if (from == null || !(other instanceof Value.Field)) {
      return false;
    }
    List<Value> level = sourcesOf(program, other);
    for (int depth = 0; depth < MAX_DEPTH && !level.isEmpty(); depth++) {
      level =
          level.stream()
              .filter(Value.Parameter.class::isInstance)
              .flatMap(parameter -> sourcesOf(program, parameter).stream())
              .toList();
      if (level.stream().anyMatch(given -> Values.of(program).names(given, from))) {
        return true;
      }
    }
    return false;
  }

  /** A helper that several classes each give their own lock has no lock of its own. */
  private static boolean isLentByMany(Program program, Value.Field field) {
    Set<String> lenders = new HashSet<>();
    for (Value stored : sourcesOf(program, field)) {
      for (Value given :
          stored instanceof Value.Parameter ? sourcesOf(program, stored) : List.<Value>of()) {
        if (given instanceof Value.Field lock) {
          lenders.add(lock.owner());
        }
      }
    }
    return lenders.size() > 1;
  }

  private static boolean isOwnClass(Program program, String type) {
    ClassInfo info = program.isOwn(type) ? program.type(type) : null;
    return info != null && !info.isInterface();
  }

  /** The one class that stands behind an interface of the module, if it locks itself; or null. */
  private static @Nullable String onlyImplementation(Program program, String type) {
    ClassInfo declared = program.inModule(type) ? program.type(type) : null;
    if (declared == null || !declared.isInterface()) {
      return null;
    }
    List<ClassInfo> classes =
        Implementations.of(program).subtypes(type).stream()
            .map(program::type)
            .filter(each -> each != null && !each.isInterface())
            .toList();
    return classes.size() == 1 && locksItself(classes.get(0)) ? classes.get(0).name() : null;
  }

  private static boolean locksItself(ClassInfo type) {
    return type.methods().stream()
        .anyMatch(method -> method.isSynchronized() || method.outline().entersMonitor());
  }

  /** A field with an object of its own, whose class never locks itself. */
  private static boolean isDedicated(Program program, Value value) {
    ClassInfo type = Objects.requireNonNull(program.type(value.type()));
    return value instanceof Value.Field
        && !locksItself(type)
        && Values.of(program).alwaysFrom(value, Call::isNew);
  }

  private static LockName member(String owner, String name) {
    return new LockName(owner + "." + name, Names.simple(owner) + "." + name);
  }

  /** As a sentence names it: {@code the monitor of Router} or {@code Router.lock}. */
  public String inWords() {
    return shown.isEmpty() ? "a lock" : isOfClass() ? "the monitor of " + shown : shown;
  }

  /** Whether it is the monitor of the objects of a class, whose name is then the key. */
  public boolean isOfClass() {
    return !key.isEmpty() && key.indexOf('.') < 0;
  }

  @Override
  public int compareTo(LockName other) {
    return key.compareTo(other.key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LockName that && key.equals(that.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }
}
