package dev.threadlint.benchmarks.project;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;

/** Makes compiled projects in a scratch folder, anew each time so that no run sees another's. */
public final class Workspace {
  private static final String HELP_PLUGIN = "org.apache.maven.plugins:maven-help-plugin:3.5.1";

  private final Path checkout;
  private final Path scratch;
  private final Map<Library, List<String>> classPaths = new HashMap<>();

  /** Works in {@code benchmarks/work} of threadlint's checkout. */
  public Workspace(Path checkout) {
    this.checkout = checkout;
    this.scratch = checkout.resolve("benchmarks/work");
  }

  public Path checkout() {
    return checkout;
  }

  /** threadlint's own version. */
  public String version() throws IOException {
    return Poms.read(checkout.resolve("pom.xml")).getVersion();
  }

  /** A property of the benchmarks' POM or of its parent. */
  public String property(String name) throws IOException {
    String inherited = Poms.read(checkout.resolve("pom.xml")).getProperties().getProperty(name, "");
    return Poms.read(checkout.resolve("benchmarks/pom.xml"))
        .getProperties()
        .getProperty(name, inherited);
  }

  /** The jars of a tool, its extras and their dependencies. */
  public List<String> classPathOf(Library tool) throws IOException {
    List<String> jars = classPaths.get(tool);
    if (jars == null) {
      Project project = fresh("tools/" + tool.name());
      Poms.write(
          project,
          Stream.concat(Stream.of(tool), tool.extras().stream())
              .map(Library::asDependency)
              .toList(),
          List.of());
      project.maven(
          Project.DEPENDENCY_PLUGIN + ":build-classpath", "-Dmdep.outputFile=class-path.txt");
      jars = project.dependencies();
      classPaths.put(tool, jars);
    }
    return jars;
  }

  /** A project of a library's published sources, with the dependencies of its published POM. */
  public Project published(Library library) throws IOException {
    Project project = fresh(library.name());
    for (String kind : List.of("jar:sources", "pom")) {
      project.maven(
          Project.DEPENDENCY_PLUGIN + ":copy",
          "-Dartifact=" + library.coordinates() + ":" + kind,
          "-DoutputDirectory=.");
    }
    project.maven(
        "-N", "-f", library.name() + ".pom", HELP_PLUGIN + ":effective-pom", "-Doutput=whole.xml");
    Model pom = Poms.read(project.folder().resolve("whole.xml"));
    List<Dependency> dependencies = new ArrayList<>(forMainCode(pom.getDependencies()));
    for (Library extra : library.extras()) {
      dependencies.removeIf(each -> each.getArtifactId().equals(extra.artifact()));
      dependencies.add(extra.asDependency());
    }
    Poms.write(project, dependencies, forMainCode(Poms.managed(pom)));
    try (FileSystem jar =
        FileSystems.newFileSystem(project.folder().resolve(library.name() + "-sources.jar"))) {
      copySources(jar.getPath("/"), project);
    }
    project.compile();
    return project;
  }

  /** A copy of a project of the checkout. */
  public Project copied(String path) throws IOException {
    Path original = checkout.resolve(path);
    Project project = fresh(original.getFileName().toString());
    Files.copy(original.resolve("pom.xml"), project.folder().resolve("pom.xml"));
    copySources(original.resolve(Project.SOURCES), project);
    project.compile();
    return project;
  }

  /** A project of generated sources. */
  public Project generated(Labyrinth labyrinth) throws IOException {
    Project project = fresh("generated-" + labyrinth.chains());
    Poms.write(project, List.of(), List.of());
    labyrinth.write(project.folder().resolve(Project.SOURCES));
    project.compile();
    return project;
  }

  private Project fresh(String name) throws IOException {
    System.err.println("Preparing " + name);
    return Project.fresh(scratch.resolve(name));
  }

  private static List<Dependency> forMainCode(List<Dependency> dependencies) {
    Set<String> others = Set.of("test", "system", "import");
    return dependencies.stream()
        .filter(each -> each.getScope() == null || !others.contains(each.getScope()))
        .toList();
  }

  /** Leaves out module descriptors, and the variants of a multi-release jar. */
  private static void copySources(Path root, Project project) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        String name = root.relativize(file).toString();
        if (name.endsWith(".java")
            && !name.endsWith("module-info.java")
            && !name.startsWith("META-INF")) {
          Path copy = project.folder().resolve(Project.SOURCES).resolve(name);
          Files.createDirectories(copy.getParent());
          Files.write(copy, Files.readAllBytes(file));
        }
      }
    }
  }
}
