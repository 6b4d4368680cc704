package dev.threadlint.gate.sources;

import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The main or the test sources of a module, as its build tool knows them. Paths are absolute. */
public interface SourceSet {
  /** The module's name, for messages. */
  String name();

  /** Whether these are the main or the test sources. */
  Scope scope();

  /** The module's folder. */
  Path module();

  /** The folder that a clean removes. Sources below it are generated. */
  Path buildFolder();

  /** The module's own source folder, which never counts as generated. */
  Path sourceFolder();

  /** The folder or jar in which other modules find the classes. */
  Path classes();

  /** The folders or jars that hold its resources, of which Spring's configuration is read. */
  default List<Path> resources() {
    return List.of(classes());
  }

  /** The runs of the compiler; none if the module has no classes, as a parent POM. */
  List<CompileStep> steps();

  /** The class path, in order. */
  List<Dependency> dependencies() throws AnalysisException;

  /** When this build began, in milliseconds, if it has run the compiler here; else 0. */
  long compiledSince();

  /** The files that the compiler was last given, if the build tool keeps a list. */
  List<Path> compilerInputs() throws IOException;

  /** The folders in which no source of this set is looked for, such as those of resources. */
  Collection<Path> otherFolders();

  /**
   * A jar or folder on the class path.
   *
   * @param sibling the sources that it is made from, if they are part of this build
   */
  record Dependency(File file, @Nullable SourceSet sibling) {}
}
