package dev.threadlint.gate.audit;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.Globs;
import dev.threadlint.gate.request.ModelFiles;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * All that the analysis of an audit depends on. Paths are absolute.
 *
 * @param audited the jars whose monitors are wanted
 * @param classPath those and all further jars, in order
 * @param release chooses among the versions of a class in a multi-release jar
 * @param cache the folder for the results of single jars, which all projects share
 * @param key the fingerprint of threadlint, the models, the JDK and the release
 */
public record AuditRequest(
    List<String> classes,
    List<String> audited,
    List<String> classPath,
    int release,
    List<String> models,
    String cache,
    long key) {
  private static final int FIRST_THAT_PINS = 21;
  private static final int LAST_THAT_PINS = 23;

  /**
   * The request for a target. Jars are read as a JDK whose monitors pin would read them.
   *
   * @param tool threadlint's jars
   * @param archives a folder that outlives the build
   */
  public static AuditRequest of(
      AuditTarget target,
      List<String> excludes,
      List<String> models,
      List<File> tool,
      Path archives)
      throws IOException, AnalysisException {
    List<String> patterns = new ArrayList<>(excludes);
    patterns.removeIf(pattern -> pattern == null || !pattern.strip().endsWith(".jar"));
    Globs excluded = new Globs(patterns);
    Set<String> audited = new LinkedHashSet<>();
    Set<String> classPath = new LinkedHashSet<>();
    for (Library library : target.libraries()) {
      classPath.add(library.file().getPath());
      if (!excluded.match(library.file().getName())) {
        audited.add(library.file().getPath());
      }
    }
    target.classPath().forEach(entry -> classPath.add(entry.toString()));

    int release = Math.min(Math.max(target.jdk().feature(), FIRST_THAT_PINS), LAST_THAT_PINS);
    List<String> modelFiles = ModelFiles.find(models, target.module());
    Fingerprint key = new Fingerprint();
    for (File jar : tool) {
      key.addClasses(jar);
    }
    for (String file : modelFiles) {
      key.add(Fingerprint.read(new File(file)));
    }
    key.addStamp(target.jdk().forWorker().image());
    key.add(release);
    return new AuditRequest(
        target.classes().stream().map(Path::toString).toList(),
        List.copyOf(audited),
        List.copyOf(classPath),
        release,
        modelFiles,
        archives.resolve("audit").toString(),
        key.value());
  }
}
