package dev.threadlint.gate.worker;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One worker's use of class data sharing, which spares it loading javac and the rules. If there is
 * no archive yet, the worker writes a draft as it exits, and only a finished draft gets the name
 * that others look for.
 */
final class ClassArchive {
  private static final int FILES_KEPT = 6;

  private final Path archive;
  private final boolean reads;
  private final @Nullable Path draft;

  ClassArchive(WorkerCommand command) {
    String name = "worker-" + Long.toHexString(command.identity());
    archive = command.archives().resolve(name + ".jsa");
    reads = Files.isReadable(archive);
    draft =
        !reads && canWrite(command)
            ? archive.resolveSibling(name + "." + System.nanoTime() + ".draft")
            : null;
  }

  List<String> jvmArguments() {
    if (draft != null) {
      return List.of("-XX:ArchiveClassesAtExit=" + draft, "-Xlog:cds*=off");
    }
    return reads ? List.of("-Xshare:auto", "-XX:SharedArchiveFile=" + archive) : List.of();
  }

  /** Whether the worker has work to do as it exits. */
  boolean isBeingWritten() {
    return draft != null;
  }

  /** Gives the finished draft its name, and removes the oldest files of other versions and JDKs. */
  void publish() {
    File[] files = archive.toFile().getParentFile().listFiles(File::isFile);
    if (draft != null && files != null) {
      SortedMap<Long, File> newestFirst = new TreeMap<>(Comparator.reverseOrder());
      for (File file : files) {
        newestFirst.put(file.lastModified(), file);
      }
      draft.toFile().renameTo(archive.toFile());
      newestFirst.values().stream().skip(FILES_KEPT).forEach(File::delete);
    }
  }

  /** Removes a draft that was not published. */
  void dropDraft() {
    if (draft != null) {
      draft.toFile().delete();
    }
  }

  /** Removes an archive that may be what killed its worker, so that the next build starts anew. */
  void distrust() {
    if (reads) {
      archive.toFile().delete();
    }
  }

  /** A JVM that is asked for an archive that it cannot write refuses to start or to end well. */
  private static boolean canWrite(WorkerCommand command) {
    for (String argument : command.jvmArguments()) {
      if (!argument.startsWith("-Xm") && !argument.startsWith("-Xss")) {
        return false;
      }
    }
    for (File entry : command.classPath()) {
      if (!entry.isFile()) {
        return false;
      }
    }
    Path home = command.jdk().home();
    File folder = command.archives().toFile();
    folder.mkdirs();
    return (Files.exists(home.resolve("lib/server/classes.jsa"))
            || Files.exists(home.resolve("bin/server/classes.jsa")))
        && !folder.getPath().contains(File.pathSeparator)
        && Files.isWritable(command.archives());
  }
}
