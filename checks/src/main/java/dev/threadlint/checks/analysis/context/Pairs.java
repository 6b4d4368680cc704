package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Methods that are named as the two ends of a scope, as {@code enterScope} and {@code exitScope}.
 */
final class Pairs {
  private static final Map<String, String> CLOSERS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("enter", "exit"),
              Map.entry("begin", "end"),
              Map.entry("start", "end"),
              Map.entry("lock", "unlock"),
              Map.entry("tryLock", "unlock"),
              Map.entry("bind", "unbind"),
              Map.entry("acquire", "release"),
              Map.entry("activate", "deactivate"),
              Map.entry("associate", "dissociate"),
              Map.entry("attach", "detach"),
              Map.entry("setUp", "tearDown")));

  private Pairs() {}

  /**
   * The bodies of the methods that are named as the end of what this one begins. Where it has no
   * end of its own, as {@code lockInterruptibly} has none, the plain verb is its end.
   */
  static List<Body> closersOf(Program program, Body opener) {
    List<Body> found = new ArrayList<>(0);
    CLOSERS.forEach(
        (opening, closing) -> {
          String rest = after(opening, opener);
          if (rest != null) {
            List<Body> own = named(program, opener, closing + rest);
            found.addAll(own.isEmpty() ? named(program, opener, closing) : own);
          }
        });
    return found;
  }

  /** The bodies of the methods that are named as the beginning of what this one ends. */
  static List<Body> openersOf(Program program, Body closer) {
    List<Body> found = new ArrayList<>(0);
    CLOSERS.forEach(
        (opening, closing) -> {
          String rest = after(closing, closer);
          if (rest != null) {
            found.addAll(named(program, closer, opening + rest));
          }
        });
    return found;
  }

  /** What follows a verb in a method's name; null if the name does not start with it. */
  private static @Nullable String after(String verb, Body body) {
    String name = body.method().name();
    return !body.isLambda() && name.startsWith(verb) ? name.substring(verb.length()) : null;
  }

  /** The methods of a name in a body's class, and in the classes above and below it. */
  private static List<Body> named(Program program, Body body, String name) {
    String owner = body.method().owner().name();
    Set<String> family = new TreeSet<>(program.supertypes(owner));
    if (program.inModule(owner)) {
      family.addAll(Implementations.of(program).subtypes(owner));
    }
    List<Body> found = new ArrayList<>(0);
    for (String member : family) {
      ClassInfo type = program.isJdk(member) ? null : program.type(member);
      for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods(name)) {
        Optional.ofNullable(method.body()).ifPresent(found::add);
      }
    }
    return found;
  }
}
