package dev.threadlint.gate.cache;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A module's sources and class files, each read once. A result is kept under the fingerprint of the
 * very bytes that it was worked out from, whatever the files hold by then.
 *
 * @param sources in the order of the request's; empty for a generated one
 * @param classes by name, as {@code shop/Router$1}
 */
public record ModuleFiles(List<byte[]> sources, Map<String, ClassFile> classes) {
  private static final String SUFFIX = ".class";

  /** A class, with the file that it is or the jar that holds it. */
  @SuppressWarnings("ArrayRecordComponent") // Copying each class would only cost time.
  public record ClassFile(File file, byte[] bytes) {
    public boolean isInJar() {
      return !file.getPath().endsWith(SUFFIX);
    }
  }

  /** Reads the files of a request. */
  public static ModuleFiles read(Request request) throws IOException {
    List<byte[]> sources = new ArrayList<>();
    for (SourceFile source : request.sources()) {
      sources.add(source.isGenerated() ? new byte[0] : Fingerprint.read(new File(source.path())));
    }
    Map<String, ClassFile> classes = new LinkedHashMap<>();
    for (String root : request.classes()) {
      Map<String, ClassFile> found = classesIn(new File(root));
      // A class that an earlier folder replaces takes its nested classes along.
      for (String name : classes.isEmpty() ? List.<String>of() : List.copyOf(found.keySet())) {
        if (classes.containsKey(name) || classes.containsKey(outermost(name))) {
          found.remove(name);
        }
      }
      classes.putAll(found);
    }
    return new ModuleFiles(sources, classes);
  }

  /**
   * The classes of a folder or jar, apart from a module's descriptor and those for later releases.
   */
  public static Map<String, ClassFile> classesIn(File root) throws IOException {
    Map<String, ClassFile> classes = new LinkedHashMap<>();
    if (root.isFile()) {
      try (ZipFile jar = new ZipFile(root)) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (isPlainClass(entry.getName())) {
            byte[] bytes = jar.getInputStream(entry).readAllBytes();
            classes.put(nameOf(entry.getName()), new ClassFile(root, bytes));
          }
        }
      }
    }
    for (String path : FileTree.list(root, SUFFIX)) {
      if (isPlainClass(path)) {
        File file = new File(root, path);
        classes.put(nameOf(path), new ClassFile(file, Fingerprint.read(file)));
      }
    }
    return classes;
  }

  /** {@code shop/Router} of {@code shop/Router$Route$1}. */
  public static String outermost(String name) {
    int nested = name.indexOf('$', name.lastIndexOf('/') + 2);
    return nested < 0 ? name : name.substring(0, nested);
  }

  private static boolean isPlainClass(String path) {
    return path.endsWith(SUFFIX)
        && !path.startsWith("META-INF/")
        && !path.endsWith("module-info.class");
  }

  private static String nameOf(String path) {
    return path.substring(0, path.length() - SUFFIX.length());
  }
}
