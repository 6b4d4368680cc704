package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.processing.JavacProcessingEnvironment;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.checkerframework.errorprone.dataflow.cfg.ControlFlowGraph;
import org.checkerframework.errorprone.dataflow.cfg.UnderlyingAST;
import org.checkerframework.errorprone.dataflow.cfg.block.Block;
import org.checkerframework.errorprone.dataflow.cfg.block.ConditionalBlock;
import org.checkerframework.errorprone.dataflow.cfg.block.ExceptionBlock;
import org.checkerframework.errorprone.dataflow.cfg.block.SingleSuccessorBlock;
import org.checkerframework.errorprone.dataflow.cfg.builder.CFGBuilder;
import org.checkerframework.errorprone.dataflow.cfg.node.AssignmentNode;
import org.checkerframework.errorprone.dataflow.cfg.node.CaseNode;
import org.checkerframework.errorprone.dataflow.cfg.node.ConditionalAndNode;
import org.checkerframework.errorprone.dataflow.cfg.node.ConditionalNotNode;
import org.checkerframework.errorprone.dataflow.cfg.node.ConditionalOrNode;
import org.checkerframework.errorprone.dataflow.cfg.node.FieldAccessNode;
import org.checkerframework.errorprone.dataflow.cfg.node.LambdaResultExpressionNode;
import org.checkerframework.errorprone.dataflow.cfg.node.LocalVariableNode;
import org.checkerframework.errorprone.dataflow.cfg.node.MarkerNode;
import org.checkerframework.errorprone.dataflow.cfg.node.MethodInvocationNode;
import org.checkerframework.errorprone.dataflow.cfg.node.Node;
import org.checkerframework.errorprone.dataflow.cfg.node.ObjectCreationNode;
import org.checkerframework.errorprone.dataflow.cfg.node.ReturnNode;
import org.checkerframework.errorprone.dataflow.cfg.node.SynchronizedNode;
import org.checkerframework.errorprone.dataflow.cfg.node.TernaryExpressionNode;
import org.checkerframework.errorprone.dataflow.cfg.node.ThrowNode;
import org.checkerframework.errorprone.dataflow.cfg.node.VariableDeclarationNode;
import org.jspecify.annotations.Nullable;

/** Turns the control-flow graph of Error Prone's dataflow library into a {@link Flow}. */
final class TreeFlow {
  private final TreeBody body;
  private final TreeTruths truths;
  private final Flow flow = new Flow();
  private final IdentityHashMap<Tree, List<Step>> steps = new IdentityHashMap<>();
  private final Map<List<Object>, Flow.Node> starts = new HashMap<>();
  private final Map<Flow.Node, Tree> trees = new HashMap<>();
  private final Deque<Runnable> open = new ArrayDeque<>();

  TreeFlow(TreeBody body, List<Step> reads) {
    this.body = body;
    this.truths = new TreeTruths(body);
    List<Step> all = new ArrayList<>(body.steps());
    all.addAll(reads);
    for (Step step : all) {
      Tree tree = TreeFile.pathOf(step).getLeaf();
      steps.computeIfAbsent(tree, key -> new ArrayList<>(1)).add(step);
      if (tree instanceof JCTree.JCUnary change) {
        steps.computeIfAbsent(TreeInfo.skipParens(change.arg), key -> new ArrayList<>(1)).add(step);
      }
    }
  }

  Flow flow() {
    if (body.path.getLeaf() instanceof MemberReferenceTree) {
      Flow.Node last = flow.entry();
      for (Step step : body.steps()) {
        last = append(last, step);
        if (step instanceof Call) {
          last.onException.add(flow.failure());
          last.onError.add(flow.failure());
        }
      }
      last.next.add(flow.exit());
      return flow;
    }
    ControlFlowGraph graph = graph();
    starts.put(List.of(graph.getRegularExitBlock()), flow.exit());
    starts.put(List.of(graph.getExceptionalExitBlock()), flow.failure());
    flow.entry().next.add(start(graph.getEntryBlock(), null));
    while (!open.isEmpty()) {
      open.pop().run();
    }
    new ResourceCloses(flow, trees).add(body.steps());
    return flow;
  }

