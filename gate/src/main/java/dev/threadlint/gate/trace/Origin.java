package dev.threadlint.gate.trace;

import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The source that a class was compiled from.
 *
 * @param path its package and name, as {@code shop/Router.java}
 */
record Origin(String path) {
  String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The package with a closing slash, unless it is unnamed. */
  String folder() {
    return Names.packageOf(path);
  }

  /** The source root above a file of this name; null if its folders do not spell the package. */
  @Nullable Path rootOf(Path file) {
    Path relative = Path.of(path);
    Path root = file.endsWith(relative) ? file : null;
    for (int up = 0; root != null && up < relative.getNameCount(); up++) {
      root = root.getParent();
    }
    return root;
  }

  /** Whether a file declares the package. javac does not mind which folder it is in. */
  boolean isDeclaredBy(Path file, Charset encoding) throws IOException {
    String text = new String(Fingerprint.read(file.toFile()), encoding);
    return SourceHeader.of(text).packagePrefix().equals(folder());
  }
}
