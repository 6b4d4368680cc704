package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Reads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * The known implementations of methods. Those of any type are sought in the organisation's own
 * code; those of a library's abstract method also in that library. The JDK's types have too many.
 */
public final class Implementations {
  /** In a larger jar, only the type's own package and those below it are searched. */
  private static final int SMALL_JAR = 400;

  private final Program program;
  private final Map<String, List<String>> children = new HashMap<>();
  private final Set<String> indexed = new HashSet<>();
  private final Map<String, List<String>> subtypes = new HashMap<>();
  private final Map<MethodRef, List<MethodInfo>> methods = new HashMap<>();
  private boolean ownIndexed;

  private Implementations(Program program) {
    this.program = program;
  }

  public static Implementations of(Program program) {
    return program.analysis(Implementations.class, Implementations::new);
  }

  /** The methods that a virtual call may run, not counting lambdas; none if they are unknown. */
  public List<MethodInfo> of(MethodRef ref) {
    MethodInfo declared = program.resolve(ref);
    if (declared == null || program.isJdk(ref.owner())) {
      return List.of();
    }
    if (!declared.isOverridable() || (!declared.isAbstract() && !program.isOwn(ref.owner()))) {
      return List.of(declared);
    }
    program.reads().note(Reads.SUBTYPES, ref.owner());
    List<MethodInfo> known = methods.get(ref);
    if (known == null) {
      Set<MethodInfo> found = new LinkedHashSet<>();
      for (String name : subtypes(ref.owner())) {
        ClassInfo type = program.find(name);
        if (type != null && !type.isAbstract()) {
          MethodInfo method = program.resolve(new MethodRef(name, ref.name(), ref.descriptor()));
          found.add(method == null ? declared : method);
        }
      }
      known = found.isEmpty() && !declared.isAbstract() ? List.of(declared) : List.copyOf(found);
      methods.put(ref, known);
    }
    return known;
  }

  /** A type and its known subtypes, sorted. */
  public List<String> subtypes(String type) {
    program.reads().note(Reads.SUBTYPES, type);
    List<String> known = subtypes.get(type);
    if (known == null) {
      known = search(type);
      subtypes.put(type, known);
    }
    return known;
  }

  private List<String> search(String type) {
    if (!ownIndexed) {
      ownIndexed = true;
      index(program.moduleNames());
      index(program.classPath().names(program::isOwn));
    }
    Set<String> found = new TreeSet<>(Set.of(type));
    if (!program.isOwn(type)) {
      List<String> beside = program.classPath().namesBeside(type);
      String prefix = beside.size() <= SMALL_JAR ? "" : Names.packageOf(type);
      for (String name : beside) {
        if (name.startsWith(prefix) && inherits(name, type)) {
          found.add(name);
        }
      }
    }
    Deque<String> open = new ArrayDeque<>(found);
    while (!open.isEmpty()) {
      for (String child : children.getOrDefault(open.pop(), List.of())) {
        if (found.add(child)) {
          open.push(child);
        }
      }
    }
    return List.copyOf(found);
  }

  private boolean inherits(String name, String type) {
    Reads.Reader reader = program.reads().pause();
    boolean inherits = program.isSubtype(name, type);
    program.reads().resume(reader);
    return inherits;
  }

  private void index(Set<String> names) {
    for (String name : names) {
      ClassInfo type = indexed.add(name) ? program.find(name) : null;
      if (type != null) {
        List<String> parents = new ArrayList<>(type.interfaces());
        parents.add(Objects.requireNonNullElse(type.superName(), Program.OBJECT));
        for (String parent : parents) {
          children.computeIfAbsent(parent, key -> new ArrayList<>()).add(name);
        }
      }
    }
  }
}
