package dev.threadlint.benchmarks.tool;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.threadlint.benchmarks.project.Project;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One finding of any tool.
 *
 * @param file the path from the source root
 * @param level as SARIF names it: error, warning or note
 * @param otherLines those of the further faults that threadlint lists under one cause
 */
public record Alert(
    String file, int line, String rule, String level, String message, List<Integer> otherLines) {
  public static final Comparator<Alert> ORDER =
      Comparator.comparing(Alert::file)
          .thenComparingInt(Alert::line)
          .thenComparing(Alert::rule)
          .thenComparing(Alert::message);

  /** Reads the lines that match a pattern whose groups are file, line, rule and message. */
  static List<Alert> inText(Pattern form, String text) {
    return form.matcher(text)
        .results()
        .map(
            m ->
                at(
                    m.group(1),
                    Integer.parseInt(m.group(2)),
                    m.group(3),
                    "warning",
                    m.group(4),
                    List.of()))
        .toList();
  }

  static List<Alert> inSarif(Path report) throws IOException {
    JsonObject log = JsonParser.parseString(Files.readString(report)).getAsJsonObject();
    List<Alert> alerts = new ArrayList<>();
    for (JsonElement element : first(log, "runs").getAsJsonArray("results")) {
      JsonObject result = element.getAsJsonObject();
      JsonObject place = first(result, "locations").getAsJsonObject("physicalLocation");
      JsonObject region = place.getAsJsonObject("region");
      alerts.add(
          at(
              URI.create(place.getAsJsonObject("artifactLocation").get("uri").getAsString())
                  .getPath(),
              region == null ? 0 : region.get("startLine").getAsInt(),
              result.get("ruleId").getAsString(),
              result.has("level") ? result.get("level").getAsString() : "warning",
              result.getAsJsonObject("message").get("text").getAsString(),
              otherLines(result)));
    }
    return alerts;
  }

  /** Of threadlint's related locations, only the faults have columns. */
  private static List<Integer> otherLines(JsonObject result) {
    if (!result.has("relatedLocations")) {
      return List.of();
    }
    return result.getAsJsonArray("relatedLocations").asList().stream()
        .map(
            each ->
                each.getAsJsonObject()
                    .getAsJsonObject("physicalLocation")
                    .getAsJsonObject("region"))
        .filter(region -> region != null && region.has("startColumn"))
        .map(region -> region.get("startLine").getAsInt())
        .toList();
  }

  private static JsonObject first(JsonObject parent, String array) {
    return parent.getAsJsonArray(array).get(0).getAsJsonObject();
  }

  private static Alert at(
      String path, int line, String rule, String level, String message, List<Integer> otherLines) {
    String file = path.replaceFirst(".*" + Project.SOURCES + "/", "");
    return new Alert(file, line, rule, level, message.lines().findFirst().orElse(""), otherLines);
  }

  /** Whether it is only suspected. */
  public boolean isNote() {
    return level.equals("note");
  }

  @Override
  public String toString() {
    String others = otherLines.isEmpty() ? "" : " Also " + otherLines;
    return file + ":" + line + (isNote() ? ": note [" : ": [") + rule + "] " + message + others;
  }
}
