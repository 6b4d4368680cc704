package dev.threadlint.checks.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The entries of the built-in model files and of the user's own. A built-in line is parsed when its
 * type or role is first asked for.
 */
public final class Models {
  private final Map<String, List<ModelLine>> byKey = new HashMap<>(4096);
  private final List<ModelLine> lines = new ArrayList<>();

  /** Read once for all modules, when first needed. */
  private static final class BuiltIn {
    static final Models MODELS = new Models();

    static {
      // To ask the class loader for each file would search all the JDK's modules each time.
      URL index = Objects.requireNonNull(Models.class.getResource("index"));
      for (String name : resource(index, "index").lines().toList()) {
        MODELS.add(ModelParser.parse(name, resource(index, name)));
      }
    }
  }

  private Models() {}

  /**
   * Reads the built-in models and the given UTF-8 files.
   *
   * @throws ModelException if a file is missing or malformed
   */
  public static Models load(List<Path> userFiles) {
    if (userFiles.isEmpty()) {
      return BuiltIn.MODELS;
    }
    Models models = new Models();
    models.add(BuiltIn.MODELS.lines);
    for (Path file : userFiles) {
      try {
        List<ModelLine> own = ModelParser.parse(file.toString(), Files.readString(file));
        // A mistake is told at once, whatever type it is about.
        own.forEach(ModelLine::entries);
        models.add(own);
      } catch (IOException e) {
        throw new ModelException(file + ": cannot read this model file as UTF-8 text: " + e, e);
      }
    }
    return models;
  }

  /** The entries that name exactly this type. */
  public List<Entry> naming(String type) {
    List<ModelLine> candidates = byKey.get(ModelLine.key(type));
    if (candidates == null) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    for (ModelLine line : candidates) {
      if (line.entries().get(0).type().equals(type)) {
        entries.addAll(line.entries());
      }
    }
    return entries;
  }

  /** The entries under a role's headings. */
  public List<Entry> entries(Role role) {
    List<Entry> entries = new ArrayList<>();
    for (ModelLine line : lines) {
      if (line.role() == role) {
        entries.addAll(line.entries());
      }
    }
    return entries;
  }

  /** Every entry. This parses all lines, so it is not for an analysis. */
  public List<Entry> entries() {
    return lines.stream().flatMap(line -> line.entries().stream()).toList();
  }

  private void add(List<ModelLine> more) {
    lines.addAll(more);
    for (ModelLine line : more) {
      byKey.computeIfAbsent(line.key(), key -> new ArrayList<>(2)).add(line);
    }
  }

  private static String resource(URL neighbour, String name) {
    try (InputStream in = new URL(neighbour, name).openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
