package dev.threadlint.gate.cache;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The fingerprints that cached results are kept under.
 *
 * @param tool of threadlint's own jars, which decide the cache's format
 * @param setup of the tool, the configuration, the models, the JDK and the names of the
 *     dependencies. While it holds, the results of single files may be reused
 * @param surroundings of the setup and of what is in the dependencies
 */
public record Keys(long tool, long setup, long surroundings) {

  /**
   * Fingerprints all that surrounds a module's code.
   *
   * @param finishedFolders the fingerprints of class folders that this build has read before. The
   *     modules of a reactor would else each read all of their upstream modules
   */
  public static Keys of(
      Request request, List<File> tool, Jdk jdk, Map<String, Long> finishedFolders)
      throws IOException {
    Fingerprint key = new Fingerprint();
    for (File jar : tool) {
      key.addStamp(jar);
    }
    long toolKey = key.value();
    key.addStamp(jdk.image());
    key.addStamp(jdk.forWorker().image());
    key.add(request.levels() + " " + request.options() + " " + request.everyFile());
    Compilation compilation = request.compilation();
    key.add(compilation.options() + " " + compilation.encoding() + " " + compilation.lombok());
    for (List<String> files : List.of(request.models(), compilation.lombokConfigs())) {
      for (String file : files) {
        key.addContent(new File(file));
      }
    }
    key.add(request.classPath().toString());
    long setup = key.value();
    for (String entry : request.classPath()) {
      File file = new File(entry);
      if (file.isDirectory()) {
        key.add(classes(file, finishedFolders));
      } else {
        key.addStamp(file);
      }
    }
    return new Keys(toolKey, setup, key.value());
  }

  /** The fingerprint of the surroundings together with the module's sources and classes. */
  public long ofModule(Request request) throws IOException {
    Fingerprint key = new Fingerprint();
    key.add(surroundings);
    key.add(request.generated());
    for (SourceFile source : request.sources()) {
      key.add(source.path());
      key.add(source.fingerprint());
      key.add(source.reported() ? 1 : 0);
    }
    key.addClasses(new File(request.classes()));
    return key.value();
  }

  private static long classes(File folder, Map<String, Long> known) throws IOException {
    Long value = known.get(folder.getPath());
    if (value == null) {
      Fingerprint classes = new Fingerprint();
      classes.addClasses(folder);
      value = classes.value();
      known.put(folder.getPath(), value);
    }
    return value;
  }
}
