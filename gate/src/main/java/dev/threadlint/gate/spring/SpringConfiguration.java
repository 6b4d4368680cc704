package dev.threadlint.gate.spring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.threadlint.checks.catalog.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The configuration that Spring Boot would load from one folder or jar of the class path. */
public final class SpringConfiguration {
  private static final String VIRTUAL_THREADS = "spring.threads.virtual.enabled";
  private static final Set<String> TRUE = Set.of("true", "on", "yes", "1");
  private static final String BASE_NAME = "application";
  private static final String OF_PROFILE = BASE_NAME + "-";

  /** Of the same setting, the one in the last of these wins. */
  private static final List<String> FOLDERS = List.of("", "config/");

  private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".xml", ".properties");

  /** A placeholder can lead back to itself. */
  private static final int MOST_PLACEHOLDERS = 10;

  private final Resources resources;
  private final Set<String> loaded = new HashSet<>();
  private final List<ConfigDocument> always = new ArrayList<>();
  private final List<ConfigDocument> inProfiles = new ArrayList<>();

  private SpringConfiguration(Resources resources) {
    this.resources = resources;
  }

  /** The user's options, and those that follow from the configuration in some folders or jars. */
  public static Set<Option> withOptionsFrom(List<Path> roots, Set<Option> chosen)
      throws IOException {
    Set<Option> options = EnumSet.noneOf(Option.class);
    options.addAll(chosen);
    for (Path root : roots) {
      if (enablesVirtualThreads(root)) {
        options.add(Option.VIRTUAL_THREADS);
      }
    }
    return options;
  }

  /** Whether they are on by default, or under any profile. */
  static boolean enablesVirtualThreads(Path root) throws IOException {
    try (Resources resources = new Resources(root.toFile())) {
      return new SpringConfiguration(resources).enablesVirtualThreads();
    }
  }

  private boolean enablesVirtualThreads() throws IOException {
    List<String> files = files();
    boolean worthParsing = false;
    for (String file : files) {
      String text = new String(resources.read(file), ISO_8859_1).toLowerCase(Locale.ROOT);
      worthParsing |=
          (text.contains("threads") && text.contains("virtual"))
              || (text.contains("config") && text.contains("import"));
    }
    for (String file : worthParsing ? files : List.<String>of()) {
      load(file, file.contains(OF_PROFILE));
    }
    return worthParsing && isOnAnywhere(VIRTUAL_THREADS);
  }

  private List<String> files() {
    List<String> files = new ArrayList<>();
    for (String folder : FOLDERS) {
      Set<String> names = resources.namesIn(folder);
      for (String extension : EXTENSIONS) {
        for (String name : names) {
          if (name.equals(BASE_NAME + extension)
              || (name.startsWith(OF_PROFILE) && name.endsWith(extension))) {
            files.add(folder + name);
          }
        }
      }
    }
    return files;
  }

  /** What a document imports wins over it. */
  private void load(String file, boolean ofProfile) throws IOException {
    if (!loaded.add(file)) {
      return;
    }
    for (ConfigDocument document : ConfigDocument.allIn(file, resources.read(file))) {
      boolean conditional = ofProfile || document.isConditional();
      (conditional ? inProfiles : always).add(document);
      for (String locations : document.valuesFrom("spring.config.import")) {
        for (String location : locations.split("[,;]", -1)) {
          for (String imported : filesAt(location.strip().replaceFirst("^optional:", ""), file)) {
            load(imported, conditional);
          }
        }
      }
    }
  }

  /** None for a location outside the class path, such as {@code file:} or {@code vault:}. */
  private static List<String> filesAt(String location, String importer) {
    String path = location.replaceFirst("^classpath:/*", "");
    if (!path.matches("(\\w[\\w.-]*/?)++")) {
      return List.of();
    }
    String from = path.equals(location) ? importer.substring(0, importer.lastIndexOf('/') + 1) : "";
    List<String> files = new ArrayList<>();
    for (String extension : EXTENSIONS) {
      if (path.endsWith("/") || path.endsWith(extension)) {
        files.add(from + path + (path.endsWith("/") ? BASE_NAME + extension : ""));
      }
    }
    return files;
  }

  private boolean isOnAnywhere(String name) {
    boolean on = isOn(name, always);
    for (ConfigDocument profile : inProfiles) {
      List<ConfigDocument> active = new ArrayList<>(always);
      active.add(profile);
      on |= isOn(name, active);
    }
    return on;
  }

  /** A placeholder takes the value of the property that it names, or else its default. */
  private static boolean isOn(String name, List<ConfigDocument> active) {
    Pattern placeholder = Pattern.compile("\\$\\{([^:}]+)(?::(.*))?}");
    String value = valueOf(name, active);
    for (int i = 0; value != null && i < MOST_PLACEHOLDERS; i++) {
      Matcher reference = placeholder.matcher(value);
      if (!reference.matches()) {
        return TRUE.contains(value.strip().toLowerCase(Locale.ROOT));
      }
      String named = valueOf(reference.group(1), active);
      value = named != null ? named : reference.group(2);
    }
    return false;
  }

  private static @Nullable String valueOf(String name, List<ConfigDocument> active) {
    String last = null;
    for (ConfigDocument document : active) {
      String value = document.value(name);
      last = value != null ? value : last;
    }
    return last;
  }
}
