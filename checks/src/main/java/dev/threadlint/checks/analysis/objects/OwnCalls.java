package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Sees a method together with the helpers that it has for its own object's state. */
public final class OwnCalls {
  private OwnCalls() {}

  /** The calls of a body, and those of the methods that it calls on this or on its own class. */
  public static List<Call> in(Program program, Body body) {
    Value ownClass = new Value.ClassLiteral(body.method().owner().name());
    List<Call> calls = new ArrayList<>(body.calls());
    for (Call call : body.calls()) {
      if (call.receiver() instanceof Value.This || call.receiver().equals(ownClass)) {
        Callees.of(program).of(call).forEach(helper -> calls.addAll(helper.calls()));
      }
    }
    return calls;
  }
}
