package dev.threadlint.gate.audit;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A jar that a project runs with.
 *
 * @param coordinates as {@code org.postgresql:postgresql:42.5.4}
 * @param broughtBy the coordinates from the project's own dependency down to the jar's parent; none
 *     if the project names the jar itself
 */
public record Library(File file, String coordinates, List<String> broughtBy) {
  /** A jar by the coordinates that Maven has left in it, or else by its file name. */
  public static Library of(File file) {
    String coordinates = file.getName();
    try (ZipFile jar = new ZipFile(file)) {
      List<Properties> poms = new ArrayList<>();
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith("META-INF/maven/")
            && entry.getName().endsWith("/pom.properties")) {
          poms.add(new Properties());
          poms.get(poms.size() - 1).load(jar.getInputStream(entry));
        }
      }
      // A jar also has those of the libraries that are shaded into it.
      for (Properties pom : poms) {
        String artifact = pom.getProperty("artifactId");
        String version = pom.getProperty("version");
        if (file.getName().startsWith(artifact + "-" + version)
            || file.getName().equals(artifact + ".jar")) {
          coordinates = pom.getProperty("groupId") + ":" + artifact + ":" + version;
        }
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      // The audit says what is wrong with it.
    }
    return new Library(file.getAbsoluteFile(), coordinates, List.of());
  }

  /** The coordinates of the dependency that the project names. */
  String declared() {
    return broughtBy.isEmpty() ? coordinates : broughtBy.get(0);
  }
}
