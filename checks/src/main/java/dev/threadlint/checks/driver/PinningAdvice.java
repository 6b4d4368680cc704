package dev.threadlint.checks.driver;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells a user who has not set {@code pinning} that it applies to a module. */
final class PinningAdvice {
  private static final int FIRST_RELEASE = 21;
  private static final int LAST_RELEASE = 23;

  /** What Spring calls the switch of its executors, schedulers and their builders. */
  private static final List<String> SWITCHES = List.of("setVirtualThreads", "virtualThreads");

  private PinningAdvice() {}

  /** The notice; none unless the module uses virtual threads on a release where monitors pin. */
  static List<String> of(Program program, Settings settings, int release) {
    if (release < FIRST_RELEASE
        || release > LAST_RELEASE
        || settings.has(Option.PINNING)
        || settings.has(Option.PINNING_DECLINED)) {
      return List.of();
    }
    String use =
        settings.has(Option.VIRTUAL_THREADS)
            ? "spring.threads.virtual.enabled"
            : userOfVirtualThreads(program);
    return use == null
        ? List.of()
        : List.of(
            ("This module uses virtual threads (" + use + ") and is built for Java " + release)
                + ", where a monitor pins the carrier, so the setting pinning applies. Set it to"
                + " true, or to false if the code only runs on JDK 24 or later.");
  }

  private static @Nullable String userOfVirtualThreads(Program program) {
    for (String name : program.moduleClasses()) {
      for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
        for (MethodRef call : method.outline().calls()) {
          if (givesVirtualThreads(program.library(), call)
              || (SWITCHES.contains(call.name())
                  && !program.isOwn(call.owner())
                  && switchesOn(program, method, call))) {
            return call.display() + " in " + method.ref().display();
          }
        }
      }
    }
    return null;
  }

  private static boolean givesVirtualThreads(Library library, MethodRef call) {
    return library.roles(call).has(Role.VIRTUAL_TASK)
        || library.roles(call).has(Role.VIRTUAL_THREAD_FACTORY)
        || library.roles(call.returnType()).has(Role.VIRTUAL_TASK)
        || (call.isConstructor() && library.roles(call.owner()).has(Role.VIRTUAL_TASK));
  }

  /**
   * As {@code executor.setVirtualThreads(true)}. One that stands in a lambda is not looked into.
   */
  private static boolean switchesOn(Program program, MethodInfo method, MethodRef setter) {
    Body body = method.body();
    for (Call call : body == null ? List.<Call>of() : body.calls()) {
      if (call.target().equals(setter)) {
        return !Objects.equals(Values.of(program).number(call.argument(0)), 0L);
      }
    }
    return true;
  }
}
