package dev.threadlint.gate.verdict;

import dev.threadlint.gate.request.Scope;
import java.io.Serializable;
import java.util.Locale;

/**
 * One source set of one module.
 *
 * @param pom the path of the module's POM or build script from the repository's root
 * @param sourceSet {@code main}, {@code test}, or the name of a further one
 */
public record Part(String groupId, String artifactId, Scope scope, String pom, String sourceSet)
    implements Serializable {
  private static final String JAR = "(jar)";

  /** The main or the test sources. */
  public Part(String groupId, String artifactId, Scope scope, String pom) {
    this(groupId, artifactId, scope, pom, scope.name().toLowerCase(Locale.ROOT));
  }

  /** A jar that the module of a POM or build script depends on. */
  public static Part ofJar(String coordinates, String pom) {
    return new Part(JAR, coordinates, Scope.MAIN, pom);
  }

  /** Whether it is a dependency, and no part of the build. */
  public boolean isJar() {
    return groupId.equals(JAR);
  }

  /** The name that users read. */
  public String name() {
    if (isFurther()) {
      return artifactId + " (" + sourceSet + ")";
    }
    return scope == Scope.TEST ? artifactId + " (tests)" : artifactId;
  }

  /** Sorts by folder, so that nothing depends on the order in which modules finish. */
  public String sortKey() {
    return pom + " " + id();
  }

  /** A name that no other part of a build has. */
  public String id() {
    return groupId + ":" + artifactId + ":" + (isFurther() ? sourceSet : scope.name());
  }

  private boolean isFurther() {
    return !sourceSet.equalsIgnoreCase(scope.name());
  }
}
