package dev.threadlint.gate.request;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the {@code lombok.config} files that Lombok may read. */
public final class LombokConfigs {
  private LombokConfigs() {}

  /** Those in the sources' folders and in all folders above. */
  public static List<String> above(Collection<File> sources) {
    Set<File> seen = new HashSet<>();
    List<String> configs = new ArrayList<>();
    for (File source : sources) {
      File folder = source.getParentFile();
      for (; folder != null && seen.add(folder); folder = folder.getParentFile()) {
        File config = new File(folder, "lombok.config");
        if (config.isFile()) {
          configs.add(config.getPath());
        }
      }
    }
    return configs;
  }
}
