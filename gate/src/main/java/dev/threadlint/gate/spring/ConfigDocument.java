package dev.threadlint.gate.spring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** The properties of one document of a configuration file, under Boot's relaxed names. */
final class ConfigDocument {
  /** YAML can nest a map in itself. */
  private static final int DEEPEST = 12;

  private final Map<String, String> values = new LinkedHashMap<>();

  /** The documents of a file; none if Boot could not read it either, as with a template. */
  static List<ConfigDocument> allIn(String fileName, byte[] content) {
    String text = CharMatcher.is('\uFEFF').trimLeadingFrom(new String(content, UTF_8));
    List<Object> parsed = new ArrayList<>();
    try {
      if (fileName.endsWith(".xml")) {
        Properties properties = new Properties();
        properties.loadFromXML(new ByteArrayInputStream(content));
        parsed.add(properties);
      } else if (fileName.endsWith(".properties")) {
        for (String part : text.split("(?m)^[#!]---[ \\t]*$", -1)) {
          Properties properties = new Properties();
          properties.load(new StringReader(part));
          parsed.add(properties);
        }
      } else {
        new Yaml(new SafeConstructor(new LoaderOptions())).loadAll(text).forEach(parsed::add);
      }
    } catch (IOException | IllegalArgumentException | YAMLException unreadable) {
      return List.of();
    }
    List<ConfigDocument> documents = new ArrayList<>();
    for (Object each : parsed) {
      ConfigDocument document = new ConfigDocument();
      document.add("", each, 0);
      documents.add(document);
    }
    return documents;
  }

  private void add(String name, @Nullable Object value, int depth) {
    if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : depth < DEEPEST ? map.entrySet() : Map.of().entrySet()) {
        add(name + "." + entry.getKey(), entry.getValue(), depth + 1);
      }
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size() && depth < DEEPEST; i++) {
        add(name + "." + i, list.get(i), depth + 1);
      }
    } else if (value != null) {
      values.put(relaxed(name), value.toString().strip());
    }
  }

  /** Letter case, dashes and underscores do not count, and brackets part names as dots do. */
  private static String relaxed(String name) {
    String dotted = CharMatcher.anyOf(".[]").trimAndCollapseFrom(name, '.');
    return CharMatcher.anyOf("-_").removeFrom(dotted).toLowerCase(Locale.ROOT);
  }

  @Nullable String value(String name) {
    return values.get(relaxed(name));
  }

  /** The value of a name, and those of all names below it. */
  List<String> valuesFrom(String name) {
    List<String> found = new ArrayList<>();
    for (Map.Entry<String, String> each : values.entrySet()) {
      if ((each.getKey() + ".").startsWith(relaxed(name) + ".")) {
        found.add(each.getValue());
      }
    }
    return found;
  }

  /** Whether it holds only under some profile or on some platform. */
  boolean isConditional() {
    return !valuesFrom("spring.config.activate").isEmpty();
  }
}
