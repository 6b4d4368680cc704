package dev.threadlint.gate.sources;

import dev.threadlint.gate.result.AnalysisException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * A class folder or jar that a user names, as the JVM would see it.
 *
 * @param base its own classes; of a Spring Boot jar or a war, those of the application
 * @param laterReleases the classes of a multi-release jar for each later Java
 * @param libraries the jars that it holds, or that its manifest names
 * @param release the Java release that the classes are for
 * @param preview whether they use that release's preview features
 */
public record ClassInput(
    Layer base,
    SortedMap<Integer, Layer> laterReleases,
    List<Path> libraries,
    int release,
    boolean preview) {
  private static final String SUFFIX = ".class";
  private static final String VERSIONS = "META-INF/versions/";
  private static final List<String> APPLICATIONS = List.of("BOOT-INF/", "WEB-INF/");
  private static final int MINOR_VERSION_AT = 4;
  private static final int MAJOR_VERSION_AT = 6;
  private static final int PREVIEW = 0xFFFF;

  /** A folder or jar at whose top the packages begin, and its classes, as {@code shop/Router}. */
  public record Layer(Path root, List<String> names) {}

  /**
   * Looks into a folder or jar.
   *
   * @throws AnalysisException if it holds no classes, or is not where their packages begin
   */
  public static ClassInput of(Path given, Archives archives) throws IOException, AnalysisException {
    List<String> entries = archives.entries(given);
    String folder = applicationFolder(entries);
    List<String> names = classesBelow(folder, entries);
    if (names.isEmpty()) {
      throw new AnalysisException(given + " holds no class files." + advice(given, entries));
    }
    ClassReader sample = sample(given, folder, names, archives);
    List<String> nested = new ArrayList<>();
    SortedMap<Integer, Layer> later = new TreeMap<>();
    for (String entry : entries) {
      if (!folder.isEmpty() && entry.matches("(?i)(BOOT|WEB)-INF/lib(-provided)?/[^/]+\\.jar")) {
        nested.add(entry);
      } else if (entry.startsWith(VERSIONS) && entry.matches(VERSIONS + "\\d{1,3}/.+")) {
        String version = entry.substring(0, entry.indexOf('/', VERSIONS.length()) + 1);
        int release = Integer.parseInt(version.replaceAll("\\D", ""));
        if (!later.containsKey(release) && isClass(entry.substring(version.length()))) {
          later.put(
              release, new Layer(archives.part(given, version), classesBelow(version, entries)));
        }
      }
    }
    List<Path> libraries = archives.files(given, nested);
    if (entries.contains(JarFile.MANIFEST_NAME) && Files.isRegularFile(given)) {
      libraries.addAll(namedByManifest(given, archives));
    }
    return new ClassInput(
        new Layer(folder.isEmpty() ? given : archives.part(given, folder), names),
        later,
        libraries,
        sample.readUnsignedShort(MAJOR_VERSION_AT) - Opcodes.V17 + 17,
        sample.readUnsignedShort(MINOR_VERSION_AT) == PREVIEW);
  }

  /** Whether a folder or jar has the layout of a Spring Boot jar or of a war. */
  public static boolean isApplication(Path given, Archives archives)
      throws IOException, AnalysisException {
    return !applicationFolder(archives.entries(given)).isEmpty();
  }

  /** The classes that are seen on a Java release, those for the latest first. */
  List<Layer> layersOn(int java) {
    List<Layer> layers = new ArrayList<>(List.of(base));
    for (Map.Entry<Integer, Layer> each : laterReleases.headMap(java + 1).entrySet()) {
      layers.add(0, each.getValue());
    }
    return layers;
  }

  /** Beside such a folder, the classes at the top are only a launcher's. */
  private static String applicationFolder(List<String> entries) {
    for (String entry : entries) {
      for (String top : APPLICATIONS) {
        if (entry.startsWith(top)
            && (entry.startsWith("lib/", top.length())
                || entry.startsWith("classes/", top.length()))) {
          return top + "classes/";
        }
      }
    }
    return "";
  }

  private static List<String> classesBelow(String folder, List<String> entries) {
    List<String> names = new ArrayList<>();
    for (String entry : entries) {
      if (entry.startsWith(folder) && isClass(entry.substring(folder.length()))) {
        names.add(entry.substring(folder.length(), entry.length() - SUFFIX.length()));
      }
    }
    return names;
  }

  private static boolean isClass(String path) {
    return path.endsWith(SUFFIX) && !path.startsWith("META-INF/") && !path.endsWith("-info.class");
  }

  private static String advice(Path given, List<String> entries) {
    for (String entry : entries) {
      if (entry.endsWith(".java")) {
        return " It holds sources: compile them, and name the classes.";
      } else if (entry.endsWith(".jar") || entry.endsWith(".war")) {
        return Files.isDirectory(given)
            ? " Name its jars, such as " + given.resolve(entry) + "."
            : " Unpack it, and name its jars, such as " + entry + ".";
      }
    }
    return "";
  }

  /** The first class that lies where its name says. A jar may hold others as mere resources. */
  private static ClassReader sample(
      Path given, String folder, List<String> names, Archives archives)
      throws IOException, AnalysisException {
    String stray = "";
    for (String name : names) {
      String entry = folder + name + SUFFIX;
      byte[] bytes = archives.read(given, entry);
      try {
        ClassReader reader = new ClassReader(bytes);
        if (reader.getClassName().equals(name)) {
          return reader;
        } else if (stray.isEmpty()) {
          stray = misplaced(given, entry, reader.getClassName());
        }
      } catch (RuntimeException e) {
        throw new AnalysisException("Cannot read " + entry + " in " + given + ": " + e, e);
      }
    }
    throw new AnalysisException("The packages do not begin in " + given + ": " + stray);
  }

  private static String misplaced(Path given, String entry, String type) {
    Path file = given.resolve(entry);
    return Files.isDirectory(given) && file.endsWith(type + SUFFIX)
        ? "name " + SourceSearch.rootOf(file, type + SUFFIX) + " instead."
        : entry + " is the class " + type.replace('/', '.') + ".";
  }

  /** As for the JVM, those that are not there do not count. */
  private static List<Path> namedByManifest(Path jar, Archives archives)
      throws IOException, AnalysisException {
    String listed =
        new Manifest(new ByteArrayInputStream(archives.read(jar, JarFile.MANIFEST_NAME)))
            .getMainAttributes()
            .getValue(Attributes.Name.CLASS_PATH);
    List<Path> found = new ArrayList<>();
    for (String url : listed == null ? new String[0] : listed.strip().split(" +", -1)) {
      try {
        URI place = jar.toUri().resolve(url);
        if (!url.isEmpty() && new File(place).exists()) {
          found.add(Path.of(place));
        }
      } catch (IllegalArgumentException noFile) {
        // Nor does what is no file's URL.
      }
    }
    return found;
  }
}
