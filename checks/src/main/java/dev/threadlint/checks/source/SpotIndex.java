package dev.threadlint.checks.source;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.threadlint.checks.facts.MethodRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Spot}s of a file by what a class file says of them, in the order in which they run.
 */
final class SpotIndex extends TreePathScanner<@Nullable Void, @Nullable Void> {
  static final String ANONYMOUS = "{}";
  static final String CATCH = "catch";
  static final String LAMBDA = "->";
  static final String MONITOR = "synchronized";
  static final String RETURN = "return";
  static final String THROW = "throw";
  static final String SUPER_OR_THIS = "super";

  private final ParsedSource source;
  private final Map<String, List<Spot>> spots = new HashMap<>();
  private int statement;
  private @Nullable TreePath member;
  private int lambdas;

  SpotIndex(ParsedSource source) {
    this.source = source;
    scan(source.tree(), null);
  }

  static String call(String name) {
    return name + "()";
  }

  static String creation(String simpleName) {
    return "new " + simpleName;
  }

  static String read(String field) {
    return "." + field;
  }

  static String write(String field) {
    return field + "=";
  }

  static String field(String name) {
    return "field " + name;
  }

  static String method(String name) {
    return "#" + name;
  }

  static String type(String simpleName) {
    return "class " + simpleName;
  }

  /** The spots under one of the keys above. */
  List<Spot> get(String key) {
    return key.startsWith(".")
        ? spots.computeIfAbsent(key, absent -> ReadSpots.of(source, key.substring(1)))
        : spots.getOrDefault(key, List.of());
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    int outer = statement;
    if (tree instanceof StatementTree && source.start(tree) >= 0) {
      statement = source.start(tree);
    }
    TreePath outerMember = member;
    if (tree != null
        && getCurrentPath() != null
        && getCurrentPath().getLeaf() instanceof ClassTree) {
      member = new TreePath(getCurrentPath(), tree);
    }
    super.scan(tree, null);
    statement = outer;
    member = outerMember;
    return null;
  }

  private void add(String key, int anchor, int instruction) {
    Tree tree = getCurrentPath().getLeaf();
    add(
        key,
        getCurrentPath(),
        anchor,
        instruction,
        Math.min(statement, source.start(tree)),
        source.end(tree),
        lambdas);
  }

  private void add(
      String key, TreePath path, int anchor, int instruction, int from, int to, int depth) {
    if (source.isWritten(path.getLeaf())) {
      int at =
          anchor < 0 || anchor >= source.end(path.getLeaf())
              ? source.start(path.getLeaf())
              : anchor;
      int line = instruction < 0 ? 0 : source.line(instruction);
      spots
          .computeIfAbsent(key, absent -> new ArrayList<>())
          .add(
              new Spot(
                  path,
                  at,
                  line,
                  source.line(Math.max(from, 0)),
                  source.line(to - 1),
                  member,
                  depth));
    }
  }

  private void addDeclaration(String key, int anchor) {
    Tree tree = getCurrentPath().getLeaf();
    add(key, getCurrentPath(), anchor, anchor, source.start(tree), source.end(tree), lambdas);
  }

  /** Where a declaration's name stands: after its modifiers, and after its type if it has one. */
  private int nameOf(CharSequence name, ModifiersTree modifiers, @Nullable Tree type) {
    Tree declaration = getCurrentPath().getLeaf();
    int from = Math.max(source.start(declaration), source.end(modifiers));
    // In "int sizes[]" the name stands inside the type.
    if (type != null && !(type instanceof ArrayTypeTree)) {
      from = Math.max(from, source.end(type));
    }
    return source.isWritten(declaration) ? source.find(name.toString(), from) : -1;
  }

  @Override
  public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
    if (!node.getSimpleName().isEmpty()) {
      addDeclaration(
          type(node.getSimpleName().toString()),
          nameOf(node.getSimpleName(), node.getModifiers(), null));
    }

    int outerLambdas = lambdas;
    lambdas = 0;
    super.visitClass(node, null);

