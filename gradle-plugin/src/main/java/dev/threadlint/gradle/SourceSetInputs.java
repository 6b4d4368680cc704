package dev.threadlint.gradle;

import dev.threadlint.checks.source.SuppressionText;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.JavacOptions;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.VerificationType;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.util.GradleVersion;

/** One source set as a task holds it. The getters are what Gradle watches for changes. */
public final class SourceSetInputs {
  final String name;
  final CompilerSettings compiler;

  /** What javac is given. */
  final FileTree javaSources;

  /** The source folders for Java, with the usual one first. */
  final FileCollection roots;

  /** The output folder of each language. */
  final FileCollection classFolders;

  /** The source folders of the other source sets and projects that calls can lead into. */
  final FileCollection reachableRoots;

  private final FileCollection sources;
  private final FileCollection output;
  private final FileCollection classPath;

  SourceSetInputs(Project project, SourceSet set) {
    JavaCompile compile =
        project.getTasks().named(set.getCompileJavaTaskName(), JavaCompile.class).get();
    name = set.getName();
    compiler = new CompilerSettings(compile);
    javaSources = compile.getSource();
    roots = set.getJava().getSourceDirectories();
    classFolders = set.getOutput().getClassesDirs();
    reachableRoots = reachableRoots(project, set);
    sources = project.files(javaSources, set.getAllSource());
    output = project.files(set.getOutput());
    // A call may lead on into what a dependency declares as its "implementation".
    classPath = project.files(compile.getClasspath(), set.getRuntimeClasspath()).minus(output);
  }

  /** The sources in all languages, as Groovy's and Scala's compilers take Java files too. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  public FileCollection getSources() {
    return sources;
  }

  /** The classes and resources. */
  @Classpath
  public FileCollection getOutput() {
    return output;
  }

  /** Not a compile class path, for which the bodies of methods would not count. */
  @Classpath
  public FileCollection getClassPath() {
    return classPath;
  }

  /** What else the compiler's settings decide. */
  @Input
  public String getCompilation() throws AnalysisException {
    Jdk jdk = compiler.jdk();
    int release = new JavacOptions(compiler.arguments()).release(jdk);
    return jdk.feature() + " " + release + " " + compiler.encoding();
  }

  /** The day, if a suppression may expire; else empty, so that results outlive the day. */
  @Input
  public String getDay() throws IOException, AnalysisException {
    Charset encoding = compiler.encoding();
    for (Path file : allJavaFiles()) {
      String text = new String(Fingerprint.read(file.toFile()), encoding);
      if (text.contains("until") && SuppressionText.maySuppress(text)) {
        return LocalDate.now(ZoneId.systemDefault()).toString();
      }
    }
    return "";
  }

  /** The baseline knows main and test sources. All further source sets count as the latter. */
  Scope scope() {
    return name.equals(SourceSet.MAIN_SOURCE_SET_NAME) ? Scope.MAIN : Scope.TEST;
  }

  List<Path> allJavaFiles() {
    List<Path> files = ProjectFacts.paths(sources);
    files.removeIf(file -> !file.toString().endsWith(".java"));
    return files;
  }

  private static FileCollection reachableRoots(Project project, SourceSet set) {
    ConfigurableFileCollection roots = project.files();
    for (SourceSet other : project.getExtensions().getByType(SourceSetContainer.class)) {
      roots.from(other.getAllJava().getSrcDirs());
    }
    if (GradleVersion.current().compareTo(GradleVersion.version("7.5")) >= 0) {
      for (String classPath :
          List.of(
              set.getCompileClasspathConfigurationName(),
              set.getRuntimeClasspathConfigurationName())) {
        roots.from(mainSources(project.getConfigurations().getByName(classPath), project));
      }
    }
    return roots;
  }

  /** The source folders that the projects on a class path offer to report tasks. */
  private static FileCollection mainSources(Configuration classPath, Project project) {
    ObjectFactory objects = project.getObjects();
    return classPath
        .getIncoming()
        .artifactView(
            view -> {
              view.withVariantReselection().lenient(true);
              view.componentFilter(id -> id instanceof ProjectComponentIdentifier);
              view.getAttributes()
                  .attribute(
                      Category.CATEGORY_ATTRIBUTE,
                      objects.named(Category.class, Category.VERIFICATION))
                  .attribute(
                      VerificationType.VERIFICATION_TYPE_ATTRIBUTE,
                      objects.named(VerificationType.class, VerificationType.MAIN_SOURCES));
            })
        .getFiles();
  }
}
