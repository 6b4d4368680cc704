package dev.threadlint.gate.trace;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Source files, to be looked up by the name that a class gives for its source. */
final class FilesByName {
  private final Map<String, List<Path>> files = new HashMap<>();

  /** The Java files of a module, apart from those of hidden folders and of modules inside it. */
  static FilesByName below(Path module, Collection<Path> leftOut) {
    FilesByName found = new FilesByName();
    found.collect(module.toFile(), leftOut);
    return found;
  }

  void add(Path file) {
    String name = file.toFile().getName();
    List<Path> namesakes = files.get(name);
    if (namesakes == null) {
      namesakes = new ArrayList<>(1);
      files.put(name, namesakes);
    }
    namesakes.add(file);
  }

  List<Path> named(String name) {
    return files.getOrDefault(name, List.of());
  }

  private void collect(File folder, Collection<Path> leftOut) {
    File[] children = leftOut.contains(folder.toPath()) ? null : folder.listFiles();
    for (File child : children == null ? new File[0] : children) {
      String name = child.getName();
      if (name.endsWith(".java") && child.isFile()) {
        add(child.toPath());
      } else if (!name.startsWith(".")
          && !name.equals("node_modules")
          && Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)
          && !new File(child, "pom.xml").exists()) {
        collect(child, leftOut);
      }
    }
  }
}
