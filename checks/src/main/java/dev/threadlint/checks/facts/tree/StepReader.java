package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scans the statements of one body for its steps; its superclasses have the expressions. */
final class StepReader extends CallReader {
  private static final String ITERATOR = "java/util/Iterator";

  private final Deque<List<Value>> yielded = new ArrayDeque<>();

  StepReader(TreeBody body, Map<Symbol, Value> captured) {
    super(body, captured);
  }

  static boolean changesOperand(UnaryTree node) {
    return ((JCTree) node).getTag().isIncOrDecUnaryOp();
  }

  /** Reads a method, field initialiser, initialiser block or lambda. */
  Body read() {
    Tree leaf = body.path.getLeaf();
    if (leaf instanceof JCTree.JCMethodDecl method) {
      declare(method.params, Symbols.takesOuterInstance(method.sym) ? 1 : 0);
      scan(method.body, null);
      if ((method.sym.flags() & (Flags.COMPACT_RECORD_CONSTRUCTOR | Flags.GENERATEDCONSTR)) != 0) {
        storeComponents(method);
      }
    } else if (leaf instanceof JCTree.JCVariableDecl field) {
      Value value = valueOf(field.init);
      steps.write(path, steps.field(steps.self(type.symbol), type.symbol, field.sym), value);
    } else if (leaf instanceof JCTree.JCLambda lambda) {
      declare(lambda.params, 0);
      Value value = scan(lambda.body, null);
      if (value != null && returnsValue(lambda)) {
        steps.step(Step.Kind.RETURN, new TreePath(path, lambda.body), value);
      }
    } else {
      leaf.accept(this, null);
    }
    return body;
  }

  private void declare(List<JCTree.JCVariableDecl> parameters, int first) {
    int index = first;
    for (JCTree.JCVariableDecl parameter : parameters) {

      locals.set(
          parameter.sym, new Value.Parameter(body, index++, symbols.name(parameter.sym.type)));
    }
  }

  /** A record's constructor stores its components without saying so. */
  private void storeComponents(JCTree.JCMethodDecl constructor) {
    for (JCTree.JCVariableDecl parameter : constructor.params) {
      Symbol field = type.symbol.members().findFirst(parameter.name, VarSymbol.class::isInstance);
      Value value = locals.get(parameter.sym);
      if (field != null && value != null && (type.symbol.flags() & Flags.RECORD) != 0) {
        steps.write(path, steps.field(steps.self(type.symbol), type.symbol, field), value);
      }
    }
  }

  @Override
  public @Nullable Value visitClass(ClassTree node, @Nullable Void unused) {
    type.file.read(path, locals.all());
    return null;
  }

  @Override
  public @Nullable Value visitVariable(VariableTree node, @Nullable Void unused) {
    if (node.getInitializer() != null) {
      locals.set(((JCTree.JCVariableDecl) node).sym, valueOf(node.getInitializer()));
    }
    return null;
  }

  @Override
  public @Nullable Value visitReturn(ReturnTree node, @Nullable Void unused) {
    if (node.getExpression() != null) {
      steps.step(Step.Kind.RETURN, path, valueOf(node.getExpression()));
    }
    return null;
  }

  @Override
  public @Nullable Value visitThrow(ThrowTree node, @Nullable Void unused) {
    steps.step(Step.Kind.THROW, path, valueOf(node.getExpression()));
    return null;
  }

  @Override
  public @Nullable Value visitIf(IfTree node, @Nullable Void unused) {
    scan(node.getCondition(), null);
    if (TreeTruths.isAlways(node.getCondition(), true)) {
      branch(node.getThenStatement());
    } else if (TreeTruths.isAlways(node.getCondition(), false)) {
      branch(node.getElseStatement());
    } else {
      locals.eitherOf(
          () -> scan(node.getThenStatement(), null), () -> scan(node.getElseStatement(), null));
    }
    return null;
  }

  @Override
  public @Nullable Value visitCase(CaseTree node, @Nullable Void unused) {
    locals.enterBranch();
    Tree choice = path.getParentPath().getLeaf();
    Value selector =
        body.values.get(
            choice instanceof SwitchTree statement
                ? statement.getExpression()
                : ((SwitchExpressionTree) choice).getExpression());
    for (Tree label : ((JCTree.JCCase) node).labels) {
      for (PatternTree pattern : patternsIn(label)) {
        bind(pattern, Objects.requireNonNull(selector));
      }
    }
    super.visitCase(node, null);
    locals.leaveBranch();
    if (node.getBody() instanceof ExpressionTree result && !yielded.isEmpty()) {
      Optional.ofNullable(body.values.get(result)).ifPresent(yielded.element()::add);
    }
    return null;
  }

