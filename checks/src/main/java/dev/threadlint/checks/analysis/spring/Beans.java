package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Program;

/** Which classes are beans, and when a container or framework runs their methods. */
public final class Beans {
  private final Program program;
  private final Library library;

  private Beans(Program program) {
    this.program = program;
    this.library = program.library();
  }

  public static Beans of(Program program) {
    return program.analysis(Beans.class, Beans::new);
  }

  /** Whether a class is a bean, or an anonymous class in the code of one. */
  public boolean isBeanCode(String type) {
    String name = type;
    while (Names.isLocal(name)) {
      name = name.substring(0, name.lastIndexOf('$'));
    }
    ClassInfo named = program.type(name);
    return named != null && library.roles(named.annotations()).has(Role.BEAN);
  }
}
