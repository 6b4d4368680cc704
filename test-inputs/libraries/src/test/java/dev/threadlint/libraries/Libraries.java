package dev.threadlint.libraries;

import dev.threadlint.checks.model.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The class files of one JDK and of the jars that the build has copied, against which entries are
 * resolved.
 */
final class Libraries implements AutoCloseable {
  private static final String OBJECT = "java/lang/Object";

  private final List<FileSystem> opened = new ArrayList<>();
  private final List<Path> roots = new ArrayList<>();
  private final Map<String, List<ClassNode>> releases = new HashMap<>();

  Libraries(String javaHome, List<Path> jars) throws IOException {
    FileSystem jdk = FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", javaHome));
    opened.add(jdk);
    roots.addAll(children(jdk.getPath("/modules")));
    for (Path jar : jars) {
      FileSystem zip = FileSystems.newFileSystem(jar);
      opened.add(zip);
      roots.add(zip.getPath("/"));
    }
  }

  /** The jars: first each library's present release, then the older ones. */
  static List<Path> jars() {
    Path folder = Path.of(System.getProperty("libraries.folder"));
    return Stream.of(folder, folder.resolve("older"))
        .flatMap(each -> children(each).stream().sorted())
        .filter(Files::isRegularFile)
        .toList();
  }

  /** Why the entry names nothing, if it does not. */
  Optional<String> fault(Entry entry) {
    List<ClassNode> types = releasesOf(entry.type());
    if (types.isEmpty()) {
      return Optional.of("no such type");
    }
    if (!entry.result().isEmpty() && releasesOf(entry.result()).isEmpty()) {
      return Optional.of("no such result type");
    }
    boolean annotation = (types.get(0).access & Opcodes.ACC_ANNOTATION) != 0;
    if (annotation != (entry.form() == Entry.Form.ANNOTATION)) {
      return Optional.of(annotation ? "is an annotation" : "is no annotation");
    }
    boolean resolves =
        switch (entry.form()) {
          case TYPE, ANNOTATION -> true;
          case METHOD -> hasMethod(entry.type(), entry);
          case METHOD_OF_SUBTYPES ->
              entry.method().equals("*")
                  || subtypesBeside(entry.type()).anyMatch(type -> hasMethod(type, entry));
        };
    return resolves ? Optional.empty() : Optional.of("no such method");
  }

  private boolean hasMethod(String type, Entry entry) {
    Set<String> declarers = entry.method().equals("<init>") ? Set.of(type) : withSupertypes(type);
    return declarers.stream()
        .filter(declarer -> !declarer.equals(OBJECT) || type.equals(OBJECT))
        .flatMap(declarer -> releasesOf(declarer).stream())
        .flatMap(declarer -> declarer.methods.stream())
        .filter(method -> isCallable(method) && entry.matches(method.name, method.desc))
        .map(method -> Type.getReturnType(method.desc).getInternalName())
        .anyMatch(
            result -> entry.result().isEmpty() || withSupertypes(result).contains(entry.result()));
  }

  private static boolean isCallable(MethodNode method) {
    return (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
  }

  private Set<String> withSupertypes(String type) {
    Set<String> types = new HashSet<>(Set.of(type));
    for (ClassNode release : releasesOf(type)) {
      Stream.concat(Stream.ofNullable(release.superName), release.interfaces.stream())
          .forEach(supertype -> types.addAll(withSupertypes(supertype)));
    }
    return types;
  }

  /** The type and its subtypes in its own package. */
  private Stream<String> subtypesBeside(String type) {
    String folder = type.substring(0, type.lastIndexOf('/') + 1);
    return roots.stream()
        .map(root -> root.resolve(folder))
        .filter(Files::isDirectory)
        .flatMap(path -> children(path).stream())
        .map(file -> folder + file.getFileName().toString().replace(".class", ""))
        .filter(candidate -> withSupertypes(candidate).contains(type));
  }

  private List<ClassNode> releasesOf(String type) {
    return releases.computeIfAbsent(
        type,
        name ->
            roots.stream()
                .map(root -> root.resolve(name + ".class"))
                .filter(Files::exists)
                .map(Libraries::read)
                .toList());
  }

  private static ClassNode read(Path file) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    for (FileSystem system : opened) {
      system.close();
    }
  }
}
