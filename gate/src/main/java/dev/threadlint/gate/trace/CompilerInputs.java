package dev.threadlint.gate.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.files.Fingerprint;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that the compiler plugin last gave to javac, from the lists that it keeps. */
final class CompilerInputs {
  private final Path module;
  private final FilesByName files = new FilesByName();
  private long writtenAt;

  /** Reads the list of each execution below a goal's status folder, which need not exist. */
  CompilerInputs(Path status, Path module) throws IOException {
    this.module = module;
    List<Path> listed = new ArrayList<>();
    File[] executions = status.toFile().listFiles();
    for (File execution : executions == null ? new File[0] : executions) {
      File list = new File(execution, "inputFiles.lst");
      if (list.isFile()) {
        writtenAt = Math.max(writtenAt, list.lastModified());
        read(list, listed);
      }
    }
    Path former = formerModule(listed);
    for (Path file : listed) {
      files.add(former.equals(module) ? file : module.resolve(former.relativize(file)).normalize());
    }
  }

  /** The listed files of a name. They may have been deleted since. */
  List<Path> named(String name) {
    return files.named(name);
  }

  /** Whether a class is newer than the lists, which then say nothing about it. */
  boolean predate(File classFile) {
    return writtenAt < classFile.lastModified();
  }

  private void read(File list, List<Path> into) throws IOException {
    BufferedReader lines =
        new BufferedReader(new StringReader(new String(Fingerprint.read(list), UTF_8)));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      try {
        into.add(module.resolve(line).normalize());
      } catch (InvalidPathException ofAnotherSystem) {
        // Its class counts as one that is not listed.
      }
    }
  }

  /** Where the module lay when it was compiled: CI jobs hand the build folder on to others. */
  private Path formerModule(List<Path> listed) {
    for (Path file : listed) {
      if (file.startsWith(module) && file.toFile().isFile()) {
        return module;
      }
    }
    for (Path file : listed) {
      Path former = null;
      for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
        if (module.resolve(folder.relativize(file)).toFile().isFile()) {
          former = folder;
        }
      }
      if (former != null) {
        return former;
      }
    }
    return module;
  }
}
