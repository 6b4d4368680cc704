package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Methods that are named as the two ends of a scope, as {@code enterScope} and {@code exitScope}.
 */
final class Pairs {
  private static final Map<String, String> CLOSERS =
      Map.of(
          "enter", "exit", "begin", "end", "start", "end", "lock", "unlock", "bind", "unbind",
          "acquire", "release");

  private Pairs() {}

  /** The bodies of the methods that are named as the end of what this one begins. */
  static List<Body> closersOf(Program program, Body opener) {
    List<Body> found = new ArrayList<>(0);
    CLOSERS.forEach((opening, closing) -> addRenamed(program, opener, opening, closing, found));
    return found;
  }

  /** The bodies of the methods that are named as the beginning of what this one ends. */
  static List<Body> openersOf(Program program, Body closer) {
    List<Body> found = new ArrayList<>(0);
    CLOSERS.forEach((opening, closing) -> addRenamed(program, closer, closing, opening, found));
    return found;
  }

  private static void addRenamed(
      Program program, Body body, String from, String to, List<Body> found) {
    String name = body.method().name();
    ClassInfo type =
        !body.isLambda() && name.startsWith(from)
            ? program.type(body.method().owner().name())
            : null;
    if (type != null) {
      for (MethodInfo other : type.methods(to + name.substring(from.length()))) {
        Optional.ofNullable(other.body()).ifPresent(found::add);
      }
    }
  }
}
