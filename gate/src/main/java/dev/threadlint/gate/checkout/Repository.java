package dev.threadlint.gate.checkout;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The working tree from whose root all reports count their paths. */
public final class Repository {
  private final Path root;
  private final UnaryOperator<Path> known;

  private Repository(Path root, UnaryOperator<Path> known) {
    this.root = root;
    this.known = known;
  }

  /** The git working tree that holds a folder, or else that folder. */
  public static Repository around(Path folder) {
    for (Path each = real(folder); each != null; each = each.getParent()) {
      // In a linked working tree or a submodule, .git is a file.
      if (Files.exists(each.resolve(".git"))) {
        return new Repository(each, UnaryOperator.identity());
      }
    }
    return new Repository(real(folder), UnaryOperator.identity());
  }

  /** This working tree, in which a file that was copied out of a jar goes by its place there. */
  public Repository naming(UnaryOperator<Path> copies) {
    return new Repository(root, copies);
  }

  /** The top folder, with symbolic links resolved. */
  public Path root() {
    return root;
  }

  /** A file's path from the root, with forward slashes. */
  public String pathOf(Path file) {
    return between(root, real(known.apply(file)));
  }

  /** The way from a folder to a path that {@link #pathOf} gave. */
  public String seenFrom(Path folder, String path) {
    return between(real(folder), root.resolve(path).normalize());
  }

  private static String between(Path folder, Path file) {
    boolean sameDrive = Objects.equals(folder.getRoot(), file.getRoot());
    return (sameDrive ? folder.relativize(file) : file).toString().replace(File.separatorChar, '/');
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path.toAbsolutePath().normalize();
    }
  }
}
