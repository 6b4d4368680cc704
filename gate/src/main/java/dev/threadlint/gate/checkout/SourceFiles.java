package dev.threadlint.gate.checkout;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The source files that one module's findings point into. Each is read once. Not thread-safe. */
public final class SourceFiles {
  private final Repository repository;
  private final Charset encoding;
  private final List<Path> roots;
  private final Map<String, SourceText> byFile = new HashMap<>();
  private final Map<String, Optional<SourceText>> bySource = new HashMap<>();

  /**
   * Reads nothing yet.
   *
   * @param roots where call chains may lead: the module's own source roots, then its siblings'
   */
  public SourceFiles(Repository repository, Charset encoding, List<Path> roots) {
    this.repository = repository;
    this.encoding = encoding;
    this.roots = roots;
  }

  /** The file at an absolute path. A class file that stands in for its source has no text. */
  public SourceText at(String file) throws IOException {
    SourceText text = byFile.get(file);
    if (text == null) {
      Path path = Path.of(file);
      text =
          decode(
              repository.pathOf(path),
              file.endsWith(".class") ? new byte[0] : Files.readAllBytes(path));
      byFile.put(file, text);
    }
    return text;
  }

  /** The path from the repository's root of the file at an absolute path. */
  public String pathOf(String file) {
    return repository.pathOf(Path.of(file));
  }

  /** The file at a path from the repository's root. */
  public SourceText inRepository(String path) throws IOException {
    return at(repository.root().resolve(path).toString());
  }

  /** Some version of the file at a path from the repository's root. */
  public SourceText decode(String path, byte[] content) {
    return new SourceText(path, new String(content, encoding));
  }

  /** The file such as {@code shop/Router.java} below the first root that has it. */
  public Optional<SourceText> find(String source) throws IOException {
    Optional<SourceText> found = bySource.get(source);
    if (found == null) {
      found = search(source);
      bySource.put(source, found);
    }
    return found;
  }

  private Optional<SourceText> search(String source) throws IOException {
    for (Path root : roots) {
      File file = new File(root.toFile(), source);
      if (file.isFile()) {
        return Optional.of(at(file.getPath()));
      }
    }
    return Optional.empty();
  }
}