    lambdas = outerLambdas;
    return null;
  }

  @Override
  public @Nullable Void visitMethod(MethodTree node, @Nullable Void unused) {
    CharSequence written =
        node.getName().contentEquals(MethodRef.CONSTRUCTOR)
            ? ((ClassTree) getCurrentPath().getParentPath().getLeaf()).getSimpleName()
            : node.getName();
    addDeclaration(
        method(node.getName().toString()),
        nameOf(written, node.getModifiers(), node.getReturnType()));
    return super.visitMethod(node, null);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
    super.visitVariable(node, null);
    if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) {
      int name = nameOf(node.getName(), node.getModifiers(), node.getType());
      addDeclaration(field(node.getName().toString()), name);
      if (node.getInitializer() != null) {
        add(write(node.getName().toString()), name, -1);
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree node, @Nullable Void unused) {
    super.visitMethodInvocation(node, null);
    if (source.isWritten(node)) {
      String name = TypeNames.last(node.getMethodSelect());
      int end = source.end(node.getMethodSelect());
      boolean constructs = name.equals("super") || name.equals("this");
      // A name may be written with Unicode escapes.
      int anchor = source.text().startsWith(name, end - name.length()) ? end - name.length() : end;
      add(constructs ? SUPER_OR_THIS : call(name), anchor, source.find("(", end));
    }
    return null;
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree node, @Nullable Void unused) {
    super.visitNewClass(node, null);
    String key =
        creation(node.getClassBody() != null ? ANONYMOUS : TypeNames.last(node.getIdentifier()));
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    if (parent instanceof VariableTree constant
        && !source.isWritten(node.getIdentifier())
        && source.isWritten(parent)) {
      int name =
          source.find(
              constant.getName().toString(),
              Math.max(source.start(parent), source.end(constant.getModifiers())));
      add(
          key,
          getCurrentPath().getParentPath(),
          name,
          -1,
          source.start(parent),
          source.end(parent),
          lambdas);
    } else if (source.isWritten(node)) {
      Tree outer = node.getEnclosingExpression();
      add(key, outer == null ? source.start(node) : source.find("new", source.end(outer)), -1);
    }
    return null;
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree node, @Nullable Void unused) {
    super.visitMemberReference(node, null);
    boolean creates = node.getMode() == MemberReferenceTree.ReferenceMode.NEW;
    String name = creates ? "new" : node.getName().toString();
    int end = source.end(node);
    for (String key :
        List.of(
            LAMBDA,
            creates ? creation(TypeNames.last(node.getQualifierExpression())) : call(name))) {
      add(key, getCurrentPath(), end - name.length(), -1, statement, end, lambdas + 1);
    }
    return null;
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree node, @Nullable Void unused) {
    int outer = statement;
    statement = source.start(node);
    lambdas++;
    add(LAMBDA, statement, -1);
    super.visitLambdaExpression(node, null);
    if (node.getBodyKind() == LambdaExpressionTree.BodyKind.EXPRESSION) {
      add(RETURN, source.start(node.getBody()), -1);
    }
    lambdas--;
    statement = outer;
    return null;
  }

  @Override
  public @Nullable Void visitSynchronized(SynchronizedTree node, @Nullable Void unused) {
    add(
        MONITOR,
        getCurrentPath(),
        statement,
        statement,
        statement,
        Math.max(source.end(node.getExpression()), statement + 1),
        lambdas);
    return super.visitSynchronized(node, null);
  }

  @Override
  public @Nullable Void visitReturn(ReturnTree node, @Nullable Void unused) {
    add(RETURN, statement, statement);
    return super.visitReturn(node, null);
  }

  @Override
  public @Nullable Void visitThrow(ThrowTree node, @Nullable Void unused) {
    add(THROW, statement, statement);
    return super.visitThrow(node, null);
  }

  @Override
  public @Nullable Void visitCatch(CatchTree node, @Nullable Void unused) {
    add(
        CATCH,
        getCurrentPath(),
        source.start(node),
        source.start(node),
        source.start(node),
        source.end(node),
        lambdas);
    return super.visitCatch(node, null);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree node, @Nullable Void unused) {
    super.visitAssignment(node, null);
    add(write(TypeNames.last(node.getVariable())), source.start(node), -1);
    return null;
  }

  @Override
  public @Nullable Void visitCompoundAssignment(
      CompoundAssignmentTree node, @Nullable Void unused) {
    super.visitCompoundAssignment(node, null);
    add(write(TypeNames.last(node.getVariable())), source.start(node), -1);
    return null;
  }

  @Override
  public @Nullable Void visitUnary(UnaryTree node, @Nullable Void unused) {
    super.visitUnary(node, null);
    if (node.getKind().name().endsWith("CREMENT")) {
      add(write(TypeNames.last(node.getExpression())), source.start(node), -1);
    }
    return null;
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree node, @Nullable Void unused) {
    for (String implicit : List.of("iterator", "hasNext", "next")) {
      add(call(implicit), statement, statement);
    }
    return super.visitEnhancedForLoop(node, null);
  }

  /** A resource is closed at the end of its block, the last one first. */
  @Override
  public @Nullable Void visitTry(TryTree node, @Nullable Void unused) {
    super.visitTry(node, null);
    int end = source.end(node.getBlock());
    for (int i = node.getResources().size() - 1; i >= 0 && end > 0; i--) {
      Tree resource = node.getResources().get(i);
      int anchor =
          resource instanceof VariableTree variable
              ? source.find(
                  variable.getName().toString(),
                  Math.max(
                      source.start(resource),
                      variable.getType() == null ? -1 : source.end(variable.getType())))
              : source.start(resource);
      add(
          call("close"),
          new TreePath(getCurrentPath(), resource),
          anchor,
          end - 1,
          statement,
          end,
          lambdas);
    }
    return null;
  }
}
