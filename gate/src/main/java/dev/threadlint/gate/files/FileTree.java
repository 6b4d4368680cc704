package dev.threadlint.gate.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files below a folder. */
public final class FileTree {
  private FileTree() {}

  /**
   * The files whose names end in {@code suffix}, as sorted paths from {@code root} with forward
   * slashes. A root that does not exist has none.
   */
  public static List<String> list(File root, String suffix) throws IOException {
    List<String> found = new ArrayList<>();
    if (root.isDirectory()) {
      collect(root, "", suffix, found);
    }
    return found;
  }

  /** Removes a folder with all that it holds, if it exists. Links are not followed. */
  public static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private static void collect(File folder, String prefix, String suffix, List<String> found)
      throws IOException {
    String[] names = folder.list();
    if (names == null) {
      throw new IOException("cannot list " + folder);
    }
    Arrays.sort(names);
    for (String name : names) {
      File file = new File(folder, name);
      if (name.endsWith(suffix) && file.isFile()) {
        found.add(prefix + name);
      } else if (file.isDirectory()) {
        collect(file, prefix + name + "/", suffix, found);
      }
    }
  }
}
