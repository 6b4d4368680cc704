package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Scans the expressions that run code or stand for it: calls, {@code new} and lambdas. */
abstract class CallReader extends ExpressionReader {
  CallReader(TreeBody body, Map<Symbol, Value> captured) {
    super(body, captured);
  }

  final boolean returnsValue(JCTree.JCFunctionalExpression function) {
    return !function.getDescriptorType(symbols.types()).getReturnType().hasTag(TypeTag.VOID);
  }

  @Override
  public @Nullable Value visitMethodInvocation(MethodInvocationTree node, @Nullable Void unused) {
    JCTree select = (JCTree) node.getMethodSelect();
    if (!(TreeInfo.symbol(select) instanceof MethodSymbol method)) {
      return null;
    }
    Type qualifier;
    Value receiver;
    boolean direct = method.isConstructor();
    if (select instanceof JCTree.JCFieldAccess access) {
      qualifier = access.selected.type;
      receiver = valueOf(access.selected);
      direct |= isSuper(access.selected);
    } else {
      ClassSymbol holder = steps.holderOfMember(method);
      qualifier = holder.type;
      receiver = steps.self(holder);
    }
    List<Value> operands = valuesOf(node.getArguments());
    if (!method.isStatic()) {
      operands.add(0, method.isConstructor() ? steps.self(type.symbol) : receiver);
    }
    Call call = steps.call(path, method, qualifier, dispatch(method, direct), operands);
    if (method.isConstructor() && isSuper(select)) {
      for (MethodRef initialiser : type.instanceInitialisers) {
        steps.call(path, initialiser, Call.Dispatch.DIRECT, List.of(steps.self(type.symbol)));
      }
    }
    return call.result();
  }

  private static Call.Dispatch dispatch(MethodSymbol method, boolean direct) {
    return method.isStatic()
        ? Call.Dispatch.STATIC
        : direct ? Call.Dispatch.DIRECT : Call.Dispatch.VIRTUAL;
  }

  @Override
  public @Nullable Value visitNewClass(NewClassTree node, @Nullable Void unused) {
    scan(node.getEnclosingExpression(), null);
    List<Value> arguments = valuesOf(node.getArguments());
    if (!(((JCTree.JCNewClass) node).constructor instanceof MethodSymbol constructor)) {
      return null;
    }
    Call call = steps.call(path, constructor, constructor.owner.type, Call.Dispatch.NEW, arguments);
    if (node.getClassBody() != null) {
      TreePath declaration = new TreePath(path, node.getClassBody());
      body.anonymousClasses.put(call, type.file.read(declaration, locals.all()));
    }
    return call.result();
  }

  @Override
  public Value visitLambdaExpression(LambdaExpressionTree node, @Nullable Void unused) {
    return lambda(
        new StepReader(new TreeBody(body.source, body, path, locals.all()), locals.all()).read());
  }

  @Override
  public Value visitMemberReference(MemberReferenceTree node, @Nullable Void unused) {
    JCTree.JCMemberReference reference = (JCTree.JCMemberReference) node;
    Value qualifier = valueOf(reference.expr);
    TreeBody forwarder = new TreeBody(body.source, body, path, locals.all());
    if (reference.sym instanceof MethodSymbol method
        && !reference.expr.type.hasTag(TypeTag.ARRAY)) {
      List<Value> operands = new ArrayList<>();
      for (Type parameter : reference.getDescriptorType(symbols.types()).getParameterTypes()) {
        operands.add(new Value.Parameter(forwarder, operands.size(), symbols.name(parameter)));
      }
      boolean viaSuper = reference.kind == JCTree.JCMemberReference.ReferenceKind.SUPER;
      if (viaSuper || reference.kind == JCTree.JCMemberReference.ReferenceKind.BOUND) {
        operands.add(0, qualifier);
      }
      Call.Dispatch dispatch =
          method.isConstructor() ? Call.Dispatch.NEW : dispatch(method, viaSuper);
      StepWriter writer = new StepWriter(forwarder);
      Call call = writer.call(path, method, reference.expr.type, dispatch, operands);
      if (returnsValue(reference)) {
        writer.step(Step.Kind.RETURN, path, call.result());
      }
    }
    return lambda(forwarder);
  }

  private Value lambda(Body code) {
    Value.Lambda lambda = new Value.Lambda(code, symbols.name(((JCTree) path.getLeaf()).type));
    body.lambdas().add(lambda);
    body.source.outline().lambdaTypes().add(lambda.type());
    return lambda;
  }
}
