package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Whether the code shows a second thread at some state.
 *
 * <pre>{@code
 * static int total;                       // every thread has it
 * Cursor open() { return new Cursor(); }  // nothing shows that two threads have one cursor
 * }</pre>
 */
public final class SecondThreads {
  private final Program program;
  private final Tasks tasks;

  public SecondThreads(Program program) {
    this.program = program;
    this.tasks = Tasks.of(program);
  }

  /** Shown if a step's field is static or in a shared object, and not one thread's to write. */
  public Evidence at(Step step, Value.Field access) {
    if (areOnOneThread(Values.of(program).writes(access), access)) {
      return Evidence.suspected("one thread makes all the writes that can be seen");
    }
    FieldInfo field = program.field(access);
    String type = field == null ? access.owner() : field.owner().name();
    return Evidence.shownIf(
        access.base() == null
            || isShared(type, new HashSet<>())
            || isInOwnTask(step.body(), type, new HashSet<>()),
        "nothing shows that two threads have the same " + Names.simple(type));
  }

  /** Whether one thread, or one pool of one thread, runs all these steps once start-up is over. */
  public boolean areOnOneThread(List<? extends Step> steps, Value.Field state) {
    Set<Object> threads = new HashSet<>();
    for (Step step : steps) {
      if (!tasks.isOnlyRunBy(step.body(), task -> addThreadsOf(task, state, threads))) {
        return false;
      }
    }
    return threads.size() == 1;
  }

  /** Notes the threads of a task that never runs beside itself; false for any other body. */
  private boolean addThreadsOf(Body task, Value.Field state, Set<Object> threads) {
    List<Call> submitters = tasks.submittersOf(task);
    if (submitters.isEmpty()) {
      return Lifecycle.of(program).starts(task);
    }
    Values values = Values.of(program);
    for (Call submitter : submitters) {
      if (submitter.receiver() instanceof Value.Field pool
          && values.alwaysFrom(pool, new Submissions(program)::makesOneThread)) {
        threads.add(values.key(pool));
      } else if (NormalPaths.repeats(submitter)
          || submitter.body().isLambda()
          || (!isThreadOfOwner(submitter, state)
              && EntryPoints.of(program).runsConcurrently(submitter).isShown())) {
        return false;
      } else {
        threads.add(submitter);
      }
    }
    return true;
  }

  /** {@code new Thread(this)} gives each object a thread of its own. */
  private boolean isThreadOfOwner(Call submitter, Value.Field state) {
    return submitter.isNew()
        && state.base() instanceof Value.This
        && tasks.argumentOf(submitter) instanceof Value.This;
  }

  /**
   * Whether threads share an object of a class: it is a bean, its making is left to the module's
   * users, or the module makes it for a static field, a shared object or the tasks that it starts.
   */
  private boolean isShared(String name, Set<String> seen) {
    ClassInfo type = program.type(name);
    if (type == null || !seen.add(name)) {
      return false;
    } else if (program.library().roles(type.annotations()).has(Role.BEAN)) {
      return true;
    }
    List<MethodInfo> makers = Mentions.of(program).creating(name);
    for (MethodInfo maker : makers) {
      for (Body body : Objects.requireNonNull(maker.body()).withLambdas()) {
        if (Tasks.isMain(body) || shares(body, name, seen)) {
          return true;
        }
      }
    }
    return makers.isEmpty() && !type.isAbstract();
  }

  private boolean shares(Body maker, String type, Set<String> seen) {
    if (maker.method().ref().returnType().equals(type)
        && program.library().roles(maker.method().annotations()).has(Role.BEAN)) {
      return true;
    }
    for (Step write : maker.steps(Step.Kind.WRITE)) {
      if (write.value().type().equals(type)
          && write.operands().get(0) instanceof Value.Field holder
          && (holder.base() == null
              || (holder.base() instanceof Value.This self && isShared(self.type(), seen)))) {
        return true;
      }
    }
    for (Call call : maker.calls()) {
      for (Body task : Callbacks.of(program).submitted(call)) {
        for (Call use : task.calls()) {
          if (use.target().owner().equals(type) && !use.isNew()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a class's own task or handler leads to a body, by calls within the class. */
  private boolean isInOwnTask(Body body, String type, Set<Body> seen) {
    String owner = body.method().owner().name();
    if (!(owner.equals(type) || owner.startsWith(type + "$")) || !seen.add(body)) {
      return false;
    } else if (!tasks.submittersOf(body).isEmpty()
        || program.library().roles(body.method().annotations()).has(Role.HANDLER)) {
      return true;
    }
    return tasks.callersOf(body).stream().anyMatch(call -> isInOwnTask(call.body(), type, seen));
  }
}
