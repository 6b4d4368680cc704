package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The accesses to a field that its own class makes under a lock, and what they show. */
final class LockedAccesses {
  /** Through how many methods concurrent code may come to an object that is no singleton. */
  private static final int NEAR = 2;

  private final Program program;
  private final Protection protection;
  private final FieldInfo field;
  private final List<Access> locked = new ArrayList<>();
  private final List<Access> unlocked = new ArrayList<>();
  private final Memo<Access, List<Runner>> ways;

  LockedAccesses(Program program, FieldInfo field, List<Access> accesses) {
    this.program = program;
    this.protection = new Protection(program, /* isStatic= */ false);
    this.field = field;
    this.ways = new Memo<>(protection::ways);
    for (Access access : accesses) {
      if (isLockedAtHome(access)) {
        locked.add(access);
      } else if (access.kind() != Access.Kind.LOOK
          && !describes(access.step())
          && !Construction.covers(program, access.step(), access.object())) {
        unlocked.add(access);
      }
    }
  }

  /** The accesses that may lack the lock and may collide with a locked change, writes first. */
  List<Access> suspects() {
    List<Access> suspects = new ArrayList<>();
    for (Access other : unlocked) {
      if (locked.stream().anyMatch(change -> change.writes() && mayCollide(change, other))
          && !replacesFirst(other)
          && !handsOut(other)) {
        suspects.add(other);
      }
    }
    suspects.sort(Comparator.comparing(access -> !access.writes()));
    return suspects;
  }

  /** Whoever gets an iterator decides under which lock it is used. */
  private static boolean handsOut(Access access) {
    return access.step() instanceof Call call
        && access.kind() == Access.Kind.ITERATE
        && call.body().method().ref().returnType().equals("java/util/Iterator");
  }

  /**
   * Whether a method has put another collection into the field: it then fills a new one, or drains
   * the old one, which it has to itself.
   */
  private boolean replacesFirst(Access access) {
    Step step = access.step();
    for (Step write : step instanceof Call ? step.body().steps(Step.Kind.WRITE) : List.<Step>of()) {
      if (write.index() < step.index()
          && Values.of(program).names(write.operands().get(0), field)) {
        return true;
      }
    }
    return false;
  }

  List<Access> all() {
    return locked;
  }

  /** The change that best shows the class's intent: no plain store, and one made in service. */
  @Nullable Access change() {
    Access best = null;
    int bestRank = -1;
    for (Access access : locked) {
      List<Runner> ways = access.writes() ? this.ways.get(access) : List.of();
      int rank =
          ways.isEmpty()
              ? -1
              : (isSeen(ways.get(0)) && !runsOnce(access) ? 2 : 0)
                  + (access.kind() == Access.Kind.STORE ? 0 : 1);
      if (rank > bestRank) {
        best = access;
        bestRank = rank;
      }
      if (bestRank == 3) {
        break;
      }
    }
    return best;
  }

  /** Of two plain stores one is the last, with a lock or without, and nothing is lost. */
  boolean mayCollide(Access change, Access other) {
    return change.mayShareObjectWith(program, other)
        && (change.kind() != Access.Kind.STORE
            || other.kind() != Access.Kind.STORE
            || checksFirst(change));
  }

  /** Whether a step is in {@code toString}. */
  static boolean describes(Step step) {
    MethodRef method = step.body().method().ref();
    return method.name().equals("toString") && method.descriptor().startsWith("()");
  }

  /** What shows that an access which is made on some way collides with a locked change. */
  Evidence against(Access change, Access other, Runner way) {
    List<Runner> ways = new ArrayList<>(this.ways.get(change));
    ways.removeIf(each -> !isSeen(each));
    if (!isSeen(way)) {
      return Evidence.suspected(
          "it is not known who calls " + way.entry().method().ref().display());
    } else if (ways.isEmpty() || runsOnce(change)) {
      return Evidence.suspected("the locked change is not shown to be made while others work");
    } else if (way.kind() == Runner.Kind.ONE_TASK
        && ways.stream().allMatch(each -> each.thread().equals(way.thread()))) {
      return Evidence.suspected("one thread makes both accesses");
    } else if (change.kind() == Access.Kind.STORE
        && !(other.kind() == Access.Kind.UPDATE && way.isConcurrent())
        && !(checksFirst(change) && way.kind().compareTo(Runner.Kind.ONE_TASK) >= 0)) {
      return Evidence.suspected("no update is shown to be lost");
    } else if (!way.isConcurrent() && maySetUp(other)) {
      return Evidence.suspected("it may only set the object up, as nothing shows when it runs");
    }
    // An access that takes a lock of its own says that it runs beside others.
    if (!protection.holdsAt(other.step()).isEmpty()) {
      return Evidence.SHOWN;
    }
    boolean threads =
        Fields.isShared(program, field)
            ? way.kind().compareTo(Runner.Kind.ONE_TASK) >= 0
            : way.isConcurrent() && way.chain().size() <= NEAR;
    // Where the module shows how a class is used, it must show the second thread too.
    boolean open =
        !threads
            && !UncalledCommands.isInUse(program, field.owner())
            && !UncalledCommands.isInUse(program, other.named().body().method().owner())
            && (isOwnTask(way)
                || ways.stream().anyMatch(this::isOwnTask)
                || (isRule(change) && !mayTearDown(other)));
    return Evidence.shownIf(threads || open, "nothing shows that two threads have the same object")
        .and(way.dispatch(program))
        .and(UncalledCommands.runsInService(program, way));
  }

