package dev.threadlint.checks.driver;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SourceFindings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Runs the rules on the class files of a module. Not thread-safe. */
public final class CompiledModule implements AutoCloseable {
  private final Program program;
  private final Settings settings;
  private final int release;
  private final RuleSet rules;

  private CompiledModule(Program program, Settings settings, int release) {
    this.release = release;
    this.program = program;
    this.settings = settings;
    this.rules = new RuleSet(settings);
  }

  /**
   * Opens a module.
   *
   * @param ownClasses the folders or jars of its classes; of two classes of one name, the first
   *     counts
   * @param release the Java release that it is compiled for, which chooses among the versions in a
   *     multi-release dependency
   */
  public static CompiledModule open(
      List<Path> ownClasses, List<Path> classPath, int release, Models models, Settings settings) {
    return new CompiledModule(
        new Program(new ClassPath(ownClasses, classPath, release), List.of(), models),
        settings,
        release);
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

  /**
   * Names the classes whose sources may have been deleted. They no longer count as implementations
   * beside others, where a harmless one would hide a fault. Call it before {@link #check}.
   */
  public void leftOver(Set<String> classes) {
    Implementations.of(program).distrust(classes);
  }

  /**
   * The faults in the classes of one source file. It does not load javac.
   *
   * @throws RuleCrash if a rule fails
   */
  public List<Fault> check(List<String> classesOfOneSource) {
    List<ClassInfo> classes = new ArrayList<>();
    for (String name : classesOfOneSource) {
      classes.add(Objects.requireNonNull(program.type(name)));
    }
    if (classes.isEmpty()) {
      return List.of();
    }
    String file = Names.packageOf(classes.get(0).name()) + classes.get(0).sourceFile();
    return rules.check(new Unit(program, settings, classes), file);
  }

  /** Places a file's faults in its source, and applies its suppressions. */
  public FileResult result(List<Fault> faults, ParsedSource source) {
    return new SourceFindings(source, faults, program, settings).result();
  }

  /** Places faults by what class files alone tell, in a file of this path. */
  public FileResult result(List<Fault> faults, String path) {
    return new ClassFindings(program, path).of(faults);
  }

  /** Whether a class is in the module, on its class path or in the JDK. */
  public boolean finds(String type) {
    return program.type(type) != null;
  }

  /** Limits of the analysis that were hit, and a setting that the module calls for. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>(program.notices());
    notices.addAll(PinningAdvice.of(program, settings, release));
    return notices;
  }

  @Override
  public void close() {
    program.close();
  }
}
