package dev.threadlint.checks.errorprone;

import com.google.errorprone.BugPattern.SeverityLevel;
import com.google.errorprone.ErrorProneFlags;
import com.google.errorprone.ErrorProneOptions;
import com.google.errorprone.VisitorState;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.comp.Attr;
import com.sun.tools.javac.comp.AttrContext;
import com.sun.tools.javac.comp.Enter;
import com.sun.tools.javac.comp.Env;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Preset;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.driver.RuleSet;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.facts.tree.TreeFile;
import dev.threadlint.checks.finding.Cause;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.model.ModelException;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SourceFindings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** One compilation by a user's own Error Prone. Facts about its sources come from their trees. */
final class Compilation {
  private static final String FLAG = "threadlint:";

  private final Context javac;
  private final Settings settings;
  private final Notes notes;
  private final RuleSet rules;
  private final IdentityHashMap<CompilationUnitTree, TreeFile> files = new IdentityHashMap<>();
  private final Program program;
  private final Set<String> told = new HashSet<>();
  private @Nullable CompilationUnitTree current;
  private @Nullable SourceFindings findings;

  /** Marks a compilation whose flags were refused, so that the user is told once. */
  private static final class Refused {}

  private Compilation(Context javac, Settings settings, Notes notes, Models models) {
    this.javac = javac;
    this.settings = settings;
    this.notes = notes;
    this.rules = new RuleSet(settings);
    Program opened =
        new Program(new ClassPath(List.of(), classPath(), release()), readSources(), models);
    com.sun.tools.javac.api.BasicJavacTask.instance(javac)
        .addTaskListener(
            new com.sun.source.util.TaskListener() {
              @Override
              public void finished(com.sun.source.util.TaskEvent event) {
                if (event.getKind() == com.sun.source.util.TaskEvent.Kind.COMPILATION) {
                  opened.close();
                }
              }
            });
    this.program = opened;
  }

  /** The run of a compilation; null if a flag or model file is bad, which fails the compilation. */
  static @Nullable Compilation of(VisitorState state, CompilationUnitTree tree) {
    Context javac = state.context;
    if (javac.get(Compilation.class) == null && javac.get(Refused.class) == null) {
      Settings settings;
      Notes notes;
      Models models;
      try {
        settings = settings(state);
        notes = Notes.of(state.errorProneOptions().getFlags());
        List<String> modelFiles =
            state.errorProneOptions().getFlags().getListOrEmpty(FLAG + "models");
        models = Models.load(modelFiles.stream().map(Path::of).toList());
      } catch (IllegalArgumentException | ModelException e) {
        javac.put(Refused.class, new Refused());
        JavacTrees.instance(javac).printMessage(Diagnostic.Kind.ERROR, e.getMessage(), tree, tree);
        return null;
      }
      javac.put(Compilation.class, new Compilation(javac, settings, notes, models));
    }
    return javac.get(Compilation.class);
  }

