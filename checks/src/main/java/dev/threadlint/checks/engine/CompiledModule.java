package dev.threadlint.checks.engine;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Reads;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The gate's view of a compiled module: it picks source files from their classes, and analyses
 * their trees with all other facts taken from class files. Not thread-safe. Only {@link #analyse}
 * loads javac or Error Prone.
 */
public final class CompiledModule implements AutoCloseable {
  private final Program program;
  private final Settings settings;
  private final Registry registry;
  private final Map<RuleId, Trigger> triggers = new EnumMap<>(RuleId.class);

  private final Staleness staleness;

  private CompiledModule(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
    this.registry = new Registry(settings);
    this.staleness = new Staleness(program);
    triggers.putAll(registry.triggers());
    for (RuleId rule : RuleId.values()) {
      if (rule.borrowed() && settings.runs(rule)) {
        triggers.put(rule, BorrowedTriggers.of(rule));
      }
    }
  }

  /** Opens a module whose classes are in {@code ownClasses}. */
  public static CompiledModule open(
      List<Path> ownClasses, List<Path> classPath, Models models, Settings settings) {
    return new CompiledModule(new Program(ownClasses, List.of(), classPath, models), settings);
  }

  /** The module's class files. */
  public List<ClassSummary> classes() {
    List<ClassSummary> classes = new ArrayList<>();
    for (String name : program.moduleClasses()) {
      CompiledClass type = (CompiledClass) Objects.requireNonNull(program.type(name));
      classes.add(new ClassSummary(name, type.sourceFile(), type.apiHash()));
    }
    return classes;
  }

  /** What of a source file could hold a finding of one stage's rules. */
  public Pick pick(Stage stage, List<String> classesOfOneSource, String sourceText) {
    List<ClassInfo> classes = new ArrayList<>();
    List<Candidate> methods = new ArrayList<>();
    for (String name : classesOfOneSource) {
      ClassInfo type = Objects.requireNonNull(program.type(name));
      classes.add(type);
      for (MethodInfo method : type.methods()) {
        methods.add(new Candidate(program, settings, method));
      }
    }
    String file = Names.packageOf(classes.get(0).name()) + classes.get(0).sourceFile();
    Pick all = Pick.NOTHING;
    for (RuleId rule : triggers.keySet()) {
      if (Stage.of(rule) == stage) {
        all = all.with(RuleCrash.guard(rule, file, () -> pick(rule, classes, methods, sourceText)));
      }
    }
    return all;
  }

  private Pick pick(RuleId rule, List<ClassInfo> classes, List<Candidate> methods, String text) {
    Trigger trigger = Objects.requireNonNull(triggers.get(rule));
    boolean whole = trigger.needsWholeFile(text);
    for (ClassInfo type : classes) {
      whole |= trigger.needsWholeFile(type, program);
    }
    SortedSet<Integer> lines = new TreeSet<>();
    for (int i = 0; i < methods.size() && !whole; i++) {
      Candidate method = methods.get(i);
      if (trigger.fires(method)) {
        lines.add(0);
        lines.addAll(method.outline().lines());
        whole = method.outline().lines().isEmpty() && !method.method().isAbstract();
      }
    }
    return whole || !lines.isEmpty() ? new Pick(whole, lines, Set.of(rule)) : Pick.NOTHING;
  }

  /**
   * Runs those of the rules that are switched on over an attributed file.
   *
   * @throws RuleCrash if a rule fails
   */
  public FileResult analyse(
      CompilationUnitTree tree, Context javac, List<String> classesOfOneSource, Set<RuleId> rules) {
    String first = classesOfOneSource.isEmpty() ? "" : classesOfOneSource.get(0);
    Reads reads = program.reads();
    Reads.Reader reader = reads.begin(staleness.readerFor(first));
    classesOfOneSource.forEach(this::noteOwnDependencies);
    Unit unit = new Unit(program, settings, new SourceFile(tree, javac), javac);
    Judge judge = new Judge(unit);
    Set<RuleId> own = EnumSet.noneOf(RuleId.class);
    Set<RuleId> running = EnumSet.noneOf(RuleId.class);
    running.addAll(rules);
    running.retainAll(triggers.keySet());
    for (RuleId rule : running) {
      if (rule.borrowed()) {
        BorrowedChecks checks = program.analysis(BorrowedChecks.class, key -> new BorrowedChecks());
        judge.run(rule, () -> checks.check(rule, unit, javac));
      } else {
        own.add(rule);
      }
    }
    judge.run(registry, own);
    reads.resume(reader);
    return judge.result();
  }

  /** javac and Error Prone read declarations without telling us. */
  private void noteOwnDependencies(String name) {
    for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
      method.outline().fields().forEach(field -> program.reads().note(Reads.API, field.owner()));
    }
    program.reads().note(Reads.CODE, name);
  }

  /** Limits of the analysis that were hit. */
  public List<String> notices() {
    return List.copyOf(program.notices());
  }

  /** What the results so far were read from, with what still holds of an earlier run's. */
  public Dependencies dependencies() {
    return staleness.current();
  }

  /**
   * The first classes of the sources whose earlier results may no longer hold. Call it before
   * {@link #analyse}.
   */
  public Set<String> outdated(Dependencies earlier) {
    return staleness.outdated(earlier);
  }

  @Override
  public void close() {
    program.close();
  }
}
