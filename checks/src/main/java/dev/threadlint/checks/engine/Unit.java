package dev.threadlint.checks.engine;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One source file, as a rule sees it. The gate empties or drops the members on which no trigger
 * fired, so ask the {@link #program} about any member but the one being checked.
 */
public final class Unit {
  private final Program program;
  private final Settings settings;
  private final SourceFile file;
  private final SourceText text;
  private final List<Body> bodies = new ArrayList<>();
  private final Map<Role, List<Call>> callsByRole = new EnumMap<>(Role.class);
  private final List<Call> calls = new ArrayList<>();
  final List<Fault> faults = new ArrayList<>();
  RuleId running = RuleId.INVALID_SUPPRESSION;
  private @Nullable Suppressions suppressions;

  Unit(Program program, Settings settings, SourceFile file, Context javac) {
    this.program = program;
    this.settings = settings;
    this.file = file;
    this.text = new SourceText(file.tree(), javac);
    Set<Role> roles = EnumSet.noneOf(Role.class);
    for (ClassInfo type : file.classes()) {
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

  public Program program() {
    return program;
  }

  public Settings settings() {
    return settings;
  }

  public CompilationUnitTree tree() {
    return file.tree();
  }

  public SourceText text() {
    return text;
  }

  /** The file's classes, nested and anonymous ones too. */
  public List<ClassInfo> classes() {
    return file.classes();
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

  /** The file's suppressions. They know what they cover once the other rules have run. */
  public Suppressions suppressions() {
    if (suppressions == null) {
      suppressions = new Suppressions(text, settings.today());
    }
    return suppressions;
  }

  /** Reports a fault on a step of this file; see {@link Finding} for the three texts. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  public Fault report(Step step, String subject, String message, String remedy) {
    return report(SourceFile.pathOf(step), subject, message, remedy);
  }

  /** Reports a fault on a tree of this file; on a declaration, at its name. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  public Fault report(TreePath path, String subject, String message, String remedy) {
    Fault fault = new Fault(running, path, subject, message, remedy);
    faults.add(fault);
    return fault;
  }
}
