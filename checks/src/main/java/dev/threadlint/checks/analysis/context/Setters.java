package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the bodies that are there to bind from those that bind in order to do their work. */
final class Setters {
  private static final Set<String> OPENING_WORDS =
      Set.of(
          "begin", "bind", "enter", "open", "attach", "push", "set", "start", "startup", "init",
          "switch");

  private final Program program;
  private final Scopes scopes;

  Setters(Program program, Scopes scopes) {
    this.program = program;
    this.scopes = scopes;
  }

  /** Spares the bodies that plainly are no setters the search of their exits. */
  boolean mayBeSetter(Body body, TracedSlot traced) {
    return opensInHolder(body, traced.slot())
        || traced.acquisitions().stream()
            .anyMatch(bind -> workAfter(bind, traced).findAny().isEmpty());
  }

  /**
   * Whether binding is the body's job: it does no work afterwards, or its name says that it opens.
   */
  boolean isSetter(OpenBinding open) {
    if (open.leaks().stream().noneMatch(Leak::returns)) {
      return false;
    }
    if (workAfter(open.bind(), open.traced()).findAny().isEmpty()) {
      return true;
    }
    return opensInHolder(open.body(), open.slot())
        && open.body().calls().stream()
            .noneMatch(
                call ->
                    call.site().inFinally() && open.traced().on(call) == Resource.Action.RELEASE)
        && workAfter(open.bind(), open.traced()).noneMatch(this::runsCallersCode);
  }

  private boolean opensInHolder(Body body, Slot slot) {
    if (scopes.hasNamedCloser(body, slot)) {
      return true;
    }
    return !body.isLambda()
        && Names.hasWord(body.method().name(), OPENING_WORDS)
        && slot.variable() instanceof Value.Field field
        && Names.topLevel(field.owner()).equals(Names.topLevel(body.method().owner().name()))
        && Clearers.of(program).isEverReset(slot);
  }

  private Stream<Call> workAfter(Call bind, TracedSlot traced) {
    return bind.body().flow().after(bind).stream()
        .filter(Call.class::isInstance)
        .map(Call.class::cast)
        .filter(
            call ->
                traced.on(call) == Resource.Action.NONE
                    && !traced.excuses(call)
                    && Throwing.of(program).canThrow(call));
  }

  boolean runsCallersCode(Call call) {
    return call.hasReceiver()
        && call.receiver() instanceof Value.Parameter
        && Callees.of(program).isFunctionCall(call.target());
  }
}
