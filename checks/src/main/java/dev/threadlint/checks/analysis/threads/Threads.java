package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Which threads can run a step. It goes up the module's calls to where threads come in, as the
 * models tell: handlers, tasks, parallel streams, beans and life-cycle callbacks.
 *
 * <pre>{@code
 * @GetMapping String price() { return format(9); }   // many threads
 * @Scheduled void reload() { format(0); }            // one task
 * @PostConstruct void warm() { format(1); }          // start-up
 * }</pre>
 */
public final class Threads {
  /** How many bodies one search goes through. What lies beyond is unknown. */
  private static final int MAX_BODIES = 200;

  /** Far callers say little about an object that is no singleton. */
  private static final int MAX_BODIES_FOR_ANY_OBJECT = 16;

  private final Program program;
  private final Tasks tasks;
  private final Values values;
  private final Submissions submissions;
  private final Memo<Body, Optional<Start>> starts;
  private final Set<Call> asked = new HashSet<>();

  /** Threads that start in a body. */
  private record Start(Runner.Kind kind, String who, Object thread) {}

  /** A step on the way up, with the object in its terms. */
  private record Link(Step step, @Nullable Value object, @Nullable Link below) {}

  private Threads(Program program) {
    this.program = program;
    this.tasks = Tasks.of(program);
    this.values = Values.of(program);
    this.submissions = new Submissions(program);
    this.starts = new Memo<>(body -> Optional.ofNullable(startIn(body)));
  }

  public static Threads of(Program program) {
    return program.analysis(Threads.class, Threads::new);
  }

  /** The way to a step of which the most is known; null if there is none. */
  public @Nullable Runner busiest(Step step) {
    List<Runner> runners = of(step, null, (each, object) -> false);
    return runners.isEmpty() ? null : runners.get(0);
  }

  /**
   * The ways to a step, those of which the most is known first. The search ends with the first one
   * that many threads take.
   *
   * @param object what the step works on; null for static state. A way on which it is new is none
   * @param closed accepts a step, with the object in its terms, that no way may pass
   */
  public List<Runner> of(
      Step step, @Nullable Value object, BiPredicate<Step, @Nullable Value> closed) {
    List<Runner> found = new ArrayList<>();
    List<Link> open = new ArrayList<>(List.of(new Link(step, object, null)));
    Set<Body> seen = new HashSet<>();
    boolean cut = false;
    boolean shared = object == null || Singletons.of(program).isShared(object.type());
    int budget = shared ? MAX_BODIES : MAX_BODIES_FOR_ANY_OBJECT;
    for (int i = 0; i < open.size(); i++) {
      Link link = open.get(i);
      Body body = link.step.body();
      if (seen.contains(body)) {
        continue;
      } else if (isNew(link) || closed.test(link.step, link.object)) {
        cut = true;
        continue;
      }
      seen.add(body);
      Start start = starts.get(body).orElse(null);
      if (start != null && start.kind == Runner.Kind.START_OR_STOP && closesAPart(link)) {
        start = null;
      } else if (start != null && hasObjectToItself(link)) {
        start = new Start(Runner.Kind.ONE_TASK, start.who, body);
      }
      if (start != null) {
        found.add(new Runner(start.kind, pathTo(link), start.who, start.thread, false));
        if (start.kind == Runner.Kind.MANY) {
          break;
        } else if (start.kind == Runner.Kind.START_OR_STOP || body.isLambda()) {
          continue;
        }
      }
      if (seen.size() > budget) {
        found.add(fromOutside(link, /* cutShort= */ true));
        break;
      }
      List<Call> callers = callersOf(body);
      if (start == null && (callers.isEmpty() || isCalledByLibrary(body))) {
        found.add(fromOutside(link, /* cutShort= */ false));
      }
      for (Call caller : callers) {
        Value bound = link.object == null ? null : values.bind(link.object, caller, body);
        open.add(new Link(caller, bound, link));
      }
    }
    if (found.isEmpty() && !cut) {
      // The methods only call each other.
      found.add(fromOutside(open.get(open.size() - 1), /* cutShort= */ false));
    }
    found.sort(Comparator.comparing(Runner::kind).reversed());
    return found;
  }

  /** The end of an inner object, such as an iterator, is not that of the object around it. */
  private boolean closesAPart(Link link) {
    return link.object instanceof Value.This self
        && self.outer()
        && Lifecycle.of(program).closes(link.step.body().method());
  }

  /** However many tasks of a class there are, each works on fields of its own. */
  private boolean hasObjectToItself(Link link) {
    Body body = link.step.body();
    return link.object instanceof Value.This self
        && !self.outer()
        && !body.isLambda()
        && tasks.isTaskMethod(body.method())
        && !Singletons.of(program).isShared(self.type());
  }

  private static boolean isNew(Link link) {
    return link.object != null && Construction.isAtWork(link.step.body(), Values.root(link.object));
  }

  private boolean isCalledByLibrary(Body body) {
    return !body.isLambda() && tasks.isCalledByFramework(body.method());
  }

  /**
   * A stage of a future or publisher runs once for each time that it is added. An anonymous class
   * runs where it is handed over, and not wherever its interface is called.
   */
  private List<Call> callersOf(Body body) {
    boolean anonymous = !body.isLambda() && Names.isAnonymous(body.method().owner().name());
    List<Call> callers = new ArrayList<>(tasks.callersOf(body));
    if (anonymous) {
      callers.removeIf(call -> !Callees.of(program).of(call).equals(List.of(body)));
      Body outer = tasks.outerOf(body);
      for (Call call : outer == null ? List.<Call>of() : outer.calls()) {
        if (Callbacks.of(program).runNow(call).contains(body)) {
          return List.of(call);
        }
      }
    }
    for (Step use : callers.isEmpty() ? body.usesOfLambda() : List.<Step>of()) {
      if (use instanceof Call stage
          && (program.is(stage, Role.REACTIVE_STAGE)
              || program.isSubtype(
                  stage.target().owner(), "java/util/concurrent/CompletionStage"))) {
        callers.add(stage);
      }
    }
    return callers;
  }

