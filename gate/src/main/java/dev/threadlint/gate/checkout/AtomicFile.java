package dev.threadlint.gate.checkout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file so that a reader, or a build that is killed, sees all of it or none. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes the bytes. A file that exists keeps its permissions, and a link to it stays a link. */
  public static void write(Path file, byte[] content) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file;
    Path draft = target.resolveSibling("." + target.getFileName() + "." + System.nanoTime());
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (exists && view != null) {
        view.setPermissions(Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
