package dev.threadlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.checkout.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the plugin's jar holds beside its classes. */
final class PluginJar {
  private static final String FOLDER = "dev/threadlint/gradle/";

  private PluginJar() {}

  /** The version of threadlint. */
  static String version() throws IOException {
    try (ZipFile own = open()) {
      return new String(read(own, "version.txt"), UTF_8).strip();
    }
  }

  /** The worker's jar, which is put into a folder unless it is there. */
  static File worker(Path folder) throws IOException {
    try (ZipFile own = open()) {
      ZipEntry entry = own.getEntry(FOLDER + "worker.jar");
      Path jar = folder.resolve("worker-" + Long.toHexString(entry.getCrc()) + ".jar");
      if (jar.toFile().length() != entry.getSize()) {
        Files.createDirectories(folder);
        AtomicFile.write(jar, read(own, "worker.jar"));
      }
      return jar.toFile();
    }
  }

  private static byte[] read(ZipFile jar, String name) throws IOException {
    return jar.getInputStream(jar.getEntry(FOLDER + name)).readAllBytes();
  }

  /** Not through a resource's URL, which would keep a replaced jar open in the daemon. */
  private static ZipFile open() throws IOException {
    try {
      return new ZipFile(
          new File(PluginJar.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
