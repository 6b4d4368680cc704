package dev.threadlint.checks.rules.pools;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.source.SourceFile;
import java.util.List;
import java.util.Objects;

/** Where a finding about a constructor's call belongs when a subclass makes it. */
final class Creations {
  private Creations() {}

  /**
   * Whether a call is an anonymous class passing its arguments on; its {@code new} stands for it.
   */
  static boolean isAnonymousSuper(Call call) {
    Tree owner = SourceFile.pathOf(call.body().method().owner()).getLeaf();
    return call.dispatch() == Call.Dispatch.DIRECT
        && call.target().isConstructor()
        && ((ClassTree) owner).getSimpleName().length() == 0;
  }

  /** The constructor that a call runs in the library: for an anonymous class, its superclass's. */
  static MethodRef constructorOf(Call call) {
    ClassInfo anonymous = call.body().anonymousClass(call);
    for (MethodInfo constructor :
        anonymous == null ? List.<MethodInfo>of() : anonymous.methods(MethodRef.CONSTRUCTOR)) {
      return Objects.requireNonNull(constructor.body()).calls().get(0).target();
    }
    return call.target();
  }

  /** The arguments as written, without the enclosing instance that an anonymous class is given. */
  static List<Value> argumentsOf(Call call) {
    List<Value> arguments = call.arguments();
    int written = constructorOf(call).parameterTypes().size();
    return arguments.subList(Math.max(0, arguments.size() - written), arguments.size());
  }

  /** The call itself, or the name of the subclass whose {@code super()} is not written. */
  static TreePath placeOf(Call call, Unit unit) {
    TreePath path = SourceFile.pathOf(call);
    boolean implicit =
        call.dispatch() == Call.Dispatch.DIRECT && unit.text().of(path.getLeaf()) == null;
    return implicit ? SourceFile.pathOf(call.body().method().owner()) : path;
  }
}
