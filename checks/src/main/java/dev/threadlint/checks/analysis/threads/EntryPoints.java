package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether code runs while other threads are at work, going by all that leads to it in the module.
 *
 * <pre>{@code
 * Store() { load(); }          // only a constructor leads to load
 * public void put() { save(); } // anyone may call put, and so save, at any time
 * }</pre>
 */
public final class EntryPoints {
  private final Tasks tasks;
  private final Lifecycle lifecycle;
  private final OnceGuards guards;
  private final Memo<Step, Evidence> answers;

  private EntryPoints(Program program) {
    this.tasks = Tasks.of(program);
    this.lifecycle = Lifecycle.of(program);
    this.guards = new OnceGuards(program);
    this.answers = new Memo<>(this::search);
  }

  public static EntryPoints of(Program program) {
    return program.analysis(EntryPoints.class, EntryPoints::new);
  }

  /**
   * Suspected if every way to a step comes from {@code main}, an initialiser, a life-cycle method
   * or a shutdown hook, or passes a guard that lets it run once. Shown if nothing shows that.
   */
  public Evidence runsConcurrently(Step step) {
    return answers.get(step);
  }

  private Evidence search(Step start) {
    List<Step> open = new ArrayList<>(List.of(start));
    Set<Body> seen = new HashSet<>();
    String first = null;
    for (int i = 0; i < open.size(); i++) {
      Step step = open.get(i);
      Body body = step.body();
      String doubt = seen.contains(body) ? null : doubtAt(step);
      if (doubt != null) {
        first = first == null ? doubt : first;
      } else if (seen.add(body)) {
        if (tasks.isEnteredFromOutside(body)) {
          return Evidence.SHOWN;
        }
        open.addAll(tasks.callersOf(body));
      }
    }
    return new Evidence(first);
  }

  private @Nullable String doubtAt(Step step) {
    Body body = step.body();
    if (Tasks.isMain(body) || lifecycle.starts(body) || lifecycle.stops(body)) {
      return "only start-up or shut-down code reaches it, such as "
          + (body.isLambda() ? "a shutdown hook" : nameOf(body.method()));
    }
    Value.Field guard = guards.guardOf(step);
    return guard == null
        ? null
        : "it runs once, behind the test of " + guard.name() + " in " + nameOf(body.method());
  }

  private static String nameOf(MethodInfo method) {
    return method.isInitialiser() && method.isStatic()
        ? "the initialiser of " + Names.simple(method.owner().name())
        : method.ref().display();
  }
}
