package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Scans variables and operators: gives the value of each, and adds the stores that it makes. */
abstract class ExpressionReader extends TreeScanner<@Nullable Value, @Nullable Void> {
  final TreeBody body;
  final TreeClass type;
  final Symbols symbols;
  final Locals locals;
  final StepWriter steps;
  TreePath path;

  ExpressionReader(TreeBody body, Map<Symbol, Value> captured) {
    this.body = body;
    this.type = body.source.type;
    this.symbols = type.file.symbols;
    this.locals = new Locals(captured);
    this.steps = new StepWriter(body);
    this.path = body.path;
  }

  @Override
  public final @Nullable Value scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null) {
      return null;
    }
    TreePath outer = path;
    path = new TreePath(outer, tree);
    Value value = null;
    if (tree instanceof JCTree.JCExpression expression) {
      Object constant = expression.type == null ? null : expression.type.constValue();
      value = constant == null ? tree.accept(this, null) : new Value.Constant(constant);
      value = value == null ? opaque(tree, List.of()) : value;
      body.values.add(tree, value);
    } else {
      tree.accept(this, null);
    }
    path = outer;
    return value;
  }

  @Override
  public final @Nullable Value reduce(@Nullable Value left, @Nullable Value right) {
    return null;
  }

  final Value valueOf(Tree expression) {
    return Objects.requireNonNull(scan(expression, null));
  }

  /** Scans code that may be skipped. */
  final @Nullable Value branch(@Nullable Tree tree) {
    locals.enterBranch();
    Value value = scan(tree, null);
    locals.leaveBranch();
    return value;
  }

  private Value opaque(Tree tree, List<Value> parts) {
    return new Value.Opaque(tree, symbols.name(((JCTree) tree).type), operatorOf(tree), parts);
  }

  private static String operatorOf(Tree tree) {
    if (tree instanceof JCTree.JCBinary binary && binary.operator != null) {
      return binary.operator.name.toString();
    }
    return switch (tree.getKind()) {
      case ARRAY_ACCESS -> "[]";
      case MEMBER_SELECT -> ".length";
      case LOGICAL_COMPLEMENT -> "!";
      default -> "";
    };
  }

  final List<Value> valuesOf(@Nullable List<? extends Tree> expressions) {
    List<Value> values = new ArrayList<>();
    for (Tree expression : expressions == null ? List.<Tree>of() : expressions) {
      values.add(valueOf(expression));
    }
    return values;
  }

  @Override
  public @Nullable Value visitAnnotation(AnnotationTree node, @Nullable Void unused) {
    return null;
  }

  @Override
  public Value visitLiteral(LiteralTree node, @Nullable Void unused) {
    return new Value.Constant(((JCTree.JCLiteral) node).value);
  }

  @Override
  public Value visitParenthesized(ParenthesizedTree node, @Nullable Void unused) {
    return valueOf(node.getExpression());
  }

  @Override
  public Value visitTypeCast(TypeCastTree node, @Nullable Void unused) {
    return valueOf(node.getExpression());
  }

  @Override
  public @Nullable Value visitInstanceOf(InstanceOfTree node, @Nullable Void unused) {
    Value tested = valueOf(node.getExpression());
    if (node.getPattern() != null) {
      bind(node.getPattern(), tested);
    }
    return opaque(node, List.of(tested));
  }

  /** Gives a pattern's variables their values: in {@code Paid(var receipt)}, the record's field. */
  final void bind(PatternTree pattern, Value matched) {
    if (pattern instanceof JCTree.JCBindingPattern binding) {
      locals.set(binding.var.sym, matched);
    } else if (((JCTree) pattern).type.tsym instanceof Symbol.ClassSymbol holder) {
      List<PatternTree> nested = patternsIn(pattern);
      List<? extends Symbol> components = holder.getRecordComponents();
      for (int i = 0; i < Math.min(nested.size(), components.size()); i++) {
        bind(nested.get(i), steps.field(matched, holder, components.get(i)));
      }
    }
  }

  /** The patterns right below a case's label or a record pattern, trees that JDK 17 cannot name. */
  static List<PatternTree> patternsIn(Tree parent) {
    List<PatternTree> patterns = new ArrayList<>();
    parent.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
            if (child instanceof PatternTree pattern) {
              patterns.add(pattern);
            }
            return null;
          }
        },
        null);
    return patterns;
  }

  @Override
  public @Nullable Value visitIdentifier(IdentifierTree node, @Nullable Void unused) {
    if (!(((JCTree.JCIdent) node).sym instanceof VarSymbol variable)) {
      return null;
    }
    if (isThisOrSuper(node)) {
      return steps.self(type.symbol);
    }
    if (isField(variable)) {
      ClassSymbol holder = steps.holderOfMember(variable);
      return steps.field(steps.self(holder), holder, variable);
    }
    Value value = locals.get(variable);
    return value != null
        ? value
        : new Value.Opaque(variable, symbols.name(variable.type), List.of());
  }

  @Override
  public @Nullable Value visitMemberSelect(MemberSelectTree node, @Nullable Void unused) {
    JCTree.JCFieldAccess access = (JCTree.JCFieldAccess) node;
    if (!(access.sym instanceof VarSymbol variable)) {
      return null;
    }
    if (access.name.contentEquals("class")) {
      return new Value.ClassLiteral(symbols.name(access.selected.type));
    }
    Symbol holder = symbols.types().erasure(access.selected.type).tsym;
    if (isThisOrSuper(node)) {
      return steps.self(holder.isInterface() && isSuper(node) ? type.symbol : holder);
    }
    Value base = valueOf(access.selected);
    return access.selected.type.hasTag(TypeTag.ARRAY)
        ? opaque(node, List.of(base))
        : steps.field(base, holder, variable);
  }

  private static boolean isField(Symbol variable) {
    return variable.getKind() == ElementKind.FIELD
        || variable.getKind() == ElementKind.ENUM_CONSTANT;
  }

  private static boolean isThisOrSuper(Tree tree) {
    var name = TreeInfo.name((JCTree) tree);
    return name != null && (name.equals(name.table.names._this) || isSuper(tree));
  }

  static boolean isSuper(Tree tree) {
    var name = TreeInfo.name((JCTree) tree);
    return name != null && name.equals(name.table.names._super);
  }

  @Override
  public Value visitAssignment(AssignmentTree node, @Nullable Void unused) {
    Value place = valueOf(node.getVariable());
    return store(node.getVariable(), place, valueOf(node.getExpression()));
  }

  @Override
  public Value visitCompoundAssignment(CompoundAssignmentTree node, @Nullable Void unused) {
    Value place = valueOf(node.getVariable());
    return store(
        node.getVariable(), place, opaque(node, List.of(place, valueOf(node.getExpression()))));
  }

  @Override
  public Value visitUnary(UnaryTree node, @Nullable Void unused) {
    Value operand = valueOf(node.getExpression());
    Value result = opaque(node, List.of(operand));
    return StepReader.changesOperand(node) ? store(node.getExpression(), operand, result) : result;
  }

  private Value store(Tree variable, Value place, Value value) {
    if (TreeInfo.skipParens((JCTree) variable) instanceof JCTree.JCIdent name
        && !isField(name.sym)) {
      locals.set(name.sym, value);
    } else {
      steps.write(path, place, value);
    }
    return value;
  }

  @Override
  public Value visitBinary(BinaryTree node, @Nullable Void unused) {
    Value left = valueOf(node.getLeftOperand());
    boolean and = node.getKind() == Tree.Kind.CONDITIONAL_AND;
    if ((and || node.getKind() == Tree.Kind.CONDITIONAL_OR)
        && TreeTruths.isAlways(node.getLeftOperand(), !and)) {
      return opaque(node, List.of(left));
    }
    return opaque(node, List.of(left, Objects.requireNonNull(branch(node.getRightOperand()))));
  }

  @Override
  public Value visitConditionalExpression(ConditionalExpressionTree node, @Nullable Void unused) {
    scan(node.getCondition(), null);
    List<Value> results = new ArrayList<>();
    if (!TreeTruths.isAlways(node.getCondition(), false)) {
      results.add(Objects.requireNonNull(branch(node.getTrueExpression())));
    }
    if (!TreeTruths.isAlways(node.getCondition(), true)) {
      results.add(Objects.requireNonNull(branch(node.getFalseExpression())));
    }
    return Value.either(results);
  }

  @Override
  public Value visitArrayAccess(ArrayAccessTree node, @Nullable Void unused) {
    return opaque(node, List.of(valueOf(node.getExpression()), valueOf(node.getIndex())));
  }

  @Override
  public Value visitNewArray(NewArrayTree node, @Nullable Void unused) {
    List<Value> lengths = valuesOf(node.getDimensions());
    List<Value> elements = valuesOf(node.getInitializers());
    boolean primitive = symbols.types().elemtype(((JCTree) node).type).isPrimitive();
    Value length = lengths.isEmpty() ? new Value.Constant(elements.size()) : lengths.get(0);
    Value array = opaque(node, primitive ? List.of(length) : elements);
    for (Value element : elements) {
      if (!(element instanceof Value.Constant)) {
        steps.write(path, array, element);
      }
    }
    return array;
  }
}
