package dev.threadlint.cli;

import dev.threadlint.checks.source.ParsedSource;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads into the class archive what later runs may need, however little the first one did. */
final class Rehearsal {
  private static final String SUFFIX = ".class";
  private static final String SOURCE =
      "package a; import b.*; @C(\"d\") class E<T> { int f = 1; void g(T h) { try { i(j -> new K(h.l"
          + " + 2)); } catch (M n) { throw n; } finally { if (!o) return; } } }";

  private Rehearsal() {}

  static void run(File jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String path = entry.getName();
        if (path.endsWith(SUFFIX)
            && (path.startsWith("dev/threadlint/") || path.startsWith("org/objectweb/"))) {
          load(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
        }
      }
    }
    if (ModuleLayer.boot().findModule("jdk.compiler").isPresent()) {
      var unused = ParsedSource.parse(Map.<String, Supplier<String>>of("/E.java", () -> SOURCE));
    }
  }

  private static void load(String name) {
    try {
      var unused = Class.forName(name, false, Rehearsal.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      // It is for Error Prone, or for a module that this Java lacks.
    }
  }
}
