package dev.threadlint.maven;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Another plugin's configuration, read as Maven would hand it to that plugin. */
final class Configuration {
  private final @Nullable Xpp3Dom element;
  private final ExpressionEvaluator values;

  Configuration(@Nullable Object element, ExpressionEvaluator values) {
    this.element = (Xpp3Dom) element;
    this.values = values;
  }

  /** The configurations with which a plugin runs a goal in the build. */
  static List<Configuration> ofExecutions(
      @Nullable Plugin plugin, String goal, ExpressionEvaluator values) {
    List<Configuration> found = new ArrayList<>();
    if (plugin != null) {
      for (PluginExecution each : plugin.getExecutions()) {
        if (each.getGoals().contains(goal) && !"none".equals(each.getPhase())) {
          found.add(new Configuration(each.getConfiguration(), values));
        }
      }
    }
    return found;
  }

  boolean has(String name) {
    return child(name).element != null;
  }

  Configuration child(String name) {
    return new Configuration(element == null ? null : element.getChild(name), values);
  }

  List<Configuration> children() {
    List<Configuration> children = new ArrayList<>();
    for (int i = 0; element != null && i < element.getChildCount(); i++) {
      children.add(new Configuration(element.getChild(i), values));
    }
    return children;
  }

  /** An element's text; null if it is absent or empty. */
  @Nullable String text(String name) {
    return child(name).text();
  }

  /** An element's text, or else the value of the property that stands in for it. */
  @Nullable String text(String name, @Nullable String property) {
    String text = text(name);
    return text != null || property == null ? text : property(property);
  }

  boolean isOn(String name, @Nullable String property) {
    return Boolean.parseBoolean(text(name, property));
  }

  @Nullable String property(String name) {
    return evaluate("${" + name + "}");
  }

  /** The texts of an element's children, or the parts of its own between commas. */
  List<String> list(String name) {
    List<String> items = new ArrayList<>();
    for (Configuration item : child(name).children()) {
      String text = item.text();
      if (text != null) {
        items.add(text);
      }
    }
    String own = text(name);
    return items.isEmpty() && own != null ? List.of(own.split(",")) : items;
  }

  /** The texts of an element's children by their names. */
  Map<String, String> map(String name) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (Configuration entry : child(name).children()) {
      String text = entry.text();
      if (entry.element != null) {
        entries.put(entry.element.getName(), text == null ? "" : text);
      }
    }
    return entries;
  }

  private @Nullable String text() {
    return element == null || element.getValue() == null ? null : evaluate(element.getValue());
  }

  private @Nullable String evaluate(String expression) {
    try {
      Object value = values.evaluate(expression);
      return value == null || value.toString().isBlank() ? null : value.toString().strip();
    } catch (ExpressionEvaluationException e) {
      throw new IllegalArgumentException("Cannot evaluate " + expression, e);
    }
  }
}
