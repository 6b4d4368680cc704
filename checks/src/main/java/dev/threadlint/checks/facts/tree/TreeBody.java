package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The steps of a method, initialiser, lambda or method reference. {@link StepReader} fills it. */
final class TreeBody extends Body {
  final TreeMethod source;
  final TreePath path;
  final ExpressionValues values = new ExpressionValues();
  final Map<Call, ClassInfo> anonymousClasses = new HashMap<>(2);
  private final List<Step> steps = new ArrayList<>();
  private final List<Written> written = new ArrayList<>();
  private final List<Value.Lambda> lambdas = new ArrayList<>(0);

  /** What the locals around a lambda hold where it is made. */
  private final Map<Symbol, Value> around;

  private @Nullable List<Step> reads;

  private record Written(int position, List<Value> operands) {}

  TreeBody(TreeMethod method, @Nullable Body parent, TreePath path, Map<Symbol, Value> around) {
    super(method, parent);
    this.around = Map.copyOf(around);
    this.source = method;
    this.path = path;
  }

  void add(Step step, int position, List<Value> operands) {
    steps.add(step);
    written.add(new Written(position, operands));
  }

  @Override
  protected List<Value> readOperands(Step step) {
    return step.kind() == Step.Kind.READ
        ? List.of(Objects.requireNonNull(values.get(TreeFile.pathOf(step).getLeaf())))
        : written.get(step.index()).operands;
  }

  @Override
  protected int readLine(Step step) {
    return source.type.file.line(
        step.kind() == Step.Kind.READ
            ? ((JCTree) TreeFile.pathOf(step).getLeaf()).pos
            : written.get(step.index()).position);
  }

  @Override
  protected @Nullable Variable readVariable(Step step, int operand) {
    Tree tree = TreeFile.pathOf(step).getLeaf();
    List<JCTree> operands = new ArrayList<>();
    if (tree instanceof JCTree.JCMethodInvocation call) {
      operands.add(call.meth instanceof JCTree.JCFieldAccess select ? select.selected : call.meth);
      operands.addAll(call.args);
    } else if (tree instanceof JCTree.JCNewClass creation) {
      operands.addAll(creation.args);
    } else if (tree instanceof JCTree.JCSynchronized block) {
      operands.add(TreeInfo.skipParens(block.lock));
    }
    // Counted from the end, as a receiver or an outer instance need not be written.
    int at = operands.size() - step.operands().size() + operand;
    return at >= 0
            && operands.get(at) instanceof JCTree.JCIdent name
            && name.sym instanceof VarSymbol local
            && !(local.owner instanceof ClassSymbol)
        ? source.type.file.symbols.variable(local, step.operands().get(operand))
        : null;
  }

  @Override
  protected String parameterName(int index) {
    Tree tree = path.getLeaf();
    if (tree instanceof JCTree.JCMethodDecl method) {
      return method
          .params
          .get(index - (Symbols.takesOuterInstance(method.sym) ? 1 : 0))
          .name
          .toString();
    }
    return tree instanceof JCTree.JCLambda lambda ? lambda.params.get(index).name.toString() : "it";
  }

  @Override
  public boolean isMethodReference() {
    return path.getLeaf() instanceof MemberReferenceTree;
  }

  @Override
  public List<Variable> captures() {
    return source.type.file.symbols.variablesIn(path.getLeaf(), around);
  }

  @Override
  public int line() {
    return source.type.file.line(((JCTree) path.getLeaf()).pos);
  }

  @Override
  public List<Step> steps() {
    return steps;
  }

  @Override
  public List<Value.Lambda> lambdas() {
    return lambdas;
  }

  @Override
  public @Nullable ClassInfo anonymousClass(Call creation) {
    return anonymousClasses.get(creation);
  }

  @Override
  protected Flow readFlow() {
    return new TreeFlow(this, List.of()).flow();
  }

  @Override
  public List<Step> reads() {
    if (reads == null) {
      reads = FieldReads.in(this);
    }
    return reads;
  }

  @Override
  public Flow flowWithReads() {
    return new TreeFlow(this, reads()).flow();
  }

  @Override
  protected String readReceiverType(Step step) {
    Tree tree = TreeFile.pathOf(step).getLeaf();
    JCTree receiver =
        tree instanceof JCTree.JCSynchronized block
            ? block.lock
            : tree instanceof JCTree.JCMethodInvocation call
                    && call.meth instanceof JCTree.JCFieldAccess select
                ? select.selected
                : null;
    return receiver == null
        ? step.operands().get(0).type()
        : source.type.file.symbols.name(receiver.type);
  }
}
