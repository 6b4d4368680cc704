package dev.threadlint.gate.match;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** Tells which annotations the compiler writes on a declaration in a class file. Thread-safe. */
final class AnnotationTypes {
  private final ClassLoader classPath;
  private final Map<String, Boolean> known = new ConcurrentHashMap<>();

  AnnotationTypes(ClassLoader classPath) {
    this.classPath = classPath;
  }

  /**
   * False for {@code @Override}, for a type annotation, and for one that is not found.
   *
   * @param imports as {@code shop.Audited} and {@code shop.*}, the source's own package too
   */
  boolean reachesClassFiles(String written, List<String> imports) throws IOException {
    if (written.equals("Override") || written.equals("SuppressWarnings")) {
      return false;
    }
    List<String> candidates = new ArrayList<>();
    for (String each : imports) {
      if (each.endsWith(".".concat(written))) {
        return reachesClassFiles(each);
      } else if (each.endsWith("*")) {
        candidates.add(each.substring(0, each.length() - 1).concat(written));
      }
    }
    candidates.add("java.lang.".concat(written));
    candidates.add(written);
    for (String each : candidates) {
      if (reachesClassFiles(each)) {
        return true;
      }
    }
    return false;
  }

  private boolean reachesClassFiles(String type) throws IOException {
    Boolean reaches = known.get(type);
    if (reaches == null) {
      reaches = !type.startsWith("lombok.") && read(type);
      known.put(type, reaches);
    }
    return reaches;
  }

  private boolean read(String type) throws IOException {
    try (InputStream in = classPath.getResourceAsStream(type.replace('.', '/') + ".class")) {
      if (in == null) {
        return false;
      }
      MetaAnnotations visitor = new MetaAnnotations();
      new ClassReader(in).accept(visitor, ClassReader.SKIP_CODE);
      return visitor.reaches;
    } catch (IllegalArgumentException ofALaterJava) {
      return false;
    }
  }

  private static final class MetaAnnotations extends ClassVisitor {
    boolean reaches = true;

    MetaAnnotations() {
      super(Opcodes.ASM9);
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      return new AnnotationVisitor(Opcodes.ASM9) {
        @Override
        public AnnotationVisitor visitArray(String name) {
          return this;
        }

        @Override
        public void visitEnum(@Nullable String name, String type, String value) {
          reaches &= !value.equals("SOURCE") && !value.equals("TYPE_USE");
        }
      };
    }
  }
}
