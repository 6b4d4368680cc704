package dev.threadlint.gate.spring;

import dev.threadlint.gate.files.Fingerprint;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files of a folder or jar, by paths with forward slashes. */
final class Resources implements Closeable {
  private final File root;
  private final @Nullable ZipFile jar;

  Resources(File root) throws IOException {
    this.root = root;
    this.jar = root.isFile() ? new ZipFile(root) : null;
  }

  /** The names of what lies right in a folder, which is "" or ends in a slash. */
  SortedSet<String> namesIn(String folder) {
    SortedSet<String> names = new TreeSet<>();
    if (jar == null) {
      String[] listed = new File(root, folder).list();
      Collections.addAll(names, listed == null ? new String[0] : listed);
    } else {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(folder)
            && entry.getName().indexOf('/', folder.length()) < 0) {
          names.add(entry.getName().substring(folder.length()));
        }
      }
    }
    return names;
  }

  /** A file's content; none if there is no such file. */
  byte[] read(String path) throws IOException {
    if (jar == null) {
      File file = new File(root, path);
      return file.isFile() ? Fingerprint.read(file) : new byte[0];
    }
    ZipEntry entry = jar.getEntry(path);
    return entry == null ? new byte[0] : jar.getInputStream(entry).readAllBytes();
  }

  @Override
  public void close() throws IOException {
    if (jar != null) {
      jar.close();
    }
  }
}
