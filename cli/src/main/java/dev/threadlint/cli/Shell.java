package dev.threadlint.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * What surrounds a command.
 *
 * @param folder the working folder, absolute
 * @param jar threadlint's jar as the user wrote it
 * @param cache the folder for what serves every project
 */
record Shell(
    Path folder,
    Map<String, String> environment,
    PrintStream out,
    PrintStream err,
    String jar,
    Path cache) {

  static Shell ofProcess(String jar) {
    return new Shell(
        Path.of("").toAbsolutePath(),
        System.getenv(),
        System.out,
        System.err,
        jar,
        UserCache.folder());
  }

  /** A word as it must be typed. */
  static String quoted(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!Character.isLetterOrDigit(word.charAt(i)) && "_-+=@:,./\\".indexOf(word.charAt(i)) < 0) {
        return "'" + word.replace("'", "'\\''") + "'";
      }
    }
    return word.isEmpty() ? "''" : word;
  }

  /** How the user starts threadlint. */
  String program() {
    return "java -jar " + quoted(jar);
  }
}
