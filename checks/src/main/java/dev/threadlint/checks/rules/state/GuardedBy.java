package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports the use of a {@code @GuardedBy} field or method where its lock is not held. */
public final class GuardedBy implements Rule {
  @Override
  public void check(Unit unit) {
    Declarations declarations = Declarations.of(unit.program());
    for (Body body : unit.bodies()) {
      if (mayUseGuarded(unit.program(), declarations, body.method().outline())) {
        new Accesses(unit, body).check();
      }
    }
  }

  private static boolean mayUseGuarded(
      Program program, Declarations declarations, Outline outline) {
    for (Outline.FieldUse use : outline.fields()) {
      if (declarations.mayGuard(use.owner(), use.name())) {
        return true;
      }
    }
    for (MethodRef call : outline.calls()) {
      if (isGuarded(program, declarations, call)) {
        return true;
      }
    }
    return false;
  }

  /** Other organisations' classes are not opened for this, unless the module extends them. */
  private static boolean isGuarded(Program program, Declarations declarations, MethodRef call) {
    return program.isOwn(call.owner()) && declarations.mayGuard(call.owner(), call.name());
  }

  /** The uses of guarded members in one body. */
  private static final class Accesses {
    private final Unit unit;
    private final Program program;
    private final Body body;
    private final Declarations declarations;
    private final HeldLocks locks;

    Accesses(Unit unit, Body body) {
      this.unit = unit;
      this.program = unit.program();
      this.body = body;
      this.declarations = Declarations.of(program);
      this.locks = new HeldLocks(program, body);
    }

    void check() {
      for (Step step : body.steps()) {
        if (step instanceof Call call) {
          checkCall(call);
        } else if (step.kind() == Step.Kind.WRITE) {
          checkField(step);
        }
      }
      for (Step read : body.reads()) {
        checkField(read);
      }
    }

    private void checkField(Step step) {
      if (step.operands().get(0) instanceof Value.Field field
          && declarations.mayGuard(field.owner(), field.name())) {
        FieldInfo declared = Objects.requireNonNull(program.field(field));
        for (String guard : declarations.guards(declared.annotations())) {
          Value lock =
              guard.equals("itself")
                  ? field
                  : lockOn(
                      field.base(), new GuardParser(program, declared.owner(), null).parse(guard));
          if (lock == null || !isReadToLock(step, lock)) {
            check(step, field.name(), guard, lock, field.base());
          }
        }
      }
    }

    /** A field that is its own lock must be read before it can be locked. */
    private boolean isReadToLock(Step read, Value lock) {
      return read.kind() == Step.Kind.READ
          && LockIdentity.same(program, read.value(), lock)
          && locks.comesBeforeLocking(read);
    }

    private void checkCall(Call call) {
      MethodInfo method =
          isGuarded(program, declarations, call.target()) ? program.resolve(call.target()) : null;
      if (method == null) {
        return;
      }
      Value object = call.hasReceiver() ? call.receiver() : null;
      Body callee = method.body();
      for (String guard : declarations.guards(method.annotations())) {
        Value lock = new GuardParser(program, method.owner(), method).parse(guard);
        if (lock != null && callee != null && Values.root(lock) instanceof Value.Parameter) {
          check(call, call.name(), guard, Values.of(program).bind(lock, call, callee), object);
        } else if (lock != null || method.ref().parameterTypes().isEmpty()) {
          // Otherwise it may be a parameter, whose name a class file need not have.
          check(call, call.name(), guard, lockOn(object, lock), object);
        }
      }
    }

    /**
     * A member's lock as this body names it. An object's outer instance is taken to be the one at
     * hand.
     */
    private @Nullable Value lockOn(@Nullable Value object, @Nullable Value lock) {
      if (lock != null && Values.root(lock) instanceof Value.This outer && outer.outer()) {
        String here = body.method().owner().name();
        boolean inside = object instanceof Value.This self && !self.outer();
        return !inside && program.isSubtype(here, outer.type())
            ? rooted(lock, new Value.This(here, false))
            : lock;
      }
      return lock == null ? null : LockIdentity.on(object, lock);
    }

    private static Value rooted(Value value, Value root) {
      return value instanceof Value.Field field && field.base() != null
          ? new Value.Field(rooted(field.base(), root), field.owner(), field.name(), field.type())
          : root;
    }

    private void check(
        Step step, String member, String guard, @Nullable Value lock, @Nullable Value object) {
      Place place = new Place.AtOperand(step);
      String guarded = member + " is guarded by " + guard;
      if (lock == null) {
        if (!Construction.covers(program, step, object)) {
          unit.report(
              place,
              member,
              guarded + ", which names no lock",
              "Name this, a field, a getter or a class literal in @GuardedBy.");
        }
      } else if (!locks.holds(step, lock, object, false)) {
        unit.report(
            place,
            member,
            guarded + ", which is not held here",
            "Take the lock. If every caller must hold it, mark this method @GuardedBy too.");
      } else if (step.kind() == Step.Kind.WRITE && !locks.holds(step, lock, object, true)) {
        unit.report(
            place,
            member,
            guarded + ", but is written under its read lock, which other threads share",
            "Take the write lock.");
      }
    }
  }
}
