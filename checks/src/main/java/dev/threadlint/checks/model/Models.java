package dev.threadlint.checks.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The entries of the built-in model files and of the user's own. */
public final class Models {
  private final Map<String, List<Entry>> byType = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();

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
    models.add(BuiltIn.MODELS.entries);
    for (Path file : userFiles) {
      try {
        models.add(ModelParser.parse(file.toString(), Files.readString(file)));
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
    return Collections.unmodifiableList(entries);
  }

  private void add(List<Entry> more) {
    for (Entry entry : more) {
      entries.add(entry);
      byType.computeIfAbsent(entry.type(), type -> new ArrayList<>()).add(entry);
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
