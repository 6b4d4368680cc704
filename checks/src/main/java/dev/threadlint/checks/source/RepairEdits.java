package dev.threadlint.checks.source;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.analysis.repair.Repair;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Edit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a repair into edits of the text. */
final class RepairEdits {
  private final ParsedSource source;
  private final Locator locator;

  RepairEdits(ParsedSource source, Locator locator) {
    this.source = source;
    this.locator = locator;
  }

  /** The edits; none if the source does not have the form that the repair needs. */
  List<Edit> of(@Nullable Repair repair) {
    if (repair instanceof Repair.IntoFinally move) {
      TreePath acquisition = written(move.acquisition());
      TreePath release = written(move.release());
      HeldStatements held =
          acquisition == null || release == null
              ? null
              : HeldStatements.between(acquisition, move.attempt(), release);
      return held == null ? List.of() : new TryFinallyText(source, held).edits();
    }
    return repair instanceof Repair.RemoveForSetNull swap ? remove(swap.reset()) : List.of();
  }

  private List<Edit> remove(Call reset) {
    TreePath path = written(reset);
    if (path != null
        && path.getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree method
        && call.getArguments().get(0).getKind() == Tree.Kind.NULL_LITERAL) {
      int name = source.find(reset.name(), source.end(method.getExpression()));
      boolean commented = source.text().substring(name, source.end(call)).contains("/");
      return commented ? List.of() : List.of(new Edit(name, source.end(call), "remove()"));
    }
    return List.of();
  }

  /** The call as it stands in the text; null for one that the compiler or Lombok wrote. */
  private @Nullable TreePath written(Call call) {
    Spot spot = locator.find(new Place.AtStep(call));
    return spot.tree() instanceof MethodInvocationTree invocation
            && source.isWritten(invocation)
            && invocation.getArguments().size() == call.arguments().size()
            && source.text().startsWith(call.name(), spot.anchor())
        ? spot.path()
        : null;
  }
}
