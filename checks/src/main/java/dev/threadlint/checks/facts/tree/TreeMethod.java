package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A method or initialiser read from its tree. */
final class TreeMethod extends MethodInfo {
  final TreeClass type;
  final TreePath path;
  final @Nullable MethodSymbol symbol;
  private final Outline outline = new Outline();
  private @Nullable Body body;

  private TreeMethod(
      TreeClass type,
      TreePath path,
      @Nullable MethodSymbol symbol,
      String name,
      String descriptor,
      int access) {
    super(
        type,
        name,
        descriptor,
        access,
        symbol == null ? List.of() : type.file.symbols.annotations(symbol));
    this.type = type;
    this.path = path;
    this.symbol = symbol;
  }

  static TreeMethod declared(TreeClass type, TreePath path, MethodSymbol symbol) {
    MethodRef ref = type.file.symbols.ref(symbol);
    return new TreeMethod(
        type, path, symbol, ref.name(), ref.descriptor(), TreeClass.access(symbol));
  }

  static TreeMethod initialiser(TreeClass type, TreePath path, int number, boolean isStatic) {
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | (isStatic ? Opcodes.ACC_STATIC : 0);
    return new TreeMethod(type, path, null, "<initialiser " + number + ">", "()V", access);
  }

  void readCode(Map<Symbol, Value> captured) {
    if (!(path.getLeaf() instanceof MethodTree method && method.getBody() == null)) {
      body = new StepReader(new TreeBody(this, null, path, Map.of()), captured).read();
    }
  }

  @Override
  public String signature() {
    return symbol == null ? "()V" : type.file.symbols.signature(symbol.type);
  }

  @Override
  public List<String> exceptions() {
    return symbol == null
        ? List.of()
        : symbol.getThrownTypes().stream().map(type.file.symbols::name).toList();
  }

  @Override
  public Outline outline() {
    return outline;
  }

  @Override
  public @Nullable Body body() {
    return body;
  }
}
