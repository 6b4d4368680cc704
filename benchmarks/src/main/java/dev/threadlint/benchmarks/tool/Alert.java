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
 */
public record Alert(String file, int line, String rule, String message) {
  public static final Comparator<Alert> ORDER =
      Comparator.comparing(Alert::file)
          .thenComparingInt(Alert::line)
          .thenComparing(Alert::rule)
          .thenComparing(Alert::message);

  /** Reads the lines that match a pattern whose groups are file, line, rule and message. */
  static List<Alert> inText(Pattern form, String text) {
    return form.matcher(text)
        .results()
        .map(m -> at(m.group(1), Integer.parseInt(m.group(2)), m.group(3), m.group(4)))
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
              result.getAsJsonObject("message").get("text").getAsString()));
    }
    return alerts;
  }

  private static JsonObject first(JsonObject parent, String array) {
    return parent.getAsJsonArray(array).get(0).getAsJsonObject();
  }

  private static Alert at(String path, int line, String rule, String message) {
    String file = path.replaceFirst(".*" + Project.SOURCES + "/", "");
    return new Alert(file, line, rule, message.lines().findFirst().orElse(""));
  }

  @Override
  public String toString() {
    return file + ":" + line + ": [" + rule + "] " + message;
  }
}
