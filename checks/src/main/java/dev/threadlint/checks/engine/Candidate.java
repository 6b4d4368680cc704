package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A compiled method, as a {@link Trigger} sees it. */
public final class Candidate {
  private final Program program;
  private final Settings settings;
  private final MethodInfo method;
  private @Nullable Set<Role> roles;

  Candidate(Program program, Settings settings, MethodInfo method) {
    this.program = program;
    this.settings = settings;
    this.method = method;
  }

  public Program program() {
    return program;
  }

  public Settings settings() {
    return settings;
  }

  public MethodInfo method() {
    return method;
  }

  public Outline outline() {
    return method.outline();
  }

  /** Whether it calls a method with this role. This costs nothing. */
  public boolean calls(Role role) {
    if (roles == null) {
      roles = EnumSet.noneOf(Role.class);
      for (MethodRef call : method.outline().calls()) {
        program.library().roles(call).addTo(roles);
      }
    }
    return roles.contains(role);
  }

  /** Whether it calls a method that passes a test. */
  public boolean calls(Predicate<MethodRef> test) {
    List<MethodRef> calls = method.outline().calls();
    for (int i = 0; i < calls.size(); i++) {
      if (test.test(calls.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Its body and lambdas. They take work to read, so rule out what you can first. */
  public List<Body> bodies() {
    Body body = method.body();
    return body == null ? List.of() : body.withLambdas();
  }

  /** Whether any call of its {@link #bodies} passes a test. */
  public boolean anyCall(Predicate<Call> test) {
    for (Body body : bodies()) {
      for (Call call : body.calls()) {
        if (test.test(call)) {
          return true;
        }
      }
    }
    return false;
  }
}
