package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Whether code can throw an exception that its caller must plan for. */
public final class Throwing {
  private static final Set<Role> SAFE =
      EnumSet.of(
          Role.NEVER_THROWS,
          Role.LOCK_RELEASE,
          Role.LOCK_VIEW,
          Role.LOCK_HELD_TEST,
          Role.THREAD_LOCAL_SET,
          Role.THREAD_LOCAL_GET,
          Role.THREAD_LOCAL_REMOVE,
          Role.BINDS_CONTEXT,
          Role.BINDS_CONTEXT_KEY,
          Role.CLEARS_CONTEXT,
          Role.CLEARS_CONTEXT_KEY);

  private final Program program;
  private final Callees callees;
  private final Summaries<Boolean> summaries;

  private Throwing(Program program) {
    this.program = program;
    this.callees = Callees.of(program);
    this.summaries = new Summaries<>(false, this::summarise, Boolean::logicalOr);
  }

  public static Throwing of(Program program) {
    return program.analysis(Throwing.class, Throwing::new);
  }

  /** Whether a call can throw. One whose code is unknown can. */
  public boolean canThrow(Call call) {
    if (program.roles(call).hasAny(SAFE)) {
      return false;
    }
    List<Body> targets = program.roles(call).isEmpty() ? callees.of(call) : List.of();
    for (Body target : targets) {
      if (summaries.of(target)) {
        return true;
      }
    }
    return targets.isEmpty();
  }

  /** Whether the method of a call declares an exception that its callers are made to handle. */
  public boolean declaresChecked(Call call) {
    MethodInfo method = program.resolve(call.target());
    return method != null
        && method.exceptions().stream()
            .anyMatch(
                type ->
                    !program.isSubtype(type, "java/lang/RuntimeException")
                        && !program.isSubtype(type, "java/lang/Error"));
  }

  /** Whether an exception can leave a body. */
  public boolean canThrow(Body body) {
    return summaries.of(body);
  }

  /** The flow takes work to read, and most bodies plainly let a call's exception out. */
  private boolean summarise(Body body) {
    Outline outline = body.method().outline();
    if (outline.caught().isEmpty() && !hasAssertion(outline)) {
      for (Call call : body.calls()) {
        if (canThrow(call)) {
          return true;
        }
      }
      if (body.steps(Step.Kind.THROW).isEmpty()) {
        return false;
      }
    }
    return body.flow().canFail(this::canThrow);
  }

  private static boolean hasAssertion(Outline outline) {
    for (Outline.FieldUse use : outline.fields()) {
      if (use.name().equals("$assertionsDisabled")) {
        return true;
      }
    }
    return false;
  }
}
