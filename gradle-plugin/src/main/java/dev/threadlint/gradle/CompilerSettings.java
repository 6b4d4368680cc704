package dev.threadlint.gradle;

import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.CompileStep;
import java.io.File;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaCompiler;
import org.gradle.process.CommandLineArgumentProvider;
import org.jspecify.annotations.Nullable;

/** What a task that compiles Java is configured to do. */
final class CompilerSettings {
  private static final Pattern LOMBOK = Pattern.compile("lombok(-(\\d|edge).*)?\\.jar");

  final File output;
  final File generatedRoot;

  /** Whether this build runs the compiler, which it need not under {@code -x}. */
  final Provider<Boolean> runs;

  private final List<String> arguments = new ArrayList<>();
  private final List<CommandLineArgumentProvider> lateArguments;
  private final Provider<JavaCompiler> toolchain;
  private final @Nullable String encoding;
  private final FileCollection processors;

  CompilerSettings(JavaCompile task) {
    Project project = task.getProject();
    CompileOptions options = task.getOptions();
    output = task.getDestinationDirectory().get().getAsFile();
    Directory generated = options.getGeneratedSourceOutputDirectory().getOrNull();
    generatedRoot = generated == null ? output : generated.getAsFile();
    runs =
        project.provider(
            () -> task.getEnabled() && project.getGradle().getTaskGraph().hasTask(task));
    arguments.addAll(
        options.getRelease().isPresent()
            ? List.of("--release", options.getRelease().get().toString())
            : List.of(
                "-source", task.getSourceCompatibility(),
                "-target", task.getTargetCompatibility()));
    // A Groovy script may have put other things than strings there.
    List<?> written = options.getCompilerArgs();
    written.forEach(argument -> arguments.add(argument.toString()));
    lateArguments = new ArrayList<>(options.getCompilerArgumentProviders());
    toolchain = task.getJavaCompiler();
    encoding = options.getEncoding();
    processors = Objects.requireNonNullElse(options.getAnnotationProcessorPath(), project.files());
  }

  List<String> arguments() {
    List<String> all = new ArrayList<>(arguments);
    for (CommandLineArgumentProvider provider : lateArguments) {
      Iterable<?> provided = provider.asArguments();
      provided.forEach(argument -> all.add(argument.toString()));
    }
    return all;
  }

  Jdk jdk() throws AnalysisException {
    return toolchain.isPresent()
        ? Jdk.of(toolchain.get().getExecutablePath().getAsFile().toPath())
        : Jdk.current();
  }

  Charset encoding() throws AnalysisException {
    return CompileStep.encodingNamed(encoding);
  }

  @Nullable File lombok() {
    if (!arguments().contains("-proc:none")) {
      for (File processor : processors) {
        if (LOMBOK.matcher(processor.getName()).matches()) {
          return processor;
        }
      }
    }
    return null;
  }
}
