package dev.threadlint.gate.request;

import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the user's model files. */
public final class ModelFiles {
  private ModelFiles() {}

  /**
   * The absolute path of each. A relative one is tried from the module upwards, so that one entry
   * in a parent POM serves every module.
   */
  public static List<String> find(List<String> written, Path module) throws AnalysisException {
    List<String> files = new ArrayList<>();
    for (String name : written) {
      if (name != null && !name.isBlank()) {
        files.add(find(name.strip(), module));
      }
    }
    return files;
  }

  private static String find(String name, Path module) throws AnalysisException {
    for (Path folder = module; folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(name))) {
        return folder.resolve(name).normalize().toString();
      }
    }
    throw new AnalysisException(
        "The model file " + name + " is neither in " + module + " nor in a folder above it.");
  }
}