  private ControlFlowGraph graph() {
    ClassTree type = (ClassTree) body.source.type.path.getLeaf();
    Tree leaf = body.path.getLeaf();
    TreePath code = body.path;
    UnderlyingAST ast = new UnderlyingAST.CFGStatement(leaf, type);
    if (leaf instanceof MethodTree method) {
      ast = new UnderlyingAST.CFGMethod(method, type);
      code = new TreePath(code, method.getBody());
    } else if (leaf instanceof LambdaExpressionTree lambda) {
      MethodTree method = body.source.path.getLeaf() instanceof MethodTree tree ? tree : null;
      ast = new UnderlyingAST.CFGLambda(lambda, type, method);
      code = new TreePath(code, lambda.getBody());
    }
    return CFGBuilder.build(
        code,
        ast,
        /* assumeAssertionsEnabled= */ false,
        /* assumeAssertionsDisabled= */ true,
        JavacProcessingEnvironment.instance(body.source.type.file.javac));
  }

  /**
   * The node at which a block starts. The library joins the two sides of {@code &&} and {@code ||}
   * before it tests the result; such a block is read once for each way in, which keeps them apart.
   *
   * @param latest the value that was computed last
   */
  private Flow.Node start(Block block, Flow.@Nullable Truth latest) {
    boolean needsLatest =
        block instanceof ConditionalBlock
            || (!block.getNodes().isEmpty()
                && (isLogical(block.getNodes().get(0)) || passesOutcome(block.getNodes().get(0))));
    List<Object> key =
        needsLatest && latest != null
            ? List.of(block, latest.value(), latest.negated())
            : List.of(block);
    Flow.Node start = starts.get(key);
    if (start == null) {
      Flow.Node added = flow.add();
      starts.put(key, added);
      open.push(() -> read(block, added, needsLatest ? latest : null));
      start = added;
    }
    return start;
  }

  private static boolean isLogical(Node node) {
    return node instanceof ConditionalAndNode
        || node instanceof ConditionalOrNode
        || node instanceof ConditionalNotNode
        || (node instanceof TernaryExpressionNode && isBoolean(node))
        // A guarded case is taken by the outcome of its guard.
        || (node instanceof CaseNode guarded && guarded.getGuard() != null);
  }

  private static boolean isBoolean(Node node) {
    return node.getType().getKind() == TypeKind.BOOLEAN;
  }

  /** The library passes the outcome of {@code a ? b : c} through a variable of its own. */
  private static boolean passesOutcome(Node node) {
    Node variable = node instanceof AssignmentNode assignment ? assignment.getTarget() : node;
    return variable instanceof LocalVariableNode local
        && isBoolean(local)
        && local.getName().startsWith("condExpr#");
  }

  private void read(Block block, Flow.Node start, Flow.@Nullable Truth incoming) {
    if (block instanceof ConditionalBlock fork) {
      readFork(fork, start, incoming == null ? truths.unknown(block) : incoming);
      return;
    }
    Flow.Node last = start;
    Flow.Truth latest = incoming;
    for (Node node : block.getNodes()) {
      last = readNode(node, last, latest);
      if (node instanceof ConditionalNotNode) {
        latest = latest == null ? null : latest.not();
      } else if (!isLogical(node) && !passesOutcome(node)) {
        latest = truths.of(node);
      }
    }
    if (block instanceof ExceptionBlock throwing && canThrow(last.step)) {
      linkHandlers(throwing, last);
      // The calls of a class's initialisers share the tree of super(), and run after it.
      for (Step step : steps.getOrDefault(trees.get(last), List.of())) {
        if (step instanceof Call call
            && !call.target().isConstructor()
            && call.name().startsWith("<")) {
          last = append(last, step);
          linkHandlers(throwing, last);
        }
      }
    }
    Block next = ((SingleSuccessorBlock) block).getSuccessor();
    if (next != null) {
      last.next.add(start(next, latest));
    } else if (block.getLastNode() instanceof MarkerNode) {
      // The end of a finally block, from where the exception travels on.
      for (Block handler : block.getSuccessors()) {
        last.next.add(start(handler, null));
      }
    }
  }

