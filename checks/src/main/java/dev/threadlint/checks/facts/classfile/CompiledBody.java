package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** A method or lambda of a class file. Its instructions are read when a step is first asked for. */
final class CompiledBody extends Body {
  private final Supplier<InstructionSteps> reader;
  private @Nullable InstructionSteps read;

  /**
   * Names a body.
   *
   * @param captured the values of a lambda's first {@code captures} locals, in the parent's terms
   */
  CompiledBody(
      MethodInfo method,
      @Nullable Body parent,
      CompiledClass type,
      Supplier<MethodNode> code,
      Supplier<List<Value>> captured,
      int captures) {
    super(method, parent);
    this.reader = () -> new InstructionSteps(this, type, code.get(), captured, captures);
  }

  @Override
  public List<Step> steps() {
    return read().steps();
  }

  @Override
  public List<Value.Lambda> lambdas() {
    return read().lambdas();
  }

  @Override
  protected Flow readFlow() {
    return read().flow();
  }

  private InstructionSteps read() {
    if (read == null) {
      read = reader.get();
    }
    return read;
  }
}
