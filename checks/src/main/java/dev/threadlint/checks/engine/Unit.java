package dev.threadlint.checks.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes of one source file, as a rule sees them. */
public final class Unit {
  private final Program program;
  private final Settings settings;
  private final List<ClassInfo> classes;
  private final List<Body> bodies = new ArrayList<>();
  private final Map<Role, List<Call>> callsByRole = new EnumMap<>(Role.class);
  private final List<Call> calls = new ArrayList<>();
  private List<Fault> faults = new ArrayList<>();
  private RuleId running = RuleId.INVALID_SUPPRESSION;

  public Unit(Program program, Settings settings, List<ClassInfo> classes) {
    this.program = program;
    this.settings = settings;
    this.classes = classes;
    Set<Role> roles = EnumSet.noneOf(Role.class);
    for (ClassInfo type : classes) {
      for (MethodInfo method : type.methods()) {
        Body body = method.body();
        bodies.addAll(body == null ? List.of() : body.withLambdas());
      }
    }
    for (Body body : bodies) {
      for (Call call : body.calls()) {
        calls.add(call);
        roles.clear();
        program.roles(call).addTo(roles);
        for (Role role : roles) {
          callsByRole.computeIfAbsent(role, key -> new ArrayList<>()).add(call);
        }
      }
    }
  }

  /** Runs a rule, and returns what it has reported. */
  public List<Fault> faultsOf(RuleId id, Rule rule) {
    running = id;
    faults = new ArrayList<>();
    rule.check(this);
    return faults;
  }

  public Program program() {
    return program;
  }

  public Settings settings() {
    return settings;
  }

  /** The file's classes, nested and anonymous ones too. */
  public List<ClassInfo> classes() {
    return classes;
  }

  /** The file's methods, initialisers, lambdas and method references. */
  public List<Body> bodies() {
    return bodies;
  }

  /** Every call in the file. */
  public List<Call> calls() {
    return calls;
  }

  /** The calls of methods that have a role. */
  public List<Call> calls(Role role) {
    return callsByRole.getOrDefault(role, List.of());
  }

  /** Reports a fault on a step of this file. */
  @CanIgnoreReturnValue
  public Fault report(Step step, String subject, String message, String remedy) {
    return report(new Place.AtStep(step), subject, message, remedy);
  }

  /** Reports a fault in this file. */
  @CanIgnoreReturnValue
  public Fault report(Place place, String subject, String message, String remedy) {
    Fault fault = new Fault(running, place, subject, message, remedy);
    faults.add(fault);
    return fault;
  }
}
