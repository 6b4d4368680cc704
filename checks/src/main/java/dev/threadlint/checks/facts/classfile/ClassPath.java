package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds and reads the classes of the running JDK and of a list of folders and jars. */
public final class ClassPath implements AutoCloseable {
  private final Map<String, Module> jdkPackages = new HashMap<>();
  private final List<ClassRoot> roots = new ArrayList<>();
  private final Map<String, ClassRoot> homes = new HashMap<>();
  private final Map<String, Optional<CompiledClass>> classes = new HashMap<>();
  private final Set<String> own = new TreeSet<>();
  private final Map<String, List<ClassRoot>> rootsByPackage = new HashMap<>();

  /**
   * Opens nothing but the module's own roots, which come first.
   *
   * @param release chooses among the versions of a class in a multi-release dependency
   */
  public ClassPath(List<Path> ownRoots, List<Path> dependencies, int release) {
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) {
        jdkPackages.put(name, module);
      }
    }
    for (Path path : ownRoots) {
      ClassRoot root = ClassRoot.at(path, release);
      roots.add(root);
      own.addAll(root.names());
    }
    for (Path dependency : dependencies) {
      if (!ownRoots.contains(dependency)) {
        roots.add(ClassRoot.at(dependency, release));
      }
    }
  }

  /** The names of the module's own classes, sorted. */
  public Set<String> ownClasses() {
    return own;
  }

  /** A class, or null if there is none of that name. */
  public @Nullable CompiledClass find(String name) {
    Optional<CompiledClass> known = classes.get(name);
    if (known == null) {
      known = Optional.ofNullable(load(name));
      classes.put(name, known);
    }
    return known.orElse(null);
  }

  /** As {@link #find}, for one look: a class that is read for this is not kept. */
  public @Nullable CompiledClass peek(String name) {
    Optional<CompiledClass> known = classes.get(name);
    return known == null ? load(name) : known.orElse(null);
  }

  /** The classes outside the JDK whose names pass a test, sorted. */
  public Set<String> names(Predicate<String> wanted) {
    Set<String> found = new TreeSet<>();
    for (ClassRoot root : roots) {
      for (String name : root.names()) {
        if (wanted.test(name)) {
          found.add(name);
        }
      }
    }
    // Now that all are listed, each package can be narrowed to the roots that have it.
    rootsByPackage.clear();
    return found;
  }

  /** All the classes of the folder or jar that holds a class. */
  public List<String> namesBeside(String name) {
    ClassRoot home = homeOf(name);
    return home == null ? List.of() : home.names();
  }

  /** Those of {@link #namesBeside} that are in the class's package. */
  public List<String> namesInPackageOf(String name) {
    ClassRoot home = homeOf(name);
    return home == null ? List.of() : home.namesIn(Names.packageOf(name));
  }

  private @Nullable ClassRoot homeOf(String name) {
    return find(name) == null ? null : homes.get(name);
  }

  /** Whether two classes are in the same folder or jar. */
  public boolean areBeside(String one, String other) {
    return find(one) != null
        && find(other) != null
        && Objects.equals(homes.get(one), homes.get(other));
  }

  private @Nullable CompiledClass load(String name) {
    Module module =
        jdkPackages.get(name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.'));
    if (module != null && !own.contains(name)) {
      try (InputStream in = module.getResourceAsStream(name + ".class")) {
        if (in != null) {
          return CompiledClass.read(name, in.readAllBytes(), CompiledClass.Home.JDK, this);
        }
      } catch (IOException e) {
        throw new UnreadableClassException(name + " in the JDK", e);
      }
    }
    String entry = name + ClassRoot.SUFFIX;
    for (ClassRoot root : rootsFor(Names.packageOf(name))) {
      byte[] bytes = root.read(entry);
      if (bytes != null) {
        homes.put(name, root);
        return CompiledClass.read(
            name,
            bytes,
            own.contains(name) ? CompiledClass.Home.MODULE : CompiledClass.Home.DEPENDENCY,
            this);
      }
    }
    return null;
  }

  private List<ClassRoot> rootsFor(String packageName) {
    List<ClassRoot> candidates = rootsByPackage.get(packageName);
    if (candidates == null) {
      candidates = new ArrayList<>(roots);
      candidates.removeIf(root -> root.surelyLacks(packageName));
      rootsByPackage.put(packageName, candidates);
    }
    return candidates;
  }

  @Override
  public void close() {
    for (ClassRoot root : roots) {
      try {
        root.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
