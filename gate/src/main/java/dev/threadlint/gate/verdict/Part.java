package dev.threadlint.gate.verdict;

import dev.threadlint.gate.request.Scope;
import java.io.Serializable;

/**
 * The main or the test sources of one module.
 *
 * @param pom the path of the module's POM from the repository's root
 */
public record Part(String groupId, String artifactId, Scope scope, String pom)
    implements Serializable {
  /** The name that users read. */
  public String name() {
    return scope == Scope.TEST ? artifactId + " (tests)" : artifactId;
  }

  /** Sorts by folder, so that nothing depends on the order in which modules finish. */
  public String sortKey() {
    return pom + " " + id();
  }

  /** A name that no other part of a build has. */
  public String id() {
    return groupId + ":" + artifactId + ":" + scope.name();
  }
}
