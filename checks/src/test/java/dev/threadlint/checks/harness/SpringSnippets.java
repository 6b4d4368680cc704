package dev.threadlint.checks.harness;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spares snippets the imports of Spring and the servlet API. */
public final class SpringSnippets {
  private static final String IMPORTS =
      Stream.of(
              "beans.factory.annotation",
              "cache.annotation",
              "context.annotation",
              "context.event",
              "core.task",
              "jdbc.core",
              "retry.annotation",
              "scheduling.annotation",
              "scheduling.concurrent",
              "stereotype",
              "transaction.annotation",
              "transaction.support",
              "web.client",
              "web.context.request",
              "web.multipart")
          .map(name -> "import org.springframework." + name + ".*; ")
          .collect(Collectors.joining("", "", "import jakarta.servlet.http.*; "));

  private SpringSnippets() {}

  /** A module whose snippets have those imports, on their first line. */
  public static Project spring(String... snippets) {
    return Project.of(Stream.of(snippets).map(text -> IMPORTS + text).toArray(String[]::new));
  }
}
