package dev.threadlint.gate.audit;

import dev.threadlint.checks.facts.classfile.JarIndex;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A jar or class folder that was found to be whole.
 *
 * @param contents the fingerprint of all its bytes, so that no damage goes unseen
 */
record IndexedJar(Path path, long contents, JarIndex index) {
  private static final int BLOCK_BYTES = 1 << 18;

  /** Reads a jar, or takes its index from the cache. */
  static IndexedJar read(Path path, int release, JarCache cache)
      throws IOException, AnalysisException {
    if (!Files.exists(path)) {
      throw new AnalysisException("The jar " + path + " does not exist.");
    } else if (!Files.isDirectory(path) && !path.toString().matches("(?is).*\\.(jar|zip|war)")) {
      throw new AnalysisException(path + " is neither a jar nor a folder of classes.");
    }
    long contents = fingerprint(path);
    JarIndex index = cache.read(JarIndex.class, contents);
    if (index == null) {
      index = JarIndex.read(path, release);
      cache.write(JarIndex.class, contents, index);
    }
    return new IndexedJar(path, contents, index);
  }

  private static long fingerprint(Path path) throws IOException {
    Fingerprint contents = new Fingerprint();
    if (Files.isDirectory(path)) {
      contents.addClasses(path.toFile());
      for (String service : FileTree.list(path.resolve(JarIndex.SERVICES).toFile(), "")) {
        contents.addContent(path.resolve(JarIndex.SERVICES + service).toFile());
      }
      return contents.value();
    }
    try (InputStream in = new FileInputStream(path.toFile())) {
      for (byte[] block = in.readNBytes(BLOCK_BYTES);
          block.length > 0;
          block = in.readNBytes(BLOCK_BYTES)) {
        contents.add(block);
      }
    }
    return contents.value();
  }
}