  @Override
  public @Nullable Value visitYield(YieldTree node, @Nullable Void unused) {
    yielded.element().add(valueOf(node.getValue()));
    return null;
  }

  @Override
  public Value visitSwitchExpression(SwitchExpressionTree node, @Nullable Void unused) {
    yielded.push(new ArrayList<>());
    super.visitSwitchExpression(node, null);
    return Value.either(yielded.pop());
  }

  @Override
  public @Nullable Value visitWhileLoop(WhileLoopTree node, @Nullable Void unused) {
    return loop(node, Arrays.asList(node.getCondition(), node.getStatement()));
  }

  @Override
  public @Nullable Value visitDoWhileLoop(DoWhileLoopTree node, @Nullable Void unused) {
    return loop(node, Arrays.asList(node.getStatement(), node.getCondition()));
  }

  @Override
  public @Nullable Value visitForLoop(ForLoopTree node, @Nullable Void unused) {
    scan(node.getInitializer(), null);
    List<@Nullable Tree> parts = new ArrayList<>();
    parts.add(node.getCondition());
    parts.add(node.getStatement());
    parts.addAll(node.getUpdate());
    return loop(node, parts);
  }

  @Override
  public @Nullable Value visitEnhancedForLoop(EnhancedForLoopTree node, @Nullable Void unused) {
    Value elements = valueOf(node.getExpression());
    VarSymbol variable = ((JCTree.JCVariableDecl) node.getVariable()).sym;
    String source = symbols.name(((JCTree) node.getExpression()).type);
    if (source.startsWith("[")) {
      List<Value> parts = List.of(elements, new Value.Opaque(node, "I", List.of()));
      locals.set(variable, new Value.Opaque(variable, symbols.name(variable.type), "[]", parts));
    } else {
      Value iterator = implicit(path, source, "iterator", "()L" + ITERATOR + ";", elements);
      locals.set(variable, implicit(path, ITERATOR, "next", "()Ljava/lang/Object;", iterator));
    }
    return loop(node, List.of(node.getStatement()));
  }

  private Value implicit(TreePath at, String owner, String name, String descriptor, Value on) {
    MethodRef target = new MethodRef(owner, name, descriptor);
    return steps.call(at, target, Call.Dispatch.VIRTUAL, List.of(on)).result();
  }

  private @Nullable Value loop(Tree node, List<? extends @Nullable Tree> parts) {
    body.source.outline().addLoop();
    locals.enterLoop(node);
    scan(parts, null);
    locals.leaveBranch();
    return null;
  }

  @Override
  public @Nullable Value visitSynchronized(SynchronizedTree node, @Nullable Void unused) {
    List<Step> outside = steps.monitors;
    Step monitor = steps.step(Step.Kind.MONITOR, path, valueOf(node.getExpression()));
    body.source.outline().addMonitor();
    steps.monitors = Stream.concat(outside.stream(), Stream.of(monitor)).toList();
    scan(node.getBlock(), null);
    steps.monitors = outside;
    return null;
  }

  @Override
  public @Nullable Value visitTry(TryTree node, @Nullable Void unused) {
    List<String> outside = steps.caught;
    List<String> caught = caughtBy(node);
    body.source.outline().caught().addAll(caught);
    caught.addAll(outside);
    steps.caught = caught;
    locals.enterBranch();
    scan(node.getResources(), null);
    scan(node.getBlock(), null);
    for (int i = node.getResources().size() - 1; i >= 0; i--) {
      close((JCTree) node.getResources().get(i));
    }
    locals.leaveBranch();
    steps.caught = outside;
    for (CatchTree handler : node.getCatches()) {
      branch(handler);
    }
    steps.finallies++;
    scan(node.getFinallyBlock(), null);
    steps.finallies--;
    return null;
  }

  private List<String> caughtBy(TryTree node) {
    List<String> caught = new ArrayList<>();
    for (CatchTree handler : node.getCatches()) {
      caught.addAll(symbols.caughtAs(handler.getParameter()));
    }
    return caught;
  }

  private void close(JCTree resource) {
    Value value =
        resource instanceof JCTree.JCVariableDecl declared
            ? locals.get(declared.sym)
            : body.values.get(resource);
    Symbol variable = TreeInfo.symbolFor(resource);
    if (value != null && variable != null) {
      steps.closing = true;
      implicit(new TreePath(path, resource), symbols.name(variable.type), "close", "()V", value);
      steps.closing = false;
    }
  }
}
