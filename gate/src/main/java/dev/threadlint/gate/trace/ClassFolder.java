package dev.threadlint.gate.trace;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** The top-level classes of an output folder. Listing them opens no class file. */
final class ClassFolder {
  private static final String SUFFIX = ".class";

  private final Map<String, File> classes = new HashMap<>();

  ClassFolder(File folder) {
    collect(folder, "");
  }

  /** The class files by the source that their names suggest, as {@code shop/Router.java}. */
  Map<String, File> byLikelySource() {
    return classes;
  }

  /** When the last class was written. */
  long compiledAt() {
    long newest = 0;
    for (File each : classes.values()) {
      newest = Math.max(newest, each.lastModified());
    }
    return newest;
  }

  /** The name that a class gives for its source; null if it has no debug information. */
  static @Nullable String sourceName(File classFile) throws IOException, AnalysisException {
    SourceName visitor = new SourceName();
    try {
      new ClassReader(Fingerprint.read(classFile)).accept(visitor, ClassReader.SKIP_CODE);
    } catch (RuntimeException e) {
      throw new AnalysisException(
          "Cannot read " + classFile + ". Compile the module again, after a clean.", e);
    }
    return visitor.name;
  }

  private void collect(File folder, String prefix) {
    String[] names = folder.list();
    for (String name : names == null ? new String[0] : names) {
      // No package and no class has a hyphen, but META-INF and package-info do.
      if (name.indexOf('-') >= 0) {
        continue;
      }
      if (name.indexOf('.') < 0) {
        collect(new File(folder, name), prefix.concat(name).concat("/"));
      } else if (name.endsWith(SUFFIX)) {
        int nested = name.indexOf('$', 1);
        String outer = name.substring(0, nested < 0 ? name.length() - SUFFIX.length() : nested);
        String source = prefix.concat(outer).concat(".java");
        if (nested < 0 || !classes.containsKey(source)) {
          classes.put(source, new File(folder, name));
        }
      }
    }
  }

  private static final class SourceName extends ClassVisitor {
    private @Nullable String name;

    SourceName() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitSource(@Nullable String source, @Nullable String debug) {
      name = source;
    }
  }
}
