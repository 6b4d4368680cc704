package dev.threadlint.checks.rules.pools;

import com.sun.source.util.TreePath;
import dev.threadlint.checks.analysis.pools.Creation;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.source.SourceFile;
import java.util.Objects;

/** Where a finding about a creation belongs. */
final class Places {
  private Places() {}

  /** The call itself, or the name of the subclass whose {@code super()} is not written. */
  static TreePath of(Call call, Unit unit) {
    TreePath path = SourceFile.pathOf(call);
    boolean implicit = Creation.isSuperCall(call) && unit.text().of(path.getLeaf()) == null;
    return implicit ? SourceFile.pathOf(call.body().method().owner()) : path;
  }

  /** What a call makes, as a message names it; an anonymous class goes by its superclass. */
  static String name(Call call, Unit unit) {
    if (!Names.isAnonymous(call.target().owner()) || !call.isNew()) {
      return call.target().display();
    }
    ClassInfo type = call.body().anonymousClass(call);
    return "new " + Names.simple(Objects.requireNonNull(Objects.requireNonNull(type).superName()));
  }
}