  private static Settings settings(VisitorState state) {
    ErrorProneOptions options = state.errorProneOptions();
    ErrorProneFlags flags = options.getFlags();
    String chosen = flags.get(FLAG + "preset").orElse("recommended");
    Preset preset =
        Arrays.stream(Preset.values())
            .filter(each -> each.name().equalsIgnoreCase(chosen))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        FLAG + "preset is core, recommended or strict, not " + chosen));
    Map<RuleId, Level> levels = new EnumMap<>(RuleId.class);
    for (RuleId rule : RuleId.values()) {
      ErrorProneOptions.Severity severity = options.getSeverityMap().get(rule.checkName());
      boolean on =
          severity == null
              ? !options.isDisableAllChecks() && rule.levelIn(preset) != Level.OFF
              : severity != ErrorProneOptions.Severity.OFF;
      levels.put(rule, on && !runsNamesake(state, rule) ? rule.level() : Level.OFF);
    }
    Set<Option> switched = EnumSet.allOf(Option.class);
    switched.removeIf(
        option -> !flags.getBoolean(FLAG + option.key()).orElse(false) && !preset.turnsOn(option));
    return new Settings(levels, switched, LocalDate.now(ZoneId.systemDefault()));
  }

  /**
   * Whether Error Prone's own check of a rule's name is on, which would report the same faults. A
   * check loses its severity when it is switched off by name, but not when all are.
   */
  private static boolean runsNamesake(VisitorState state, RuleId rule) {
    ErrorProneOptions options = state.errorProneOptions();
    SeverityLevel severity =
        rule.namesakes().isEmpty() ? null : state.severityMap().get(rule.ruleName());
    boolean offWithOthers =
        options.isDisableAllChecks()
            || (options.isDisableAllWarnings() && severity == SeverityLevel.WARNING);
    return severity != null
        && (!offWithOthers
            || rule.namesakes().stream().anyMatch(options.getSeverityMap()::containsKey));
  }

  private List<ClassInfo> readSources() {
    List<ClassInfo> classes = new ArrayList<>();
    List<Env<AttrContext>> environments = new ArrayList<>();
    Enter.instance(javac).getEnvs().forEach(environments::add);
    environments.removeIf(
        env ->
            !(env.tree instanceof ClassTree)
                || env.enclClass.sym == null
                || !(env.enclClass.sym.owner instanceof Symbol.PackageSymbol));
    // Under the policy "simple" all is attributed by now; under "byfile" the later files are not.
    environments.forEach(env -> Attr.instance(javac).attrib(env));
    for (Env<AttrContext> env : environments) {
      if (!files.containsKey(env.toplevel)) {
        TreeFile file = new TreeFile(env.toplevel, javac);
        files.put(env.toplevel, file);
        classes.addAll(file.classes());
      }
    }
    return classes;
  }

  /**
   * Lombok and build tools wrap javac's file manager in one that tells no paths. Its loaders do.
   */
  private List<Path> classPath() {
    JavaFileManager files = javac.get(JavaFileManager.class);
    List<JavaFileManager.Location> locations =
        new ArrayList<>(List.of(StandardLocation.CLASS_PATH));
    List<Path> paths = new ArrayList<>();
    try {
      if (files.hasLocation(StandardLocation.MODULE_PATH)) {
        files.listLocationsForModules(StandardLocation.MODULE_PATH).forEach(locations::addAll);
      }
      for (JavaFileManager.Location location : locations) {
        try (URLClassLoader loader = (URLClassLoader) files.getClassLoader(location)) {
          for (URL url : loader == null ? new URL[0] : loader.getURLs()) {
            paths.add(Path.of(URI.create(url.toString())));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return paths;
  }

  /** Reports one rule's findings. All rules run at the first call for a file. */
  void report(RuleChecker checker, CompilationUnitTree tree, VisitorState state) {
    if (findings == null || !tree.equals(current)) {
      current = tree;
      findings = check(tree);
    }
    for (Cause cause : Cause.of(findings.result().findings())) {
      Finding finding = cause.worst();
      if (!finding.rule().checkName().equals(checker.canonicalName())) {
        continue;
      }
      Tree place = findings.treeOf(finding);
      if (!finding.isNote() || notes == Notes.COUNTED) {
        Description.Builder description =
            checker.buildDescription(place).setMessage(cause.describe());
        if (!finding.fix().isEmpty()) {
          SuggestedFix.Builder fix = SuggestedFix.builder();
          finding.fix().forEach(edit -> fix.replace(edit.start(), edit.end(), edit.replacement()));
          description.addFix(fix.build());
        }
        raiseIfReplacingError(finding, description, state);
        state.reportMatch(description.build());
      } else if (notes == Notes.PRINTED) {
        String text = "[" + checker.canonicalName() + "] " + cause.describe();
        JavacTrees.instance(javac).printMessage(Diagnostic.Kind.NOTE, text, place, tree);
      }
    }
  }

  /** A finding must not let a compilation pass that the one it replaces would have failed. */
  @SuppressWarnings("RestrictedApi") // The severity is the user's own, of the replaced check.
  private static void raiseIfReplacingError(
      Finding finding, Description.Builder description, VisitorState state) {
    for (Finding.Replaced other : finding.replaced()) {
      SeverityLevel severity = state.severityMap().get(other.rule().checkName());
      if (!other.note() && severity == SeverityLevel.ERROR) {
        description.overrideSeverity(severity);
      }
    }
  }

  private SourceFindings check(CompilationUnitTree tree) {
    TreeFile file = files.computeIfAbsent(tree, key -> new TreeFile(tree, javac));
    Unit unit = new Unit(program, settings, file.classes());
    if ("byfile".equals(com.sun.tools.javac.util.Options.instance(javac).get("compilePolicy"))) {
      // javac rewrites this file's trees before later files ask about its code.
      unit.bodies().forEach(Body::flow);
    }
    List<Fault> faults = rules.check(unit, tree.getSourceFile().getName());
    for (String notice : program.notices()) {
      if (told.add(notice)) {
        Log.instance(javac).printRawLines("threadlint: " + notice);
      }
    }
    ParsedSource source = ParsedSource.of(tree, JavacTrees.instance(javac).getSourcePositions());
    return new SourceFindings(source, faults, program, settings);
  }

  private int release() {
    String target = com.sun.tools.javac.util.Options.instance(javac).get("--target");
    return target == null
        ? Runtime.version().feature()
        : Integer.parseInt(target.replaceFirst("^1\\.", ""));
  }
}
