package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Leaves out the code that a constant argument switches off, as in {@code save(order, false)}. */
final class ConstantArguments {
  private final Map<List<Object>, Body> specialised = new HashMap<>();

  /**
   * What can run of {@code callee} at this call: the same body if no argument decides anything.
   *
   * @param caller the call's body, or what can run of it, whose own switches it may pass on
   */
  Body liveCode(Body caller, Call call, Body callee) {
    String descriptor = call.target().descriptor();
    if (descriptor.lastIndexOf('Z', descriptor.indexOf(')')) < 0) {
      return callee;
    }
    Map<Value, Boolean> switches = new HashMap<>();
    List<String> types = call.target().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Boolean position = types.get(i).equals("Z") ? positionOf(call.argument(i), caller) : null;
      if (position != null) {
        switches.put(new Value.Parameter(callee, i, ""), position);
      }
    }
    return switches.isEmpty()
        ? callee
        : specialised.computeIfAbsent(List.of(callee, switches), key -> new Live(callee, switches));
  }

  private static @Nullable Boolean positionOf(Value flag, Body caller) {
    if (flag instanceof Value.Constant constant) {
      return constant.truthy();
    }
    return caller instanceof Live live ? live.switches.get(flag) : null;
  }

  private static final class Live extends Body {
    private final Body whole;
    private final Map<Value, Boolean> switches;
    private final List<Step> steps;

    Live(Body whole, Map<Value, Boolean> switches) {
      super(whole.method(), whole.parent());
      this.whole = whole;
      this.switches = switches;
      this.steps =
          whole
              .flow()
              .reachable((truth, holds) -> Objects.equals(switches.get(truth.value()), !holds));
    }

    @Override
    public List<Step> steps() {
      return steps;
    }

    @Override
    public List<Value.Lambda> lambdas() {
      return whole.lambdas();
    }

    @Override
    public List<Step> reads() {
      return whole.reads();
    }

    @Override
    public Flow flowWithReads() {
      return whole.flowWithReads();
    }

    @Override
    protected String readReceiverType(Step step) {
      return step.receiverType();
    }

    @Override
    protected List<Value> readOperands(Step step) {
      return step.operands();
    }

    @Override
    protected int readLine(Step step) {
      return step.line();
    }

    @Override
    public boolean isMethodReference() {
      return whole.isMethodReference();
    }

    @Override
    public List<Variable> captures() {
      return whole.captures();
    }

    @Override
    public int line() {
      return whole.line();
    }

    @Override
    protected @Nullable Variable readVariable(Step step, int operand) {
      return step.variable(operand);
    }

    @Override
    protected String parameterName(int index) {
      return new Value.Parameter(whole, index, "").name();
    }

    @Override
    public @Nullable ClassInfo anonymousClass(Call creation) {
      return whole.anonymousClass(creation);
    }

    @Override
    protected Flow readFlow() {
      return whole.flow();
    }
  }
}
