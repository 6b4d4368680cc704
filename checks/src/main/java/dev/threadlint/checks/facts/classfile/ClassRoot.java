package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Names;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A folder or jar of class files. */
abstract sealed class ClassRoot implements AutoCloseable {
  static final String SUFFIX = ".class";

  final File file;
  private final Map<String, List<String>> byPackage = new HashMap<>();
  private @Nullable List<String> names;

  private ClassRoot(File file) {
    this.file = file;
  }

  /** As for javac, a path that is missing or is no archive, such as a POM, holds no classes. */
  static ClassRoot at(Path path, int release) {
    File file = path.toAbsolutePath().toFile();
    String name = file.getName().toLowerCase(Locale.ROOT);
    boolean archive = name.endsWith(".jar") || name.endsWith(".zip") || name.endsWith(".war");
    return archive && file.isFile() ? new Jar(file, release) : new Folder(file, release);
  }

  /** The bytes of a file, or null if it is not here. */
  final byte @Nullable [] read(String entry) {
    try {
      return bytesOf(entry);
    } catch (IOException e) {
      throw new UnreadableClassException(entry + " in " + file, e);
    }
  }

  /** The names of all classes here. */
  final List<String> names() {
    if (names == null) {
      List<String> found = new ArrayList<>();
      list(
          entry -> {
            if (entry.endsWith(SUFFIX)
                && !entry.startsWith("META-INF/")
                && !entry.endsWith("module-info.class")) {
              found.add(entry.substring(0, entry.length() - SUFFIX.length()));
            }
          });
      String last = "/";
      List<String> siblings = new ArrayList<>();
      for (String name : found) {
        if (!name.startsWith(last) || name.indexOf('/', last.length()) >= 0) {
          last = Names.packageOf(name);
          siblings = byPackage.computeIfAbsent(last, key -> new ArrayList<>());
        }
        siblings.add(name);
      }
      names = found;
    }
    return names;
  }

  /** The names of the classes of one package. */
  final List<String> namesIn(String packageName) {
    return names().isEmpty() ? List.of() : byPackage.getOrDefault(packageName, List.of());
  }

  /** Whether the classes have been listed, and none is in this package. */
  final boolean surelyLacks(String packageName) {
    return names != null && !byPackage.containsKey(packageName);
  }

  abstract byte @Nullable [] bytesOf(String entry) throws IOException;

  abstract void list(Consumer<String> entries);

  @Override
  public void close() throws IOException {}

  private static final class Folder extends ClassRoot {
    private final Map<String, Set<String>> packages = new HashMap<>();

    private final List<String> versions = new ArrayList<>(0);

    Folder(File file, int release) {
      super(file);
      for (int version = release; version > 8 && children("").contains("META-INF"); version--) {
        if (children("META-INF/versions/").contains(String.valueOf(version))) {
          versions.add("META-INF/versions/" + version + "/");
        }
      }
    }

    @Override
    byte @Nullable [] bytesOf(String entry) throws IOException {
      for (String version : versions) {
        byte[] bytes = fileAt(version + entry);
        if (bytes != null) {
          return bytes;
        }
      }
      return fileAt(entry);
    }

    private byte @Nullable [] fileAt(String entry) throws IOException {
      int slash = entry.lastIndexOf('/') + 1;
      if (!children(entry.substring(0, slash)).contains(entry.substring(slash))) {
        return null;
      }
      try (InputStream in = new FileInputStream(new File(file, entry))) {
        return in.readAllBytes();
      }
    }

    @Override
    void list(Consumer<String> entries) {
      list("", new HashSet<>(), entries);
    }

    /**
     * {@code above} holds the real paths of the folders on the way: a link may lead back to one.
     */
    private void list(String folder, Set<String> above, Consumer<String> entries) {
      String real = realPath(folder);
      if (above.add(real)) {
        for (String child : children(folder)) {
          if (child.indexOf('.') < 0) {
            list(folder + child + "/", above, entries);
          } else {
            entries.accept(folder + child);
          }
        }
        above.remove(real);
      }
    }

    private String realPath(String folder) {
      try {
        return new File(file, folder).getCanonicalPath();
      } catch (IOException e) {
        throw new UnreadableClassException(folder + " in " + file, e);
      }
    }

    private Set<String> children(String folder) {
      Set<String> children = packages.get(folder);
      if (children == null) {
        String[] listed = new File(file, folder).list();
        children = listed == null ? Set.of() : Set.of(listed);
        packages.put(folder, children);
      }
      return children;
    }
  }

  private static final class Jar extends ClassRoot {
    private final Runtime.Version release;
    private @Nullable JarFile zip;

    Jar(File file, int release) {
      super(file);
      this.release = Runtime.Version.parse(String.valueOf(release));
    }

    @Override
    byte @Nullable [] bytesOf(String entry) throws IOException {
      ZipEntry found = zip().getEntry(entry);
      if (found == null) {
        return null;
      }
      try (InputStream in = zip().getInputStream(found)) {
        byte[] bytes = new byte[(int) found.getSize()];
        new DataInputStream(in).readFully(bytes);
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != found.getCrc()) {
          throw new ZipException("its checksum is wrong");
        }
        return bytes;
      }
    }

    @Override
    void list(Consumer<String> entries) {
      if (zip().isMultiRelease()) {
        zip().versionedStream().forEach(entry -> entries.accept(entry.getName()));
        return;
      }
      for (Enumeration<? extends ZipEntry> all = zip().entries(); all.hasMoreElements(); ) {
        entries.accept(all.nextElement().getName());
      }
    }

    private JarFile zip() {
      if (zip == null) {
        try {
          zip = new JarFile(file, /* verify= */ false, ZipFile.OPEN_READ, release);
        } catch (IOException e) {
          throw new UnreadableClassException(file.toString(), e);
        }
      }
      return zip;
    }

    @Override
    public void close() throws IOException {
      if (zip != null) {
        zip.close();
      }
    }
  }
}
