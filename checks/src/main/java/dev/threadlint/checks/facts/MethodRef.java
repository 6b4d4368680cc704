package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method as a call names it. */
public final class MethodRef {
  public static final String CONSTRUCTOR = "<init>";

  private final String owner;
  private final String name;
  private final String descriptor;
  MethodNumbers.@Nullable Numbered numbered;

  public MethodRef(String owner, String name, String descriptor) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
  }

  /** The internal name of the receiver's static type, which may only inherit the method. */
  public String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  public String descriptor() {
    return descriptor;
  }

  /** Whether this is a constructor. */
  public boolean isConstructor() {
    return name.equals(CONSTRUCTOR);
  }

  /** The internal names of the parameter types; a primitive or array has its descriptor. */
  public List<String> parameterTypes() {
    List<String> types = new ArrayList<>();
    for (org.objectweb.asm.Type type : org.objectweb.asm.Type.getArgumentTypes(descriptor)) {
      types.add(type.getInternalName());
    }
    return types;
  }

  /** The return type, in the form of {@link #parameterTypes}; {@code V} for none. */
  public String returnType() {
    return org.objectweb.asm.Type.getReturnType(descriptor).getInternalName();
  }

  /** As a message shows it: {@code Gateway.post} or, for any initialiser, {@code new Gateway}. */
  public String display() {
    String type = Names.simple(owner);
    return name.charAt(0) == '<' ? "new " + type : type + "." + name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof MethodRef that)) {
      return false;
    }
    MethodNumbers.Numbered own = numbered;
    MethodNumbers.Numbered theirs = that.numbered;
    if (own != null && theirs != null && own.among().equals(theirs.among())) {
      return own.number() == theirs.number();
    }
    return name.equals(that.name) && owner.equals(that.owner) && descriptor.equals(that.descriptor);
  }

  @Override
  public int hashCode() {
    return (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
  }

  @Override
  public String toString() {
    return owner + "." + name + descriptor;
  }
}
