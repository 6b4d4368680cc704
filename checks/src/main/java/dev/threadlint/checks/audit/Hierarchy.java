package dev.threadlint.checks.audit;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.classfile.JarIndex;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The subtypes and the service providers of a whole class path. */
final class Hierarchy {
  private final Program program;
  private final Map<String, List<String>> children = new HashMap<>();
  private final Map<String, Integer> homes = new HashMap<>();
  private final Map<String, List<String>> providers = new HashMap<>();

  Hierarchy(Program program, List<JarIndex> jars) {
    this.program = program;
    for (int number = 0; number < jars.size(); number++) {
      JarIndex jar = jars.get(number);
      for (Map.Entry<String, List<String>> type : jar.parents().entrySet()) {
        if (homes.putIfAbsent(type.getKey(), number) == null) {
          add(type.getKey(), type.getValue());
        }
      }
      for (Map.Entry<String, List<String>> service : jar.providers().entrySet()) {
        providers
            .computeIfAbsent(service.getKey(), key -> new ArrayList<>())
            .addAll(service.getValue());
      }
    }
    // A PreparedStatement is a Statement too, which no jar says.
    for (String name : new TreeSet<>(children.keySet())) {
      if (isJdkApi(name) && !homes.containsKey(name)) {
        List<String> above = new ArrayList<>(program.supertypes(name));
        above.remove(name);
        add(name, above);
      }
    }
  }

  private void add(String type, List<String> parents) {
    for (String parent : parents) {
      if (!parent.equals(Program.OBJECT)) {
        children.computeIfAbsent(parent, key -> new ArrayList<>()).add(type);
      }
    }
  }

  /**
   * Whether a type is there for libraries to provide, as {@code Connection} is and {@code Runnable}
   * is not.
   */
  boolean isService(String name) {
    ClassInfo type = isJdkApi(name) ? program.type(name) : null;
    return (type != null && type.isAbstract()) || providers.containsKey(name);
  }

  private static boolean isJdkApi(String type) {
    return type.startsWith("java/sql/") || type.startsWith("javax/");
  }

  /** The classes that {@code ServiceLoader} finds for a type. */
  List<String> providersOf(String type) {
    return providers.getOrDefault(type, List.of());
  }

  /** The place on the class path of the first jar that has a class; -1 if none has. */
  int homeOf(String type) {
    return homes.getOrDefault(type, -1);
  }

  /** The jars' concrete classes of a type; none if it has more than {@code most} subtypes. */
  List<String> classesOf(String type, int most) {
    List<String> all = new ArrayList<>(List.of(type));
    Set<String> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      for (String child : children.getOrDefault(all.get(i), List.of())) {
        if (seen.add(child)) {
          all.add(child);
        }
      }
      if (all.size() - 1 > most) {
        return List.of();
      }
    }
    all.removeIf(name -> !homes.containsKey(name) || !isConcrete(name));
    return all;
  }

  private boolean isConcrete(String name) {
    ClassInfo type = program.type(name);
    return type != null && !type.isAbstract();
  }
}
