package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.threads.Functions;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** The code that is the whole of a thread: {@code main}, and what a new {@code Thread} runs. */
final class ThreadBodies {
  private ThreadBodies() {}

  /** Whether the thread ends with the body, and takes its state along. */
  static boolean endsThread(Program program, Body body) {
    MethodInfo method = body.method();
    if (!body.isLambda()
        && ((method.name().equals("main") && method.isStatic())
            || (method.name().equals("run")
                && program.isSubtype(method.owner().name(), "java/lang/Thread")))) {
      return true;
    }
    List<? extends Step> uses =
        !body.isLambda() && Names.isAnonymous(method.owner().name())
            ? Functions.of(program).submittersOf(body)
            : body.usesOfLambda();
    return !uses.isEmpty()
        && uses.stream()
            .allMatch(
                use ->
                    use instanceof Call call
                        && call.target().owner().startsWith("java/lang/Thread")
                        && !call.target().owner().startsWith("java/lang/ThreadLocal"));
  }
}