  /** Where the callers end, the outermost public method on the way says who may come. */
  private Runner fromOutside(Link top, boolean cutShort) {
    Runner.Kind kind = Runner.Kind.UNKNOWN;
    Link entry = top;
    for (Link link = top; link != null && kind != Runner.Kind.BEAN; link = link.below) {
      Body body = link.step.body();
      MethodInfo method = body.method();
      if (!body.isLambda() && (method.isPublic() || isCalledByLibrary(body))) {
        if (!method.isStatic() && Singletons.of(program).isBean(method.owner().name())) {
          kind = Runner.Kind.BEAN;
          entry = link;
        } else if (kind == Runner.Kind.UNKNOWN
            && method.isPublic()
            && !Names.isLocal(method.owner().name())) {
          kind = Runner.Kind.CALLER;
          entry = link;
        }
      }
    }
    String name = nameOf(entry.step.body());
    String who =
        switch (kind) {
          case BEAN -> name + ", a public method of a singleton bean";
          case CALLER -> name + ", which any thread may call";
          default -> name;
        };
    return new Runner(kind, pathTo(entry), who, this, cutShort);
  }

  private static List<Step> pathTo(Link top) {
    List<Step> path = new ArrayList<>();
    for (Link link = top; link != null; link = link.below) {
      path.add(0, link.step);
    }
    return path;
  }

  private @Nullable Start startIn(Body body) {
    String name = nameOf(body);
    if (ParallelStreams.runs(program, body)) {
      return new Start(Runner.Kind.MANY, "a parallel stream in " + name, body);
    } else if (isConcurrentCallback(body)) {
      return new Start(Runner.Kind.MANY, name + ", which runs on many threads at once", body);
    } else if (startsOrStops(body)) {
      return new Start(Runner.Kind.START_OR_STOP, name, body);
    }
    Start busiest = null;
    for (Call submitter : tasks.submittersOf(body)) {
      Start start = submittedBy(submitter, body);
      busiest = busiest == null || start.kind.compareTo(busiest.kind) > 0 ? start : busiest;
    }
    if (busiest != null || body.isLambda()) {
      return busiest;
    } else if (isJob(body.method())) {
      return new Start(Runner.Kind.ONE_TASK, "the scheduled job " + name, body);
    }
    return body.method().name().equals("run")
            && tasks.isTaskMethod(body.method())
            && !Names.isLocal(body.method().owner().name())
        ? new Start(Runner.Kind.ONE_TASK, "the task " + name, body)
        : null;
  }

  private boolean isJob(MethodInfo method) {
    return program.library().roles(method.annotations()).has(Role.PERIODIC_TASK);
  }

  private Start submittedBy(Call submitter, Body task) {
    String by = nameOf(submitter.body());
    String onlyThread = submissions.onlyThreadOf(submitter);
    if (onlyThread == null && !program.is(submitter, Role.PERIODIC_TASK)) {
      String who = "the tasks that " + by + " starts";
      if (submissions.startsSeveral(submitter, task, null)) {
        return new Start(Runner.Kind.MANY, who, submitter);
      }
      // A task that submits itself again is still one at a time.
      Runner above = !isKept(submitter) && asked.add(submitter) ? busiest(submitter) : null;
      asked.remove(submitter);
      if (above != null && above.isConcurrent()) {
        return new Start(above.kind(), who, submitter);
      }
    }
    return new Start(
        Runner.Kind.ONE_TASK,
        "the task that " + by + " starts",
        onlyThread == null ? submitter : onlyThread);
  }

  /** A thread or future that has a field of its own is the only one of its kind. */
  private static boolean isKept(Call submitter) {
    return Use.ofResult(submitter).stream().anyMatch(use -> use.storedIn() != null);
  }

  private boolean isConcurrentCallback(Body body) {
    Library library = program.library();
    Body parent = body.parent();
    if (parent != null) {
      for (Value.Lambda lambda : parent.lambdas()) {
        MethodInfo function =
            lambda.body().equals(body) ? Callees.of(program).functionOf(lambda.type()) : null;
        if (function != null && library.roles(function.ref()).has(Role.CONCURRENT_CALLBACK)) {
          return true;
        }
      }
      return false;
    }
    MethodInfo method = body.method();
    for (MethodInfo overridden : program.overridden(method)) {
      if (library.roles(overridden.annotations()).has(Role.CONCURRENT_CALLBACK)) {
        return true;
      }
    }
    return !library.labels(method, Role.CONCURRENT_CALLBACK).isEmpty()
        || (Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null
            && !Lifecycle.of(program).isCallback(method));
  }

  /** A constructor that anyone may call at any time can still use static state beside others. */
  private boolean startsOrStops(Body body) {
    Lifecycle lifecycle = Lifecycle.of(program);
    MethodInfo method = body.method();
    if (!body.isLambda() && method.isInitialiser()) {
      return method.isStatic() || Singletons.of(program).isShared(method.owner().name());
    }
    return Tasks.isMain(body)
        || lifecycle.starts(body)
        || lifecycle.stops(body)
        || (!body.isLambda() && program.library().roles(method.annotations()).has(Role.INJECTS));
  }

  private static String nameOf(Body body) {
    return body.method().ref().display();
  }
}
