package dev.threadlint.gate.sources;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Reads folders and jars alike, and copies out of a jar what others can only read as a file of its
 * own. Closing removes the copies.
 */
public final class Archives implements Closeable {
  private final Path scratch;
  private final Map<Path, ZipFile> open = new LinkedHashMap<>();
  private final Map<Path, Path> origins = new LinkedHashMap<>();
  private int copies;

  /** The copies go into a folder that need not exist, and that holds nothing else. */
  public Archives(Path scratch) {
    this.scratch = scratch;
  }

  /** The name of what lies in a jar, as {@code app.jar!/shop/Router.class}. */
  public static Path inside(Path jar, String entry) {
    return Path.of(jar + "!", entry);
  }

  /** The files of a folder or jar, as paths with forward slashes. */
  public List<String> entries(Path root) throws IOException, AnalysisException {
    if (Files.isDirectory(root)) {
      return FileTree.list(root.toFile(), "");
    }
    List<String> names = new ArrayList<>();
    for (ZipEntry entry : Collections.list(zip(root).entries())) {
      if (!entry.isDirectory()) {
        names.add(entry.getName());
      }
    }
    return names;
  }

  /** The content of one of the {@link #entries}. */
  public byte[] read(Path root, String entry) throws IOException, AnalysisException {
    if (Files.isDirectory(root)) {
      return Fingerprint.read(root.resolve(entry).toFile());
    }
    ZipFile zip = zip(root);
    try (InputStream in = zip.getInputStream(zip.getEntry(entry))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new AnalysisException(entry + " in " + root + " is damaged: " + e.getMessage(), e);
    }
  }

  /** A folder or jar with what lies below a folder such as {@code WEB-INF/classes/}. */
  Path part(Path root, String folder) throws IOException, AnalysisException {
    if (Files.isDirectory(root)) {
      return root.resolve(folder);
    }
    Path copy = newFolder().resolve("classes.jar");
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (String entry : entries(root)) {
        if (entry.startsWith(folder)) {
          out.putNextEntry(new ZipEntry(entry.substring(folder.length())));
          out.write(read(root, entry));
        }
      }
    }
    origins.put(inside(copy, ""), known(inside(root, folder)));
    return copy;
  }

  /**
   * Some of the {@link #entries} as files. A copy has the time 0, as it cannot have been edited.
   */
  List<Path> files(Path root, List<String> entries) throws IOException, AnalysisException {
    boolean copy = !entries.isEmpty() && !Files.isDirectory(root);
    Path folder = copy ? newFolder() : root;
    List<Path> files = new ArrayList<>();
    for (String entry : entries) {
      Path file = folder.resolve(entry).normalize();
      if (copy) {
        if (!file.startsWith(folder)) {
          throw new AnalysisException(root + " has an entry that leads out of it: " + entry);
        }
        Files.createDirectories(file.getParent());
        Files.write(file, read(root, entry)).toFile().setLastModified(0);
      }
      files.add(file);
    }
    if (copy) {
      origins.put(folder, inside(root, ""));
    }
    return files;
  }

  /** The name by which users know a file that may be a copy. */
  public Path known(Path file) {
    for (Map.Entry<Path, Path> origin : origins.entrySet()) {
      if (file.startsWith(origin.getKey())) {
        return origin.getValue().resolve(origin.getKey().relativize(file));
      }
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    for (ZipFile zip : open.values()) {
      zip.close();
    }
    FileTree.delete(scratch);
  }

  private Path newFolder() throws IOException {
    if (copies == 0) {
      // A run that was killed has left its copies.
      FileTree.delete(scratch);
    }
    return Files.createDirectories(scratch.resolve(String.valueOf(copies++)));
  }

  private ZipFile zip(Path jar) throws IOException, AnalysisException {
    ZipFile zip = open.get(jar);
    if (zip == null) {
      String name = jar.toString().toLowerCase(Locale.ROOT);
      if (!List.of(".jar", ".war", ".zip", ".srcjar")
          .contains(name.substring(Math.max(0, name.lastIndexOf('.'))))) {
        throw new AnalysisException(jar + " is neither a folder nor a jar, war or zip file.");
      }
      try {
        zip = new ZipFile(jar.toFile());
      } catch (ZipException e) {
        throw new AnalysisException(known(jar) + " is no jar, or is damaged: " + e.getMessage(), e);
      }
      open.put(jar, zip);
    }
    return zip;
  }
}
