package dev.threadlint.frontends;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The Gradle under test. Its daemon and caches serve all tests, and are not the user's. */
final class Gradle {
  private static final Path HOME = Path.of("target/gradle-home").toAbsolutePath();

  /** Every build is a good citizen's: both caches, parallel projects, and no deprecation. */
  private static final List<String> OPTIONS =
      List.of(
          "--configuration-cache",
          "--build-cache",
          "--parallel",
          "--warning-mode=fail",
          "--console=plain",
          "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
          "-Dmaven.repo.local=" + Checkout.LOCAL_REPOSITORY);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Gradle::stop));
  }

  private Gradle() {}

  static Run run(Path folder, Map<String, String> environment, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = command();
    command.addAll(OPTIONS);
    command.addAll(arguments);
    return Run.of(command, folder, environment);
  }

  private static List<String> command() {
    return new ArrayList<>(List.of(System.getProperty("gradle"), "-g", HOME.toString()));
  }

  private static void stop() {
    List<String> command = command();
    command.add("--stop");
    try {
      Run.of(command, HOME, Map.of()).endedWith(0);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
