package dev.threadlint.gate.cache;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Request;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The fingerprints of all that surrounds a module's own code.
 *
 * @param tool of threadlint's own jars, which decide the cache's format
 * @param surroundings of the tool, the configuration, the models, the JDK and the dependencies
 */
public record Keys(long tool, long surroundings) {

  /**
   * Reads the surroundings.
   *
   * @param known the fingerprints of the jars and class folders that this build has read before.
   *     The modules of a reactor would else each read all of their upstream modules
   */
  public static Keys of(Request request, List<File> tool, Jdk jdk, Map<String, Long> known)
      throws IOException {
    Fingerprint key = new Fingerprint();
    for (File jar : tool) {
      key.add(classes(jar, known));
    }
    long toolKey = key.value();
    key.addStamp(jdk.image());
    key.addStamp(jdk.forWorker().image());
    key.add(request.levels() + " " + request.options() + " " + request.excludes());
    Compilation compilation = request.compilation();
    key.add(compilation.options() + " " + compilation.encoding() + " " + compilation.release());
    key.add(compilation.acceptsByteOrderMark() ? 1 : 0);
    key.add(compilation.lombok() == null ? 0 : classes(new File(compilation.lombok()), known));
    for (List<String> files : List.of(request.models(), compilation.lombokConfigs())) {
      for (String file : files) {
        key.addContent(new File(file));
      }
    }
    for (String entry : request.classPath()) {
      key.add(classes(new File(entry), known));
    }
    return new Keys(toolKey, key.value());
  }

  private static long classes(File entry, Map<String, Long> known) throws IOException {
    // A build may write a jar again after it was read.
    String name = entry.isFile() ? entry + " " + entry.lastModified() : entry.getPath();
    Long value = known.get(name);
    if (value == null) {
      Fingerprint classes = new Fingerprint();
      classes.addClasses(entry);
      value = classes.value();
      known.put(name, value);
    }
    return value;
  }
}
