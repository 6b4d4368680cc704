package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The known implementations of methods. Those of any type are sought in the organisation's own
 * code; those of a library's abstract method also in that library. The JDK's types have too many.
 */
public final class Implementations {
  /** In a larger jar, only the type's own package is searched. */
  private static final int SMALL_JAR = 400;

  /** A larger package is generated code, and is not searched. */
  private static final int WRITTEN_PACKAGE = 1000;

  private final Program program;
  private final Map<String, Map<String, List<String>>> libraries = new HashMap<>();
  private final Map<String, List<String>> subtypes = new HashMap<>();
  private final MethodTable<List<MethodInfo>> methods;
  private Set<String> distrusted = Set.of();
  private @Nullable Map<String, List<String>> own;

  private Implementations(Program program) {
    this.program = program;
    this.methods = new MethodTable<>(program);
  }

  public static Implementations of(Program program) {
    return program.analysis(Implementations.class, Implementations::new);
  }

  /** Names classes that count as implementations only where there is no other. */
  public void distrust(Set<String> classes) {
    distrusted = classes;
  }

  /** The methods that a virtual call may run, not counting lambdas; none if they are unknown. */
  public List<MethodInfo> of(MethodRef ref) {
    List<MethodInfo> known = methods.get(ref);
    if (known == null) {
      known = find(ref);
      methods.put(ref, known);
    }
    return known;
  }

  private List<MethodInfo> find(MethodRef ref) {
    MethodInfo declared = program.isJdk(ref.owner()) ? null : program.resolve(ref);
    if (declared == null) {
      return List.of();
    }
    if (!declared.isOverridable() || (!declared.isAbstract() && !program.isOwn(ref.owner()))) {
      return List.of(declared);
    }
    Set<MethodInfo> found = new LinkedHashSet<>();
    Set<MethodInfo> doubtful = new LinkedHashSet<>();
    for (String name : subtypes(ref.owner())) {
      ClassInfo type = program.type(name);
      if (type != null && !type.isAbstract()) {
        MethodInfo method = program.resolve(new MethodRef(name, ref.name(), ref.descriptor()));
        (distrusted.contains(name) ? doubtful : found).add(method == null ? declared : method);
      }
    }
    found = found.isEmpty() ? doubtful : found;
    return found.isEmpty() && !declared.isAbstract() ? List.of(declared) : List.copyOf(found);
  }

  /** A type and its known subtypes, sorted. */
  public List<String> subtypes(String type) {
    List<String> known = subtypes.get(type);
    if (known == null) {
      known = search(type);
      subtypes.put(type, known);
    }
    return known;
  }

  /**
   * Whether code of one class is followed into another: a library's only within itself or into
   * small ones.
   */
  public boolean follows(String from, String to) {
    if (program.isOwn(from) || program.isOwn(to)) {
      return true;
    }
    List<String> jar = program.classPath().namesBeside(to);
    return jar.size() <= SMALL_JAR || program.classPath().areBeside(from, to);
  }

  private List<String> search(String type) {
    if (own == null) {
      Set<String> names = new HashSet<>(program.moduleClasses());
      names.addAll(program.classPath().names(program::isOwn));
      own = childrenAmong(names, program::type);
    }
    Map<String, List<String>> library = program.isOwn(type) ? Map.of() : childrenNear(type);
    Set<String> found = new TreeSet<>(Set.of(type));
    Deque<String> open = new ArrayDeque<>(found);
    while (!open.isEmpty()) {
      String parent = open.pop();
      for (Map<String, List<String>> children : List.of(own, library)) {
        for (String child : children.getOrDefault(parent, List.of())) {
          if (found.add(child)) {
            open.push(child);
          }
        }
      }
    }
    return List.copyOf(found);
  }

  private Map<String, List<String>> childrenNear(String type) {
    List<String> jar = program.classPath().namesBeside(type);
    List<String> near = jar.size() <= SMALL_JAR ? jar : program.classPath().namesInPackageOf(type);
    if (near.size() > WRITTEN_PACKAGE) {
      program
          .notices()
          .add(
              "Implementations were not sought among the %d classes of %s, so calls through its interfaces are known from models alone."
                  .formatted(near.size(), Names.packageOf(type).replace('/', '.') + "*"));
      return Map.of();
    }
    return near.isEmpty()
        ? Map.of()
        : libraries.computeIfAbsent(
            near.get(0), key -> childrenAmong(near, program.classPath()::peek));
  }

  /** For each type, those of these classes that name it as their superclass or interface. */
  private Map<String, List<String>> childrenAmong(
      Collection<String> names, Function<String, @Nullable ClassInfo> reader) {
    Map<String, List<String>> children = new HashMap<>();
    for (String name : names) {
      ClassInfo type = reader.apply(name);
      if (type != null) {
        List<String> parents = new ArrayList<>(type.interfaces());
        parents.add(Objects.requireNonNullElse(type.superName(), Program.OBJECT));
        for (String parent : parents) {
          children.computeIfAbsent(parent, key -> new ArrayList<>()).add(name);
        }
      }
    }
    return children;
  }
}
