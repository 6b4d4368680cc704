package dev.threadlint.benchmarks.project;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.model.Dependency;

/**
 * A published release, written {@code group:artifact:version}.
 *
 * @param extras what its sources need and its POM leaves out, each written after a {@code +}
 */
public record Library(String group, String artifact, String version, List<Library> extras) {
  private static final Pattern COORDINATES = Pattern.compile("\\w[\\w.-]*(:\\w[\\w.-]*){2}");

  /** Reads {@code group:artifact:version[+group:artifact:version...]}. */
  public static Library parse(String text) {
    List<String> all = Splitter.on('+').trimResults().splitToList(text);
    if (!all.stream().allMatch(COORDINATES.asMatchPredicate())) {
      throw new IllegalArgumentException(
          "'" + text + "' is not group:artifact:version[+group:artifact:version...]");
    }
    List<String> parts = Splitter.on(':').splitToList(all.get(0));
    List<Library> extras = all.stream().skip(1).map(Library::parse).toList();
    return new Library(parts.get(0), parts.get(1), parts.get(2), extras);
  }

  /** The name of its files in a repository, less the extension. */
  public String name() {
    return artifact + "-" + version;
  }

  String coordinates() {
    return group + ":" + artifact + ":" + version;
  }

  Dependency asDependency() {
    Dependency dependency = new Dependency();
    dependency.setGroupId(group);
    dependency.setArtifactId(artifact);
    dependency.setVersion(version);
    return dependency;
  }

  @Override
  public String toString() {
    return extras.stream().map(extra -> "+" + extra).reduce(coordinates(), String::concat);
  }
}
