package dev.threadlint.checks.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A declared method, constructor or initialiser. */
public abstract class MethodInfo extends Unique {
  private final ClassInfo owner;
  private final MethodRef ref;
  private final int access;
  private final List<Annotation> annotations;

  protected MethodInfo(
      ClassInfo owner, String name, String descriptor, int access, List<Annotation> annotations) {
    this.owner = owner;
    this.ref = new MethodRef(owner.name(), name, descriptor);
    this.access = access;
    this.annotations = annotations;
  }

  public final ClassInfo owner() {
    return owner;
  }

  public final MethodRef ref() {
    return ref;
  }

  public final String name() {
    return ref.name();
  }

  public final List<Annotation> annotations() {
    return annotations;
  }

  public final boolean isStatic() {
    return has(Opcodes.ACC_STATIC);
  }

  public final boolean isPublic() {
    return has(Opcodes.ACC_PUBLIC);
  }

  public final boolean isPrivate() {
    return has(Opcodes.ACC_PRIVATE);
  }

  public final boolean isFinal() {
    return has(Opcodes.ACC_FINAL);
  }

  public final boolean isAbstract() {
    return has(Opcodes.ACC_ABSTRACT);
  }

  public final boolean isSynchronized() {
    return has(Opcodes.ACC_SYNCHRONIZED);
  }

  /** Whether the compiler made it up, as it does accessors. */
  public final boolean isSynthetic() {
    return has(Opcodes.ACC_SYNTHETIC);
  }

  /** Whether it is a constructor, or holds field initialisers and initialiser blocks. */
  public final boolean isInitialiser() {
    return name().charAt(0) == '<';
  }

  /** Whether a subclass could override it. */
  public final boolean isOverridable() {
    return !isStatic() && !isPrivate() && !isFinal() && !isInitialiser() && !owner.isFinal();
  }

  /** Its descriptor, with type arguments; see {@link Signatures}. */
  public abstract String signature();

  /** The types in its {@code throws} clause. */
  public abstract List<String> exceptions();

  public final boolean declaresExceptions() {
    return !exceptions().isEmpty();
  }

  /** What the code and its lambdas mention. This is far cheaper than {@link #body}. */
  public abstract Outline outline();

  /** The code; null if the method is abstract or native. */
  public abstract @Nullable Body body();

  private boolean has(int flag) {
    return (access & flag) != 0;
  }

  @Override
  public final String toString() {
    return ref.toString();
  }
}
