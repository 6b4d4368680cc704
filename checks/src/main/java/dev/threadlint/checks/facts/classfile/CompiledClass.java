package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class read from a class file: first its header, then its members, then their code. */
public final class CompiledClass extends ClassInfo {
  enum Home {
    MODULE,
    DEPENDENCY,
    JDK
  }

  private final ClassReader reader;
  private final Home home;
  final ClassPath classPath;
  private final Captures captures = new Captures(this);
  private @Nullable Map<String, MethodNode> code;
  private @Nullable MemberReader members;
  private @Nullable Set<String> accessors;
  private @Nullable Map<String, Outline> outlines;

  private CompiledClass(String name, ClassReader reader, Home home, ClassPath classPath) {
    super(name, reader.getAccess(), reader.getSuperName(), List.of(reader.getInterfaces()));
    this.classPath = classPath;
    this.reader = reader;
    this.home = home;
  }

  /** Reads the header. ASM validates nothing, so damage shows as any unchecked exception. */
  static CompiledClass read(String name, byte[] bytes, Home home, ClassPath classPath) {
    try {
      return new CompiledClass(name, new ClassReader(bytes), home, classPath);
    } catch (RuntimeException e) {
      throw new UnreadableClassException(name + ".class", e);
    }
  }

  /** Whether it is the JDK's, whose code is known from models alone. */
  public boolean isJdk() {
    return home == Home.JDK;
  }

  /** A checksum of signatures, annotations and constants, which no edit to code changes. */
  public long apiHash() {
    return members().apiHash();
  }

  @Override
  public @Nullable String sourceFile() {
    return members().sourceFile;
  }

  @Override
  public List<Annotation> annotations() {
    return members().annotations;
  }

  @Override
  public List<FieldInfo> fields() {
    return members().fields;
  }

  @Override
  public List<MethodInfo> methods() {
    return members().methods;
  }

  @Override
  public List<MethodInfo> methods(String methodName) {
    return members().methodsByName.getOrDefault(methodName, List.of());
  }

  @Override
  public String bridged(String methodName, String descriptor) {
    if (!members().bridges.isEmpty() && members().bridges.contains(methodName + descriptor)) {
      for (AbstractInsnNode insn :
          read(methodName, descriptor, ClassReader.SKIP_DEBUG).instructions) {
        if (insn instanceof MethodInsnNode call && call.name.equals(methodName)) {
          return call.desc;
        }
      }
    }
    return descriptor;
  }

  Outline outlineOf(String nameAndDescriptor) {
    members();
    if (outlines == null) {
      OutlineReader outline = new OutlineReader(this, null);
      accept(outline, ClassReader.SKIP_DEBUG);
      outlines = outline.outlines();
    }
    return Objects.requireNonNull(outlines.get(nameAndDescriptor));
  }

  boolean hasLambda(String nameAndDescriptor) {
    return members().lambdas.contains(nameAndDescriptor);
  }

  @Override
  public List<Variable> captures() {
    return captures.variables();
  }

  /** What a local or anonymous class keeps of the code around it. */
  Captures captured() {
    return captures;
  }

  /** The class that a local or anonymous class is written in; null for any other. */
  public @Nullable CompiledClass enclosingClass() {
    String outer = members().enclosingClass;
    return outer == null ? null : classPath.find(outer);
  }

  /** The instructions of one method, with accessors inlined. */
  MethodNode code(String methodName, String descriptor, boolean withDebug) {
    if (withDebug || home != Home.MODULE) {
      return Accessors.inline(
          read(methodName, descriptor, withDebug ? 0 : ClassReader.SKIP_DEBUG), this);
    }
    if (code == null) {
      // Most of the module's methods are needed, so they share one pass.
      code = readAll(null, "", ClassReader.SKIP_DEBUG);
    }
    return Accessors.inline(Objects.requireNonNull(code.get(methodName + descriptor)), this);
  }

  /** The instructions of one method, as they are. */
  MethodNode read(String methodName, String descriptor, int flags) {
    return Objects.requireNonNull(
        readAll(methodName, descriptor, flags).get(methodName + descriptor));
  }

  private Map<String, MethodNode> readAll(
      @Nullable String onlyName, String onlyDescriptor, int flags) {
    Map<String, MethodNode> found = new HashMap<>();
    accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            if (onlyName != null && !(name.equals(onlyName) && descriptor.equals(onlyDescriptor))) {
              return null;
            }
            MethodNode method = new MethodNode(access, name, descriptor, null, null);
            found.put(name + descriptor, method);
            return method;
          }
        },
        flags);
    return found;
  }

  /** Whether it is a member class that is not static, whose constructors take the outer object. */
  public boolean isInnerMember() {
    return members().innerMember;
  }

  /** Whether the class declares an accessor of this name and descriptor. */
  boolean hasAccessor(String nameAndDescriptor) {
    if (accessors == null) {
      // Not through members(), which may be what asks.
      MemberReader read = new MemberReader(this);
      accept(read, ClassReader.SKIP_CODE);
      accessors = read.accessors;
    }
    return accessors.contains(nameAndDescriptor);
  }

  private MemberReader members() {
    if (members == null) {
      MemberReader read = new MemberReader(this);
      if (home == Home.MODULE) {
        // Every outline of the module is needed, so they share the one pass.
        OutlineReader outline = new OutlineReader(this, read);
        accept(outline, 0);
        outlines = outline.outlines();
      } else {
        accept(read, ClassReader.SKIP_CODE);
      }
      members = read;
    }
    return members;
  }

  private void accept(ClassVisitor visitor, int flags) {
    try {
      reader.accept(visitor, flags | ClassReader.SKIP_FRAMES);
    } catch (RuntimeException e) {
      throw new UnreadableClassException(name() + ".class", e);
    }
  }
}
