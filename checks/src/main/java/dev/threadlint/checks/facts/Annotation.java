package dev.threadlint.checks.facts;

import java.util.List;
import java.util.Map;

/**
 * An annotation as written, without defaults.
 *
 * @param values each element as a list; enum constants and classes are given by their names
 */
public record Annotation(String type, Map<String, List<Object>> values) {
  /** The values of an element; empty if it is not given. */
  public List<Object> all(String element) {
    return values.getOrDefault(element, List.of());
  }

  /** The first value of an element as text, or {@code fallback} if it is not given. */
  public String text(String element, String fallback) {
    return all(element).isEmpty() ? fallback : all(element).get(0).toString();
  }
}
