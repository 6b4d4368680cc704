package dev.threadlint.cli;

import java.io.File;
import java.nio.file.Path;

/** Where the class archive and the audits of jars are kept, which serve every project. */
final class UserCache {
  private UserCache() {}

  /** It need not exist, nor be writable. */
  static Path folder() {
    String chosen = System.getenv("XDG_CACHE_HOME");
    if (chosen != null && new File(chosen).isAbsolute()) {
      return Path.of(chosen, "threadlint");
    }
    // The JVM gives a user who has no entry in /etc/passwd the home "?".
    String home = System.getProperty("user.home");
    return Path.of(new File(home).isAbsolute() ? home : "/dev/null", ".cache", "threadlint");
  }
}
