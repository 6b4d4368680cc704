package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/**
 * Doubts a way that starts in a public method which gives nothing back and which nothing calls.
 * Setters, registrations and resets are such, and mostly run at the start, at the end or in tests.
 */
final class UncalledCommands {
  private UncalledCommands() {}

  /** Shown unless the way starts in such a method, and something says that it sets up or resets. */
  static Evidence runsInService(Program program, Runner way) {
    Body entry = way.entry();
    MethodInfo method = entry.method();
    boolean uncalled =
        (way.kind() == Runner.Kind.BEAN || way.kind() == Runner.Kind.CALLER)
            && !way.cutShort()
            && !entry.isLambda()
            && method.ref().returnType().equals("V")
            && !method.isInitialiser()
            && !Tasks.of(program).isCalledByFramework(method)
            && Callees.of(program).callersOf(method).isEmpty();
    return Evidence.shownIf(
        !uncalled
            || !(isInUse(program, method.owner())
                || (way.kind() == Runner.Kind.BEAN && takesSettings(program, entry))),
        "nothing in the module calls "
            + method.ref().display()
            + ", which may only set up or reset");
  }

  /** Whether the module shows how a class is used, and so would show a call in service too. */
  static boolean isInUse(Program program, ClassInfo type) {
    String home = Names.topLevel(type.name());
    for (MethodInfo method : type.methods()) {
      if (method.isPublic() && !method.isInitialiser()) {
        if (program.library().roles(method.annotations()).has(Role.CONCURRENT_CALLBACK)) {
          return true;
        }
        for (Call caller : Callees.of(program).callersOf(method)) {
          if (!Names.topLevel(caller.body().method().owner().name()).equals(home)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** It takes a callback, or replaces the content of a collection. */
  private static boolean takesSettings(Program program, Body command) {
    for (String parameter : command.method().ref().parameterTypes()) {
      ClassInfo type = parameter.length() > 1 ? program.type(parameter) : null;
      boolean takes =
          PlainCollections.fitIn(program, parameter)
              ? command.calls().stream().anyMatch(call -> call.name().equals("clear"))
              : type != null && type.isAbstract();
      if (takes) {
        return true;
      }
    }
    return false;
  }
}
