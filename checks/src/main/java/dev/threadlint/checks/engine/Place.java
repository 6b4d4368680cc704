package dev.threadlint.checks.engine;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a fault is, in terms of facts. Only the source tells its exact line and column. */
public sealed interface Place {
  /** The class whose code or declaration this is. */
  ClassInfo type();

  /** The method that this is in, if any. */
  @Nullable MethodInfo method();

  /** A line at or in the place; 0 if the facts have none. */
  int line();

  /** A place in a method's code. */
  sealed interface InCode extends Place {
    Body body();

    @Override
    default ClassInfo type() {
      return method().owner();
    }

    @Override
    default MethodInfo method() {
      return body().method();
    }
  }

  /** The name of a called method, or the start of any other step. */
  record AtStep(Step step) implements InCode {
    @Override
    public Body body() {
      return step.body();
    }

    @Override
    public int line() {
      return step.line();
    }
  }

  /** The start of the statement that a call is, or else the call. */
  record AtStatement(Call call) implements InCode {
    @Override
    public Body body() {
      return call.body();
    }

    @Override
    public int line() {
      return call.line();
    }
  }

  /**
   * Where a step's first operand starts: the variable that is stored to, the receiver or the lock.
   */
  record AtOperand(Step step) implements InCode {
    @Override
    public Body body() {
      return step.body();
    }

    @Override
    public int line() {
      return step.line();
    }
  }

  /** The {@code if} that tests what a read of a field gives, or else the read. */
  record AtTestOf(Step read) implements InCode {
    @Override
    public Body body() {
      return read.body();
    }

    @Override
    public int line() {
      return read.line();
    }
  }

  /** A lambda or method reference. */
  record AtLambda(Body body) implements InCode {
    @Override
    public int line() {
      return body.line();
    }
  }

  /** A {@code catch} clause. */
  record AtCatch(Body body, Flow.Catch clause) implements InCode {
    @Override
    public int line() {
      return clause.line().getAsInt();
    }
  }

  /** The name of a method or constructor. */
  record AtMethod(MethodInfo declared) implements Place {
    @Override
    public ClassInfo type() {
      return declared.owner();
    }

    @Override
    public MethodInfo method() {
      return declared;
    }

    @Override
    public int line() {
      Body body = declared.body();
      return body == null ? 0 : body.line();
    }
  }

  /** The name of a field. */
  record AtField(FieldInfo declared) implements Place {
    @Override
    public ClassInfo type() {
      return declared.owner();
    }

    @Override
    public @Nullable MethodInfo method() {
      return null;
    }

    /** A class file has no line for a field, so the first initialiser that sets it stands in. */
    @Override
    public int line() {
      for (MethodInfo method : type().methods()) {
        Body body = method.isInitialiser() ? method.body() : null;
        for (Step write : body == null ? List.<Step>of() : body.steps(Step.Kind.WRITE)) {
          if (write.operands().get(0) instanceof Value.Field field
              && field.name().equals(declared.name())) {
            return write.line();
          }
        }
      }
      return new AtType(type()).line();
    }
  }

  /** The name of a class; for an anonymous one, its {@code new}. */
  record AtType(ClassInfo type) implements Place {
    @Override
    public @Nullable MethodInfo method() {
      return null;
    }

    @Override
    public int line() {
      for (MethodInfo method : type.methods()) {
        Body body = method.body();
        if (body != null) {
          return body.line();
        }
      }
      return 0;
    }
  }

  /** An annotation of a method or class, by its internal name. */
  record AtAnnotation(Place declaration, String annotation) implements Place {
    @Override
    public ClassInfo type() {
      return declaration.type();
    }

    @Override
    public @Nullable MethodInfo method() {
      return declaration.method();
    }

    @Override
    public int line() {
      return declaration.line();
    }
  }
}
