package dev.threadlint.checks.rules.spring;

import com.google.errorprone.util.ASTHelpers;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.handover.Functions;
import dev.threadlint.checks.analysis.spring.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** The uploads, requests and responses that one hand-over gives away, by their declared types. */
final class RequestObjects {
  private final Program program;
  private final Call handover;
  private final List<String> names = new ArrayList<>();

  RequestObjects(Program program, Call handover) {
    this.program = program;
    this.handover = handover;
  }

  /** The name of the first one; null if there is none. */
  @Nullable String first() {
    if (Advice.of(program).leavesThread(handover)) {
      addArguments(handover);
    }
    for (Body task : Callbacks.of(program).submitted(handover)) {
      if (task.isLambda() && task.method().equals(handover.body().method())) {
        addCaptured(SourceFile.pathOf(task).getLeaf());
      }
    }
    addHeldBy(handover);
    for (Value argument : handover.arguments()) {
      Call creation = Values.callOf(argument);
      if (creation != null) {
        addHeldBy(creation);
      }
    }
    return names.isEmpty() ? null : names.get(0);
  }

  /** What a new task, or a new message for an {@code @Async} method, keeps. */
  private void addHeldBy(Call creation) {
    if (!(SourceFile.pathOf(creation).getLeaf() instanceof NewClassTree tree)) {
      return;
    }
    if (tree.getClassBody() != null) {
      addCaptured(tree.getClassBody());
    } else if (ASTHelpers.getEnclosedElements(ASTHelpers.getSymbol(tree).owner).stream()
        .anyMatch(member -> member instanceof VarSymbol && holdsOne(member.type))) {
      addArguments(creation);
    }
  }

  private void addArguments(Call call) {
    Tree tree = SourceFile.pathOf(call).getLeaf();
    if (tree instanceof MemberReferenceTree reference) {
      if (ASTHelpers.getSymbol(reference).params().stream().anyMatch(one -> holdsOne(one.type))) {
        names.add("argument of " + call.name());
      }
      return;
    }
    List<? extends ExpressionTree> arguments =
        tree instanceof NewClassTree creation
            ? creation.getArguments()
            : tree instanceof MethodInvocationTree invocation
                ? invocation.getArguments()
                : List.of();
    for (ExpressionTree argument : arguments) {
      Value value = SourceFile.valueOf(argument, call.body());
      if (value != null && holdsOne(ASTHelpers.getType(argument)) && !isCopy(value)) {
        Symbol variable =
            argument instanceof IdentifierTree ? ASTHelpers.getSymbol(argument) : null;
        names.add(variable != null ? variable.name.toString() : Values.describe(value));
      }
    }
  }

  private void addCaptured(Tree task) {
    Set<Symbol> declared = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
        declared.add(ASTHelpers.getSymbol(node));
        return super.visitVariable(node, null);
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
        if (ASTHelpers.getSymbol(node) instanceof VarSymbol variable
            && variable.getKind() != ElementKind.FIELD
            && !declared.contains(variable)
            && holdsOne(variable.type)
            && !isCopy(node)) {
          names.add(variable.name.toString());
        }
        return null;
      }
    }.scan(task, null);
  }

  private boolean isCopy(IdentifierTree variable) {
    for (Body body : Functions.methodBodyOf(handover.body()).withLambdas()) {
      Value value = SourceFile.valueOf(variable, body);
      if (value != null) {
        return isCopy(value);
      }
    }
    return false;
  }

  /** One that the project makes from plain data belongs to no request. */
  private boolean isCopy(Value value) {
    return Values.of(program)
        .alwaysFrom(
            value,
            maker ->
                maker.isNew()
                    && isOne(maker.target().owner())
                    && maker.target().parameterTypes().stream().noneMatch(this::isOne));
  }

  private boolean holdsOne(@Nullable Type type) {
    if (type instanceof Type.ArrayType array) {
      return holdsOne(array.elemtype);
    } else if (type instanceof Type.WildcardType wildcard) {
      return holdsOne(wildcard.type);
    } else if (!(type instanceof Type.ClassType)) {
      return false;
    }
    String name = type.tsym.flatName().toString().replace('.', '/');
    boolean container =
        name.equals("java/util/Optional")
            || program.isSubtype(name, "java/lang/Iterable")
            || program.isSubtype(name, "java/util/Map");
    return isOne(name) || (container && type.getTypeArguments().stream().anyMatch(this::holdsOne));
  }

  private boolean isOne(String type) {
    return program.library().roles(type).has(Role.REQUEST_OBJECT);
  }
}