  /** A plain setter, or a loop that fills the collection. */
  private static boolean maySetUp(Access access) {
    Step step = access.step();
    return step instanceof Call call
        ? (call.name().equals("add") || call.name().equals("put")) && NormalPaths.repeats(call)
        : step.value() instanceof Value.Parameter;
  }

  private static boolean mayTearDown(Access access) {
    return access.step() instanceof Call call && call.name().equals("clear");
  }

  /** A task of another class may come by with an object that nobody else has. */
  private boolean isOwnTask(Runner way) {
    return way.kind().compareTo(Runner.Kind.ONE_TASK) >= 0
        && way.path().stream().allMatch(step -> Fields.isAtHome(program, step, field));
  }

  /** A class that locks nearly all accesses to a field says that threads share it. */
  private boolean isRule(Access change) {
    long methods = locked.stream().map(access -> access.step().body().method()).distinct().count();
    long lapses =
        unlocked.stream()
            .filter(access -> protection.locksAt(access).isEmpty())
            .map(access -> access.named().body().method())
            .distinct()
            .count();
    MethodInfo method = change.step().body().method();
    boolean deliberate =
        locked.size() > 1
            || change.kind() == Access.Kind.UPDATE
            || !method.isSynchronized()
            || method.outline().fields().stream().allMatch(use -> use.name().equals(field.name()));
    return deliberate && (lapses < 2 || methods >= 2 * lapses);
  }

  /** A locked test and store of a flag, number or state can be overtaken. */
  private boolean checksFirst(Access store) {
    if (field.type().length() > 1 && !program.isSubtype(field.type(), "java/lang/Enum")) {
      return false;
    }
    Values values = Values.of(program);
    for (Flow.Node node : store.step().body().flow().nodes()) {
      if (node.test
          && node.truth != null
          && Values.derives(node.truth.value(), part -> values.names(part, field))
          && NormalPaths.decides(node, store.step())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a way starts in service, in code that no unknown caller may hold a lock around. */
  private boolean isSeen(Runner way) {
    Body entry = way.entry();
    if (way.kind() == Runner.Kind.CALLER) {
      return field.isStatic() || !entry.method().isInitialiser();
    }
    return way.kind() != Runner.Kind.START_OR_STOP
        && (way.kind() != Runner.Kind.UNKNOWN
            || (!entry.isLambda()
                && !entry.method().isPrivate()
                && program.overridden(entry.method()).isEmpty()
                && Fields.isAtHome(program, way.path().get(way.path().size() - 1), field)));
  }

  private boolean runsOnce(Access change) {
    return change.kind() != Access.Kind.STORE
        && !EntryPoints.of(program).runsConcurrently(change.step()).isShown();
  }

  /** The lock that a change holds; of several, the class's own. */
  LockName lockOf(Access change) {
    Set<LockName> held = protection.locksAt(change);
    for (Step step : change.steps()) {
      for (Hold hold : protection.holdsAt(step)) {
        LockName name = LockName.of(program, hold);
        if (name != null && held.contains(name)) {
          return name;
        }
      }
    }
    String owner = field.owner().name();
    return held.stream()
        .filter(name -> name.key().startsWith(owner))
        .findFirst()
        .orElse(held.iterator().next());
  }

  /** A lock that some far caller happens to hold says nothing about this field. */
  private boolean isLockedAtHome(Access access) {
    List<Step> open = new ArrayList<>(access.steps());
    for (int i = 0; i < open.size(); i++) {
      Step step = open.get(i);
      if (!Fields.isAtHome(program, step, field)) {
        continue;
      }
      if (!protection.holdsAt(step).isEmpty()) {
        return !protection.locksAt(access).isEmpty();
      } else if (step.body().isLambda() || !step.body().method().isPublic()) {
        List<Call> callers = new ArrayList<>(Tasks.of(program).callersOf(step.body()));
        callers.removeAll(open);
        open.addAll(callers);
      }
    }
    return false;
  }
}
