package dev.threadlint.checks.facts.source;

import com.sun.source.util.TreePath;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps of a method, initialiser, lambda or method reference. {@link StepReader} fills it. */
final class SourceBody extends Body {
  final SourceMethod source;
  final TreePath path;
  final ExpressionValues values = new ExpressionValues();
  final Map<Call, ClassInfo> anonymousClasses = new HashMap<>(2);
  private final List<Step> steps = new ArrayList<>();
  private final List<Written> written = new ArrayList<>();
  private final List<Value.Lambda> lambdas = new ArrayList<>(0);

  private record Written(int position, List<Value> operands) {}

  SourceBody(SourceMethod method, @Nullable Body parent, TreePath path) {
    super(method, parent);
    this.source = method;
    this.path = path;
  }

  void add(Step step, int position, List<Value> operands) {
    steps.add(step);
    written.add(new Written(position, operands));
  }

  @Override
  protected List<Value> readOperands(Step step) {
    return written.get(step.index()).operands;
  }

  @Override
  protected int readLine(Step step) {
    return source.type.file.line(written.get(step.index()).position);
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
    return new TreeFlow(this).flow();
  }
}
