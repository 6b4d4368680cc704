package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A method read from a class file. */
final class CompiledMethod extends MethodInfo {
  private final CompiledClass type;
  private final boolean hasCode;
  private final String signature;
  private final List<String> exceptions;
  private @Nullable Outline outline;
  private @Nullable Body body;

  CompiledMethod(
      CompiledClass type,
      String name,
      String descriptor,
      @Nullable String signature,
      int access,
      List<Annotation> annotations,
      List<String> exceptions) {
    super(type, name, descriptor, access, annotations);
    this.type = type;
    this.signature = signature == null ? descriptor : signature;
    this.exceptions = exceptions;
    this.hasCode = (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0 && !type.isJdk();
  }

  @Override
  public String signature() {
    return signature;
  }

  @Override
  public List<String> exceptions() {
    return exceptions;
  }

  @Override
  public Outline outline() {

    if (outline == null) {
      outline = hasCode ? type.outlineOf(name() + ref().descriptor()) : new Outline();
    }
    return outline;
  }

  @Override
  public @Nullable Body body() {

    if (body == null && hasCode) {
      body = new CompiledBody(this, type);
    }
    return body;
  }
}
