package dev.threadlint.checks.audit;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.Blocking.Blocked;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.blocking.PinningGrader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the regions of one jar that block under a monitor. The jar is analysed as a module. */
public final class Pins {
  private static final Comparator<Blocked> WORST_FIRST =
      Comparator.comparing((Blocked each) -> !each.evidence().isShown())
          .thenComparingInt(each -> rank(each.kind()))
          .thenComparingInt(each -> each.chain().size());

  private final Program program;
  private final PinningGrader grader;
  private final List<Pin> found = new ArrayList<>();

  private Pins(Program program) {
    this.program = program;
    this.grader = new PinningGrader(program);
  }

  /** One pin for each region, in the order of the classes. */
  public static List<Pin> in(Path jar, List<Path> dependencies, int release, Models models) {
    try (Program program =
        new Program(new ClassPath(List.of(jar), dependencies, release), List.of(), models)) {
      Pins pins = new Pins(program);
      for (String name : program.moduleClasses()) {
        for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
          pins.search(method);
        }
      }
      return pins.found;
    }
  }

  private void search(MethodInfo method) {
    Outline outline = method.outline();
    boolean locks = method.isSynchronized() || outline.entersMonitor();
    boolean lends = outline.writesCode() && mayLendCode(outline);
    Body code = locks || lends ? method.body() : null;
    for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
      if (locks) {
        searchMonitors(body);
      }
      for (Call call : lends ? body.calls() : List.<Call>of()) {
        searchLentCode(call);
      }
    }
  }

  private boolean mayLendCode(Outline outline) {
    for (MethodRef called : outline.calls()) {
      if (ConcurrentMaps.isCompute(called) || Holds.helperOf(program, called) != null) {
        return true;
      }
    }
    return false;
  }

  /** Monitors that nest are one region, since the outermost already pins. */
  private void searchMonitors(Body body) {
    Map<Integer, List<Call>> regions = new TreeMap<>();
    for (Call call : body.calls()) {
      if (Monitors.anyAt(call)) {
        Step entry = Monitors.at(call).get(0).entry();
        regions
            .computeIfAbsent(entry == null ? -1 : entry.index(), i -> new ArrayList<>())
            .add(call);
      }
    }
    for (List<Call> region : regions.values()) {
      Monitors.Held held = Monitors.at(region.get(0)).get(0);
      add(body, region, new Hold(held.object(), body, held.entry(), false, true));
    }
  }

  /** As in {@code map.computeIfAbsent(key, this::load)} and {@code withLock(() -> load())}. */
  private void searchLentCode(Call call) {
    if (ConcurrentMaps.computesUnderLock(program, call)) {
      Blocked worst =
          worstOf(List.of(call), new Hold(call.receiver(), call.body(), null, false, true));
      if (worst != null) {
        String where = "inside " + call.name() + " of '" + ReceiverNames.nameOf(call) + "'";
        add(RuleId.BLOCKING_IN_MAP_COMPUTE, call.body(), worst, where);
      }
    }
    for (Holds.Lent lent : Holds.lentTo(program, call)) {
      if (lent.hold().isMonitor() && Region.isWrittenAt(call, lent.code())) {
        add(call.body(), lent.code().calls(), lent.hold());
        return;
      }
    }
  }

  private void add(Body body, List<Call> region, Hold hold) {
    Blocked worst = worstOf(region, hold);
    if (worst != null) {
      String where = "while holding '" + Values.describe(hold.lock()) + "'";
      add(RuleId.BLOCKING_IN_SYNCHRONIZED, body, worst, where);
    }
  }

  private @Nullable Blocked worstOf(List<Call> region, Hold hold) {
    Blocked worst = null;
    for (Blocked blocked : grader.among(region, hold)) {
      if (worst == null || WORST_FIRST.compare(blocked, worst) < 0) {
        worst = blocked;
      }
    }
    return worst;
  }

  private void add(RuleId rule, Body body, Blocked blocked, String where) {
    MethodRef method = body.method().ref();
    List<Hop> chain = new ArrayList<>(List.of(Hops.at(blocked.call())));
    chain.addAll(blocked.chain());
    Block kind = blocked.kind();
    found.add(
        new Pin(
            rule,
            method.owner(),
            method.name(),
            method.descriptor(),
            isInTask(body),
            (kind.awaitsSignal() ? Block.WAIT : kind).phrase()
                + (" in " + method.display() + " " + where),
            kind.harm(),
            rank(kind),
            chain,
            blocked.evidence(),
            blockingSubclasses(blocked)));
  }

  /** As in {@code synchronized void log() { append(); }}, where only some appenders do IO. */
  private List<String> blockingSubclasses(Blocked blocked) {
    List<Body> steps =
        blocked.evidence().isShown() && blocked.chain().size() > 1 && blocked.call().hasReceiver()
            ? Callees.of(program).templateSteps(blocked.call())
            : List.of();
    List<String> blocking = new ArrayList<>();
    for (Body step : steps) {
      if (step.calls().stream().anyMatch(Blocking.of(program)::mayBlock)) {
        blocking.add(step.method().owner().name());
      }
    }
    return blocking.size() == steps.size() ? List.of() : blocking;
  }

  /** Inside a driver, its IO on the socket says more than its own calls of JDBC do. */
  private static int rank(Block kind) {
    return 2 * kind.rank() + (kind == Block.DATABASE ? 1 : 0);
  }

  private boolean isInTask(Body body) {
    Body outer = body.parent();
    return outer != null && (!Tasks.of(program).submittersOf(body).isEmpty() || isInTask(outer));
  }
}
