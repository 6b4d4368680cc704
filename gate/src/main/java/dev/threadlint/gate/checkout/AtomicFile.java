package dev.threadlint.gate.checkout;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** Replaces a file so that a reader, or a build that is killed, sees all of it or none. */
public final class AtomicFile {
  private AtomicFile() {}

  /**
   * Writes the bytes. A file that exists keeps its owner, group and permissions, and a link to it
   * stays a link.
   */
  public static void write(Path file, byte[] content) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file;
    Path draft = target.resolveSibling("." + target.getFileName() + "." + System.nanoTime());
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (exists && view != null) {
        copyAccess(Files.readAttributes(target, PosixFileAttributes.class), view);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAccess(PosixFileAttributes old, PosixFileAttributeView draft)
      throws IOException {
    draft.setPermissions(old.permissions());
    try {
      draft.setGroup(old.group());
      draft.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // Only root may give a file away. Anyone else owns what they replace, as with git.
    }
  }
}
