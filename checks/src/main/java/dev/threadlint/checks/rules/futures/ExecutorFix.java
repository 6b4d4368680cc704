package dev.threadlint.checks.rules.futures;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.pools.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Passes an executor to a stage where the code has exactly one at hand. */
final class ExecutorFix {

  private ExecutorFix() {}

  static List<Edit> of(Unit unit, Call stage) {
    TreePath path = SourceFile.pathOf(stage);
    MethodInfo method = stage.body().method();
    if (!(path.getLeaf() instanceof MethodInvocationTree call)
        || method.isInitialiser()
        || !(SourceFile.pathOf(method).getLeaf() instanceof MethodTree declaration)) {
      return List.of();
    }
    Program program = unit.program();
    List<String> names = new ArrayList<>();
    Set<String> locals = new HashSet<>();
    boolean[] unsure = {false};
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
        VarSymbol variable = ((JCTree.JCVariableDecl) node).sym;
        locals.add(variable.name.toString());
        if (program.isSubtype(
            variable.type.tsym.flatName().toString().replace('.', '/'), Pools.EXECUTOR)) {
          names.add(variable.name.toString());
          unsure[0] |=
              !declaration.getParameters().contains(node)
                  || (variable.flags() & (Flags.FINAL | Flags.EFFECTIVELY_FINAL)) == 0;
        }
        return super.visitVariable(node, null);
      }
    }.scan(declaration, null);
    for (FieldInfo field : Objects.requireNonNull(program.type(method.owner().name())).fields()) {
      if (!field.isSynthetic() && program.isSubtype(field.type(), Pools.EXECUTOR)) {
        names.add(field.name());
        // A field that may be null, or a scheduler's, is not surely the one that is meant.
        unsure[0] |=
            locals.contains(field.name())
                || (method.isStatic() && (field.access() & Opcodes.ACC_STATIC) == 0)
                || !(field.isFinal() || !field.annotations().isEmpty())
                || field.type().contains("Schedule")
                || isNoPool(program, field);
      }
    }
    unsure[0] |= seesOtherExecutors(program, method.owner());
    int end =
        call.getArguments().isEmpty()
            ? -1
            : unit.text().end(call.getArguments().get(call.getArguments().size() - 1));
    return names.size() == 1 && !unsure[0] && end > 0 && !isInsideTask(program, stage.body())
        ? List.of(new Edit(end, end, ", " + names.get(0)))
        : List.of();
  }

  /** The common pool, a delay in front of it, or the calling thread would only silence the rule. */
  private static boolean isNoPool(Program program, FieldInfo field) {
    Value executor = new Value.Field(null, field.owner().name(), field.name(), field.type());
    for (Value origin : Values.of(program).origins(executor)) {
      if (origin instanceof Value.Lambda
          || (origin instanceof Value.Result made
              && !Pools.isPool(program, Creation.of(program, made.call())))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the class inherits an executor, or is nested in a class that has one. */
  private static boolean seesOtherExecutors(Program program, ClassInfo type) {
    Set<String> around = new HashSet<>(program.supertypes(type.name()));
    for (String name = type.name(); name.indexOf('$') > 0; ) {
      name = name.substring(0, name.lastIndexOf('$'));
      around.addAll(program.supertypes(name));
    }
    around.remove(type.name());
    return around.stream()
        .map(program::type)
        .filter(Objects::nonNull)
        .flatMap(other -> other.fields().stream())
        .anyMatch(field -> program.isSubtype(field.type(), Pools.EXECUTOR));
  }

  /** A task that waits for another task of its own pool can deadlock it. */
  private static boolean isInsideTask(Program program, Body body) {
    for (Body lambda = body; lambda != null; lambda = lambda.parent()) {
      if (lambda.isLambda() && Callbacks.of(program).runnerOf(lambda) == null) {
        return true;
      }
    }
    return false;
  }
}
