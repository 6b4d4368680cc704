package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.program.Program;

/** Recognises the public methods by which a bean is set up, though nothing shows when. */
final class Configuring {
  private Configuring() {}

  /**
   * Whether a change is made by a method that nothing in the module calls, and that only takes in a
   * whole collection or a callback.
   */
  static boolean isAllOf(Program program, Race race) {
    MethodInfo entry = race.way().entry().method();
    if (race.way().kind() != Runner.Kind.BEAN
        || race.way().entry().isLambda()
        || !entry.ref().returnType().equals("V")
        || Tasks.of(program).isCalledByFramework(entry)
        || !Callees.of(program).callersOf(entry).isEmpty()) {
      return false;
    }
    for (String parameter : entry.ref().parameterTypes()) {
      ClassInfo type = parameter.length() > 1 ? program.type(parameter) : null;
      if (type != null && type.isAbstract()) {
        return true;
      }
    }
    return false;
  }
}
