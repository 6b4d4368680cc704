package dev.threadlint.checks.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A class or interface. Its members are read when first asked for. */
public abstract class ClassInfo {
  private final String name;
  private final int access;
  private final @Nullable String superName;
  private final List<String> interfaces;

  protected ClassInfo(
      String name, int access, @Nullable String superName, List<String> interfaces) {
    this.name = name;
    this.access = access;
    this.superName = superName;
    this.interfaces = interfaces;
  }

  public final String name() {
    return name;
  }

  public final @Nullable String superName() {
    return superName;
  }

  public final List<String> interfaces() {
    return interfaces;
  }

  public final boolean isInterface() {
    return (access & Opcodes.ACC_INTERFACE) != 0;
  }

  /** Whether it is an abstract class or an interface. */
  public final boolean isAbstract() {
    return (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) != 0;
  }

  /** Whether it is declared public, or protected, which class files write as public. */
  public final boolean isPublic() {
    return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
  }

  public final boolean isFinal() {
    return (access & Opcodes.ACC_FINAL) != 0;
  }

  /** The name of the source file, without its folder. */
  public abstract @Nullable String sourceFile();

  public abstract List<Annotation> annotations();

  public abstract List<FieldInfo> fields();

  /** The locals of the code around a local or anonymous class that it uses. */
  public abstract List<Variable> captures();

  /** The declared methods, constructors and initialisers; no bridges and no lambda bodies. */
  public abstract List<MethodInfo> methods();

  /** The declared methods of one name. */
  public abstract List<MethodInfo> methods(String methodName);

  /**
   * Where a generic or covariant override in this class has another descriptor than the method that
   * it overrides, that other descriptor; otherwise the given one.
   */
  public abstract String bridged(String methodName, String descriptor);

  /** The declared method with this name and descriptor. */
  public final @Nullable MethodInfo method(String methodName, String descriptor) {
    for (MethodInfo method : methods(methodName)) {
      if (method.ref().descriptor().equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  @Override
  public final String toString() {
    return name;
  }
}
