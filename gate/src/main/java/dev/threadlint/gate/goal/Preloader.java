package dev.threadlint.gate.goal;

import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.Outcome;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads the classes that judge and report a result while the analysis is still under way. In a
 * fresh JVM, loading them takes longer than their work does.
 */
final class Preloader implements Runnable {
  private static final String GATE = "dev/threadlint/gate/";
  private static final Set<String> FOLDERS =
      Set.of(GATE + "verdict/", GATE + "console/", GATE + "report/");
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private Preloader() {}

  /** Starts in the background, unless it has before. */
  static void start() {
    if (!STARTED.getAndSet(true)) {
      Thread thread = new Thread(new Preloader(), "threadlint preloader");
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    try {
      Json.prepare(ModuleResult.class);
      Json.prepare(Outcome.class);
      var unused = UUID.nameUUIDFromBytes(new byte[0]); // As the fingerprint of a finding is made.
      linkClasses();
    } catch (IOException
        | URISyntaxException
        | ClassNotFoundException
        | LinkageError
        | RuntimeException e) {
      // What is left is loaded when it is needed, and fails there if it must.
    }
  }

  /** Runs no static initialiser, so it cannot deadlock with the thread that uses the classes. */
  private static void linkClasses() throws IOException, URISyntaxException, ClassNotFoundException {
    File own =
        new File(Preloader.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipFile jar = new ZipFile(own)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String path = entry.getName();
        if (path.endsWith(".class")
            && FOLDERS.contains(path.substring(0, path.lastIndexOf('/') + 1))) {
          String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
          var unused =
              Class.forName(name, false, Preloader.class.getClassLoader()).getDeclaredFields();
        }
      }
    }
  }
}
