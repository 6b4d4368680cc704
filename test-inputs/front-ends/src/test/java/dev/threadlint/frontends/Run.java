package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command that has ended, and all that it printed. */
record Run(List<String> command, int status, String log) {
  static Run of(List<String> command, Path folder, Map<String, String> environment)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.matches("GITHUB_.*|CI_.*"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(command, process.waitFor(), log);
  }

  Run endedWith(int expected) {
    assertWithMessage("%s\n%s", command, log).that(status).isEqualTo(expected);
    return this;
  }

  /** What became of a Gradle task: RAN, FAILED, UP-TO-DATE and so on, or ABSENT. */
  String task(String path) {
    Matcher line = Pattern.compile("(?m)^> Task " + path + "(?: (\\S+))?$").matcher(log);
    String result = "ABSENT";
    while (line.find()) {
      result = line.group(1) != null ? line.group(1) : result.equals("ABSENT") ? "RAN" : result;
    }
    return result;
  }
}
