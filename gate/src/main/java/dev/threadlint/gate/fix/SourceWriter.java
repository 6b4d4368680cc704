package dev.threadlint.gate.fix;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Writes into a source file itself, so that its owner, group, mode, access lists and links all
 * stay. Until the new text is on the disk, a copy of the old one lies beside the file.
 */
final class SourceWriter {
  private SourceWriter() {}

  /** Where the old text is, if a write was cut short. */
  static Path backupOf(Path file) {
    return file.resolveSibling(file.getFileName() + ".before-fix");
  }

  /** Replaces the content, unless someone else has changed it. */
  static void replace(Path file, byte[] old, byte[] content) throws IOException {
    if (!Arrays.equals(Files.readAllBytes(file), old)) {
      throw new IOException(file + " was edited while fix ran, and is left as it is now");
    }
    Path backup = Files.copy(file, backupOf(file), COPY_ATTRIBUTES);
    try (FileChannel copy = FileChannel.open(backup, WRITE)) {
      copy.force(true);
    }
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
        channel.write(rest);
      }
      channel.truncate(content.length).force(true);
    } catch (IOException e) {
      throw new IOException("Could not write " + file + "; its old text is in " + backup, e);
    }
    Files.delete(backup);
  }
}
