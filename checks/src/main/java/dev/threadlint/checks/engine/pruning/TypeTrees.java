package dev.threadlint.checks.engine.pruning;

import com.sun.tools.javac.code.BoundKind;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** Turns the types of a class file's signature or descriptor into trees, as if they were parsed. */
final class TypeTrees extends SignatureVisitor {
  private final Context javac;
  private final TreeMaker maker;
  private final Names names;
  private final Consumer<JCExpression> result;
  private final ListBuffer<JCExpression> arguments = new ListBuffer<>();
  private @Nullable JCExpression named;

  private TypeTrees(Context javac, Consumer<JCExpression> result) {
    super(Opcodes.ASM9);
    this.javac = javac;
    this.maker = TreeMaker.instance(javac);
    this.names = Names.instance(javac);
    this.result = result;
  }

  /** A field's type; or a method's parameter types, followed by its result type. */
  static List<JCExpression> of(String signature, Context javac) {
    List<JCExpression> types = new ArrayList<>();
    TypeTrees reader = new TypeTrees(javac, types::add);
    if (signature.startsWith("(")) {
      new SignatureReader(signature).accept(reader);
    } else {
      new SignatureReader(signature).acceptType(reader);
    }
    return types;
  }

  @Override
  public void visitBaseType(char descriptor) {
    String keyword = Type.getType(String.valueOf(descriptor)).getClassName();
    result.accept(maker.TypeIdent(TypeTag.valueOf(keyword.toUpperCase(Locale.ROOT))));
  }

  @Override
  public void visitTypeVariable(String name) {
    result.accept(maker.Ident(names.fromString(name)));
  }

  @Override
  public SignatureVisitor visitArrayType() {
    return new TypeTrees(javac, element -> result.accept(maker.TypeArray(element)));
  }

  @Override
  public void visitClassType(String name) {
    named = null;
    for (String part : name.split("[/$]", -1)) {
      visitInnerClassType(part);
    }
  }

  @Override
  public void visitInnerClassType(String name) {
    named =
        named == null
            ? maker.Ident(names.fromString(name))
            : maker.Select(withArguments(), names.fromString(name));
  }

  @Override
  public void visitTypeArgument() {
    arguments.add(maker.Wildcard(maker.TypeBoundKind(BoundKind.UNBOUND), null));
  }

  @Override
  public SignatureVisitor visitTypeArgument(char wildcard) {
    BoundKind kind = wildcard == EXTENDS ? BoundKind.EXTENDS : BoundKind.SUPER;
    return new TypeTrees(
        javac,
        type ->
            arguments.add(
                wildcard == INSTANCEOF ? type : maker.Wildcard(maker.TypeBoundKind(kind), type)));
  }

  @Override
  public void visitEnd() {
    result.accept(withArguments());
  }

  private JCExpression withArguments() {
    JCExpression type = Objects.requireNonNull(named);
    JCExpression applied = arguments.isEmpty() ? type : maker.TypeApply(type, arguments.toList());
    arguments.clear();
    return applied;
  }
}
