package dev.threadlint.checks.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A declared field.
 *
 * @param signature its type, with type arguments; see {@link Signatures}
 * @param access the flags of {@link java.lang.reflect.Modifier}
 * @param constant its value, if it is a constant variable
 */
public record FieldInfo(
    ClassInfo owner,
    String name,
    String type,
    String signature,
    int access,
    @Nullable Object constant,
    List<Annotation> annotations) {
  public boolean isFinal() {
    return (access & Opcodes.ACC_FINAL) != 0;
  }

  public boolean isStatic() {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isPrivate() {
    return (access & Opcodes.ACC_PRIVATE) != 0;
  }

  /** Whether the compiler made it up, as it does for what a local class captures. */
  public boolean isSynthetic() {
    return (access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  public boolean isVolatile() {
    return (access & Opcodes.ACC_VOLATILE) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldInfo that
        && name.equals(that.name)
        && owner.name().equals(that.owner.name());
  }

  @Override
  public int hashCode() {
    return owner.name().hashCode() * 31 + name.hashCode();
  }

  @Override
  public String toString() {
    return owner.name() + "." + name;
  }
}
