package dev.threadlint.gate.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An installed JDK.
 *
 * @param feature its version: 8, 17, 25
 */
public record Jdk(Path home, int feature) {
  private static final int OLDEST_FOR_WORKER = 17;

  /** The JDK that runs this code. */
  public static Jdk current() {
    return new Jdk(Path.of(System.getProperty("java.home")), Runtime.version().feature());
  }

  /** The JDK that a {@code bin/javac} belongs to. */
  public static Jdk of(Path javac) throws AnalysisException {
    try {
      // A POM names the program without the suffix that it has on Windows.
      Path program = Files.exists(javac) ? javac : Path.of(javac + ".exe");
      Path home = program.toRealPath().resolve("../..").normalize();
      if (Files.exists(home.resolve("jre/lib/rt.jar"))) {
        return new Jdk(home, 8);
      }
      Matcher version =
          Pattern.compile("JAVA_VERSION=\"(\\d+)")
              .matcher(Files.readString(home.resolve("release"), ISO_8859_1));
      if (!version.find()) {
        throw new IOException("its 'release' file has no JAVA_VERSION");
      }
      return new Jdk(home, Integer.parseInt(version.group(1)));
    } catch (IOException e) {
      throw new AnalysisException("Cannot tell which JDK " + javac + " belongs to: " + e, e);
    }
  }

  // Written out: a record's own take Maven's JVM 40 ms to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Jdk that && home.equals(that.home);
  }

  @Override
  public int hashCode() {
    return home.hashCode();
  }

  /** The JDK that runs the worker for a project that compiles with this one. */
  public Jdk forWorker() {
    return feature >= OLDEST_FOR_WORKER ? this : current();
  }

  /** The file that holds this JDK's classes, and so changes with every update. */
  public File image() {
    return home.resolve(feature > 8 ? "lib/modules" : "jre/lib/rt.jar").toFile();
  }
}
