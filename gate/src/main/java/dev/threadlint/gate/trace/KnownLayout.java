package dev.threadlint.gate.trace;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;

/** What the POM says of where the main or the test sources of a module are. Paths are absolute. */
public interface KnownLayout {
  /** The module's folder. */
  Path module();

  /** The folder of the classes. */
  Path classes();

  /** The folder in which the compiler plugin's goal keeps a folder for each execution. */
  Path compilerStatus();

  /** The encoding of the sources. */
  Charset encoding();

  /** The known source roots, generated ones too. */
  Collection<Path> roots();

  /** All Java files of the known roots, compiled or not, as {@code shop/Router.java}. */
  Set<String> sources();

  /** The folders whose Java files are meant for something else, such as resources. */
  Collection<Path> otherFolders();

  /** Whether a source root holds generated code. */
  boolean isGenerated(Path root);

  /** Whether the compiler's patterns let a file through, by its path below a root. */
  boolean selects(String source);
}
