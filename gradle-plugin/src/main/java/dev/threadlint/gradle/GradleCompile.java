package dev.threadlint.gradle;

import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.CompileStep;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The run of a compiler into one of a source set's output folders. */
record GradleCompile(
    CompilerSettings settings, List<Path> roots, Predicate<String> selection, Path output)
    implements CompileStep {

  /** The run of javac. */
  static GradleCompile ofJava(SourceSetInputs set) {
    Set<Path> roots = new LinkedHashSet<>(ProjectFacts.paths(set.roots));
    Set<String> names = new HashSet<>();
    // A script may give the task further files, and may leave some out.
    set.javaSources.visit(
        source -> {
          if (!source.isDirectory() && names.add(source.getPath())) {
            File root = source.getFile();
            for (int up = source.getRelativePath().getSegments().length; up > 0; up--) {
              root = root.getParentFile();
            }
            roots.add(root.toPath());
          }
        });
    CompilerSettings settings = set.compiler;
    return new GradleCompile(
        settings,
        List.copyOf(roots),
        name -> names.contains(name) || new File(settings.generatedRoot, name).exists(),
        settings.output.toPath());
  }

  /** That of another language. If it compiled Java files too, their classes tell of them. */
  static GradleCompile ofOtherLanguage(SourceSetInputs set, Path output) {
    return new GradleCompile(set.compiler, List.of(), name -> false, output);
  }

  @Override
  public Path generatedRoot() {
    return settings.generatedRoot.toPath();
  }

  @Override
  public @Nullable Path base() {
    return null;
  }

  @Override
  public List<String> arguments() {
    return settings.arguments();
  }

  @Override
  public Charset encoding() throws AnalysisException {
    return settings.encoding();
  }

  @Override
  public boolean usesJavac() {
    return true;
  }

  @Override
  public Jdk jdk() throws AnalysisException {
    return settings.jdk();
  }

  @Override
  public @Nullable File lombok() {
    return settings.lombok();
  }
}
