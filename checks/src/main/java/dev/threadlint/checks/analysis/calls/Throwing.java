package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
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

  private static final Set<Role> FAILING =
      EnumSet.of(
          Role.NETWORK_IO,
          Role.HTTP_CALL,
          Role.DATABASE_CALL,
          Role.FILE_IO,
          Role.MESSAGING,
          Role.PROCESS_IO,
          Role.FUTURE_RESULT);

  /** What a dependency throws when it is misused, which its callers do not plan for. */
  private static final Set<String> PRECONDITIONS =
      Set.of(
          "java/lang/IllegalArgumentException",
          "java/lang/IllegalStateException",
          "java/lang/NullPointerException");

  private final Program program;
  private final Callees callees;
  private final Summaries<Boolean> summaries;

  private final Summaries<Boolean> shown;

  /** As {@link #shown}, but with no regard to callbacks that others may supply. */
  private final Summaries<Boolean> shownInCode;

  private Throwing(Program program) {
    this.program = program;
    this.callees = Callees.of(program);
    this.summaries = new Summaries<>(false, this::summarise, Boolean::logicalOr);
    this.shown = new Summaries<>(false, body -> isShownToThrow(body, true), Boolean::logicalOr);
    this.shownInCode =
        new Summaries<>(false, body -> isShownToThrow(body, false), Boolean::logicalOr);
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

  /**
   * Shown where an exception has a way to come out of a call: from a {@code throw}, as a checked
   * exception, from modelled IO or parsing, or from a callback or an interface that others
   * implement.
   */
  public Evidence evidence(Call call) {
    return isShownToThrow(call, true)
        ? Evidence.SHOWN
        : Evidence.suspected("nothing shows that " + call.target().display() + " throws");
  }

  /** A callback counts in the module's code, and not behind one implementation of several. */
  private boolean isShownToThrow(Call call, boolean callbacks) {
    Roles roles = program.roles(call);
    if (roles.hasAny(SAFE)) {
      return false;
    } else if (roles.hasAny(FAILING)) {
      return true;
    } else if (roles.has(Role.PARSES_TEXT)) {
      return !(call.argument(0) instanceof Value.Constant);
    }
    for (Body callback : Callbacks.of(program).runNow(call)) {
      if ((callbacks ? shown : shownInCode).of(callback) && letsCallbackFail(call)) {
        return true;
      }
    }
    // A library's own throws are mostly checks of arguments; it declares the others.
    List<Body> targets = callees.of(call);
    if (targets.size() > 1 && isOnStaticField(call) && !program.inModule(call.target().owner())) {
      return declaresChecked(call);
    }
    boolean own = !targets.isEmpty();
    for (Body target : targets) {
      String owner = target.method().owner().name();
      boolean sure = callbacks && targets.size() == 1 && program.inModule(owner);
      if (!program.isOwn(owner)) {
        own = false;
      } else if ((sure ? shown : shownInCode).of(target)) {
        return true;
      }
    }
    return !own
        && (declaresChecked(call)
            || (callbacks && targets.isEmpty() && isImplementedByOthers(call)));
  }

  /** False for a helper that runs the function that it is given inside a catch-all. */
  private boolean letsCallbackFail(Call call) {
    List<Body> helpers = program.roles(call).isEmpty() ? callees.of(call) : List.of();
    for (Body helper : helpers) {
      if (helper.method().outline().caught().isEmpty()
          || helper.flow().canFail(this::takesFunction)) {
        return true;
      }
    }
    return helpers.isEmpty();
  }

  private boolean takesFunction(Call call) {
    for (Value operand : call.operands()) {
      if ((operand instanceof Value.Parameter || operand instanceof Value.Lambda)
          && callees.functionOf(operand.type()) != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call in a {@code catch} deals with the failure, and is not there to throw it on. */
  public boolean handlesFailure(Call call) {
    if (call.body().method().outline().caught().isEmpty()
        || call.site().inFinally()
        || !call.body().flow().isHandler(call)) {
      return false;
    }
    for (Body helper : callees.of(call)) {
      for (Step thrown : helper.steps(Step.Kind.THROW)) {
        if (!helper.flow().canReturnWithout(thrown)
            || Values.derives(
                thrown.value(),
                part ->
                    part instanceof Value.Parameter
                        && program.isSubtype(part.type(), "java/lang/Throwable"))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isShownToThrow(Body body, boolean callbacks) {
    boolean mayRethrow = !body.steps(Step.Kind.THROW).isEmpty();
    boolean throwing = false;
    for (Step thrown : body.steps(Step.Kind.THROW)) {
      throwing |=
          program.inModule(body.method().owner().name())
              || !PRECONDITIONS.contains(thrown.value().type());
    }
    for (int i = 0; !throwing && i < body.calls().size(); i++) {
      throwing = isShownToThrow(body.calls().get(i), callbacks);
    }
    return throwing
        && body.flow()
            .canFail(
                call ->
                    isShownToThrow(call, callbacks)
                        && (mayRethrow || !isCaught(call))
                        && !handlesFailure(call));
  }

  /**
   * Whether a {@code catch} around a call takes what it declares, or else any unchecked exception.
   */
  public boolean isCaught(Call call) {
    MethodInfo method = call.site().caught().isEmpty() ? null : program.resolve(call.target());
    List<String> declared = method == null ? List.of() : method.exceptions();
    for (String type : declared.isEmpty() ? List.of("java/lang/RuntimeException") : declared) {
      if (call.site().caught().stream().noneMatch(caught -> program.isSubtype(type, caught))) {
        return false;
      }
    }
    return true;
  }

  /** As {@code task.run()} and {@code listener.changed(e)} are, but not {@code list.size()}. */
  private boolean isImplementedByOthers(Call call) {
    MethodInfo method = program.resolve(call.target());
    if (method == null || !method.isAbstract()) {
      return false;
    }
    String type = call.target().owner();
    return (program.isOwn(type) && !isOnStaticField(call))
        || (callees.isFunctionCall(call.target()) && !type.equals("java/lang/Iterable"));
  }

  /**
   * An interface in a static field, such as a logger, is a fixed facility and nobody's callback.
   */
  private static boolean isOnStaticField(Call call) {
    return call.receiver() instanceof Value.Field held && held.base() == null;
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
