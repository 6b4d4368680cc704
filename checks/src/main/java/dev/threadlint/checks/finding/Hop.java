package dev.threadlint.checks.finding;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One call of a chain.
 *
 * @param method the method that is called, as {@code PaymentGateway.post}
 * @param source its source file below a source root, as {@code shop/PaymentGateway.java}; null
 *     where the chain ends in a method known from a model, or the class file does not say
 * @param line the line of that file on which the chain goes on; 0 if unknown
 */
public record Hop(String method, @Nullable String source, int line) {
  /** A chain on one line, as {@code Gateway.post (Gateway.java:18) -> HttpClient.send}. */
  public static String describe(List<Hop> chain) {
    return chain.stream().map(Hop::describe).collect(Collectors.joining(" -> "));
  }

  private String describe() {
    if (source == null) {
      return method;
    }
    String file = source.substring(source.lastIndexOf('/') + 1);
    return method + " (" + file + (line > 0 ? ":" + line : "") + ")";
  }
}
