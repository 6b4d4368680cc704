package dev.threadlint.checks.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The entries of the built-in model files and of the user's own. */
public final class Models {
  private final Map<String, List<Entry>> byType = new LinkedHashMap<>();

  private Models() {}

  /**
   * Reads the built-in models and the given UTF-8 files.
   *
   * @throws ModelException if a file is missing or malformed
   */
  public static Models load(List<Path> userFiles) {
    Models models = new Models();
    for (String name : resource("index").lines().toList()) {
      models.add(name, resource(name));
    }
    for (Path file : userFiles) {
      try {
        models.add(file.toString(), Files.readString(file));
      } catch (IOException e) {
        throw new ModelException(file + ": cannot read this model file as UTF-8 text: " + e, e);
      }
    }
    return models;
  }

  /** The entries that name exactly this type. */
  public List<Entry> naming(String type) {
    return byType.getOrDefault(type, List.of());
  }

  /** Every entry. */
  public List<Entry> entries() {
    return byType.values().stream().flatMap(List::stream).toList();
  }

  private void add(String file, String text) {
    for (Entry entry : ModelParser.parse(file, text)) {
      byType.computeIfAbsent(entry.type(), type -> new ArrayList<>()).add(entry);
    }
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Models.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