  private static boolean canThrow(@Nullable Step step) {
    return step != null && (step instanceof Call || step.kind() == Step.Kind.THROW);
  }

  private void readFork(ConditionalBlock fork, Flow.Node node, Flow.Truth tested) {
    boolean fixed = tested.local() == null && tested.value() instanceof Value.Constant;
    boolean holds = fixed && ((Value.Constant) tested.value()).truthy() != tested.negated();
    if (!fixed || holds) {
      node.next.add(start(fork.getThenSuccessor(), TreeTruths.TRUE));
    }
    if (!fixed || !holds) {
      node.next.add(start(fork.getElseSuccessor(), TreeTruths.TRUE.not()));
    }
    node.test = !fixed;
    node.truth = fixed ? null : tested;
  }

  private Flow.Node readNode(Node node, Flow.Node last, Flow.@Nullable Truth latest) {
    if (node instanceof AssignmentNode assignment
        && assignment.getTarget() instanceof LocalVariableNode local) {
      Node source = assignment.getExpression();
      Flow.Node added = append(last, null);
      added.assigned = local.getElement();
      trees.put(added, node.getTree());
      added.truth = isLogical(source) && latest != null ? latest : truths.of(source);
      return added;
    }
    if (node instanceof VariableDeclarationNode declaration
        && declaration.getTree() instanceof JCTree.JCVariableDecl parameter
        && parameter.sym != null
        && parameter.sym.getKind() == ElementKind.EXCEPTION_PARAMETER) {
      Flow.Node added = append(last, null);
      Symbols symbols = body.source.type.file.symbols;
      Value exception =
          new Value.Opaque(parameter.sym, symbols.name(parameter.sym.type), List.of());
      added.catches =
          new Flow.Catch(
              symbols.caughtAs(parameter),
              exception,
              () -> body.source.type.file.line(parameter.pos));
      return added;
    }
    Step.Kind kind = kindOf(node);
    // For x++ the library makes up an assignment, which has only its target from the source.
    Tree tree =
        node instanceof AssignmentNode store && !steps.containsKey(node.getTree())
            ? store.getTarget().getTree()
            : node.getTree();
    for (Step step : steps.getOrDefault(tree, List.of())) {
      if (step.kind() == kind) {
        Flow.Node added = append(last, step);
        added.truth = kind == Step.Kind.RETURN ? returned(node, latest) : null;
        trees.put(added, tree);
        return added;
      }
    }
    return last;
  }

  /** A call ends its block, so in {@code return lock.tryLock()} there is no latest value. */
  private Flow.@Nullable Truth returned(Node node, Flow.@Nullable Truth latest) {
    Node result = node instanceof ReturnNode exit ? exit.getResult() : null;
    return latest == null && result != null ? truths.of(result) : latest;
  }

  private static Step.@Nullable Kind kindOf(Node node) {
    if (node instanceof MethodInvocationNode || node instanceof ObjectCreationNode) {
      return Step.Kind.CALL;
    } else if (node instanceof ReturnNode || node instanceof LambdaResultExpressionNode) {
      return Step.Kind.RETURN;
    } else if (node instanceof SynchronizedNode monitor && monitor.getIsStartOfBlock()) {
      return Step.Kind.MONITOR;
    } else if (node instanceof ThrowNode) {
      return Step.Kind.THROW;
    } else if (node instanceof FieldAccessNode) {
      return Step.Kind.READ;
    }
    return node instanceof AssignmentNode ? Step.Kind.WRITE : null;
  }

  private Flow.Node append(Flow.Node last, @Nullable Step step) {
    Flow.Node added = flow.add();
    added.step = step;
    last.next.add(added);
    return added;
  }

  private void linkHandlers(ExceptionBlock block, Flow.Node node) {
    for (Map.Entry<TypeMirror, Set<Block>> edge : block.getExceptionalSuccessors().entrySet()) {
      String thrown =
          body.source.type.file.symbols.name((com.sun.tools.javac.code.Type) edge.getKey());
      boolean error = thrown.equals("java/lang/Error") && node.step instanceof Call;
      for (Block handler : edge.getValue()) {
        (error ? node.onError : node.onException).add(start(handler, null));
      }
    }
  }
}
