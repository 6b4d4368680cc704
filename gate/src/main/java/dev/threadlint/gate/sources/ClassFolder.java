package dev.threadlint.gate.sources;

import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** The top-level classes of an output folder. */
public final class ClassFolder {
  private static final String SUFFIX = ".class";

  private ClassFolder() {}

  /**
   * The class files by the source that their names suggest, as {@code shop/Router.java}. It opens
   * none of them.
   */
  public static Map<String, File> byLikelySource(Path folder) {
    Map<String, File> classes = new TreeMap<>();
    collect(folder.toFile(), "", classes);
    return classes;
  }

  /** The source that a class names; the likely one if it has no debug information. */
  static String sourceOf(String likely, File classFile) throws IOException, AnalysisException {
    SourceName visitor = new SourceName();
    try {
      new ClassReader(Fingerprint.read(classFile)).accept(visitor, ClassReader.SKIP_CODE);
    } catch (RuntimeException e) {
      throw new AnalysisException(
          "Cannot read " + classFile + ". Compile the module again, after a clean.", e);
    }
    return visitor.name == null ? likely : Names.packageOf(likely).concat(visitor.name);
  }

  private static void collect(File folder, String prefix, Map<String, File> classes) {
    String[] names = folder.list();
    for (String name : names == null ? new String[0] : names) {
      // No package and no class has a hyphen, but META-INF and package-info do.
      if (name.indexOf('-') >= 0) {
        continue;
      }
      if (name.indexOf('.') < 0) {
        collect(new File(folder, name), prefix.concat(name).concat("/"), classes);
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
