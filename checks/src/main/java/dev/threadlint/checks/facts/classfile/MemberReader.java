package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Reads the declarations of a class file. */
final class MemberReader extends ClassVisitor {
  final List<Annotation> annotations = new ArrayList<>(0);
  final List<FieldInfo> fields = new ArrayList<>();
  final List<MethodInfo> methods = new ArrayList<>();
  final Map<String, List<MethodInfo>> methodsByName = new HashMap<>();
  final Set<String> bridges = new HashSet<>();
  final Set<String> lambdas = new HashSet<>();
  final Set<String> accessors = new HashSet<>();
  @Nullable String sourceFile;
  @Nullable String enclosingClass;
  boolean innerMember;

  private final CompiledClass type;
  private long hash;

  MemberReader(CompiledClass type) {
    super(Opcodes.ASM9);
    this.type = type;
  }

  static boolean isLambda(int access, String name) {
    return (access & Opcodes.ACC_SYNTHETIC) != 0 && name.startsWith("lambda$");
  }

  long apiHash() {
    return hash;
  }

  private void mix(@Nullable Object... parts) {
    for (Object part : parts) {
      hash = hash * 0x9E3779B97F4A7C15L + Objects.hashCode(part);
    }
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    mix(access, signature, parent, Arrays.hashCode(interfaces));
  }

  @Override
  public void visitSource(String source, String debug) {
    sourceFile = source;
  }

  @Override
  public void visitOuterClass(String owner, String name, String descriptor) {
    enclosingClass = owner;
  }

  @Override
  public void visitPermittedSubclass(String subclass) {
    mix(subclass);
  }

  @Override
  public void visitInnerClass(String name, String outer, String simpleName, int access) {
    innerMember |= name.equals(type.name()) && outer != null && (access & Opcodes.ACC_STATIC) == 0;
    if (name.equals(type.name())) {
      mix(access);
    }
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return annotation(descriptor, annotations);
  }

  @Override
  public FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object constant) {
    if ((access & Opcodes.ACC_SYNTHETIC) == 0) {
      mix(access, name, descriptor, signature, constant);
    }
    List<Annotation> found = new ArrayList<>(0);
    fields.add(
        new FieldInfo(
            type,
            name,
            internalName(descriptor),
            signature == null ? descriptor : signature,
            access,
            constant,
            found));
    return new FieldVisitor(Opcodes.ASM9) {
      @Override
      public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
        return annotation(annotation, found);
      }
    };
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    if (isLambda(access, name)) {
      lambdas.add(name + descriptor);
      return null;
    }
    if ((access & Opcodes.ACC_SYNTHETIC) != 0 && Accessors.mayBeOne(name)) {
      accessors.add(name + descriptor);
      return null;
    }
    if ((access & Opcodes.ACC_BRIDGE) != 0) {
      bridges.add(name + descriptor);
      return null;
    }
    if ((access & Opcodes.ACC_SYNTHETIC) == 0 && !name.equals("<clinit>")) {
      mix(access & ~Opcodes.ACC_SYNCHRONIZED, name, descriptor, signature);
      mix(Arrays.hashCode(exceptions));
    }
    List<Annotation> found = new ArrayList<>(0);
    List<String> thrown = exceptions == null ? List.of() : Arrays.asList(exceptions);
    MethodInfo method =
        new CompiledMethod(type, name, descriptor, signature, access, found, thrown);
    methods.add(method);
    methodsByName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(method);
    return new MethodVisitor(Opcodes.ASM9) {
      @Override
      public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
        return annotation(annotation, found);
      }
    };
  }

  static String internalName(String descriptor) {
    return descriptor.charAt(0) == 'L'
        ? descriptor.substring(1, descriptor.length() - 1)
        : descriptor;
  }

  private AnnotationVisitor annotation(String descriptor, List<Annotation> into) {
    mix(descriptor);
    Map<String, List<Object>> values = new HashMap<>();
    into.add(new Annotation(internalName(descriptor), values));
    return new ValueReader(values, "");
  }

  private final class ValueReader extends AnnotationVisitor {
    private final Map<String, List<Object>> values;
    private final String array;

    ValueReader(Map<String, List<Object>> values, String array) {
      super(Opcodes.ASM9);
      this.values = values;
      this.array = array;
    }

    @Override
    public void visit(@Nullable String name, Object value) {
      if (!value.getClass().isArray()) {
        Object plain = value instanceof org.objectweb.asm.Type t ? t.getInternalName() : value;
        mix(name, plain);
        values.computeIfAbsent(name == null ? array : name, key -> new ArrayList<>()).add(plain);
      }
    }

    @Override
    public void visitEnum(@Nullable String name, String descriptor, String constant) {
      visit(name, constant);
    }

    @Override
    public AnnotationVisitor visitArray(String name) {
      return new ValueReader(values, name);
    }
  }
}
