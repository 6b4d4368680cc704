package dev.threadlint.checks.facts.classfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.facts.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;

/**
 * What a jar or class folder declares and names, without its code.
 *
 * @param parents the superclass and the interfaces of each class
 * @param packagesUsed those of all the classes that its classes name
 * @param providers the classes that {@code META-INF/services} lists for each service
 * @param nestedJars the entries that are jars themselves, and are not read
 */
public record JarIndex(
    Map<String, List<String>> parents,
    Set<String> packagesUsed,
    Map<String, List<String>> providers,
    List<String> nestedJars) {
  public static final String SERVICES = "META-INF/services/";
  private static final int CLASS_CONSTANT = 7;

  /**
   * Reads every class.
   *
   * @param release chooses among the versions of a class in a multi-release jar
   * @throws UnreadableClassException if the jar or one of its classes is damaged
   */
  public static JarIndex read(Path jar, int release) throws IOException {
    JarIndex index =
        new JarIndex(new TreeMap<>(), new TreeSet<>(), new TreeMap<>(), new ArrayList<>());
    try (ClassRoot root = ClassRoot.at(jar, release)) {
      Set<String> used = new HashSet<>();
      for (String name : root.names()) {
        byte[] bytes = root.read(name + ClassRoot.SUFFIX);
        try {
          index.add(name, new ClassReader(bytes), used);
        } catch (RuntimeException e) {
          throw new UnreadableClassException(name + ClassRoot.SUFFIX + " in " + jar, e);
        }
      }
      for (String type : used) {
        index.packagesUsed.add(Names.packageOf(type));
      }
      root.list(
          entry -> {
            byte[] list = entry.startsWith(SERVICES) ? root.read(entry) : null;
            if (list != null) {
              index.addProviders(entry.substring(SERVICES.length()), new String(list, UTF_8));
            } else if (entry.endsWith(".jar")) {
              index.nestedJars.add(entry);
            }
          });
    }
    return index;
  }

  /** The packages of its classes. */
  public Set<String> packages() {
    Set<String> packages = new HashSet<>();
    for (String name : parents.keySet()) {
      packages.add(Names.packageOf(name));
    }
    return packages;
  }

  private void add(String name, ClassReader reader, Set<String> used) {
    List<String> above = new ArrayList<>(List.of(reader.getInterfaces()));
    if (reader.getSuperName() != null) {
      above.add(reader.getSuperName());
    }
    parents.put(name, above);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int offset = reader.getItem(i);
      if (offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT) {
        used.add(reader.readUTF8(offset, buffer));
      }
    }
  }

  private void addProviders(String service, String list) {
    List<String> classes = new ArrayList<>();
    for (String line : list.replace('\uFEFF', ' ').lines().toList()) {
      String name = line.split("#", -1)[0].strip();
      if (!name.isEmpty()) {
        classes.add(name.replace('.', '/'));
      }
    }
    providers.put(service.replace('.', '/'), classes);
  }
}
