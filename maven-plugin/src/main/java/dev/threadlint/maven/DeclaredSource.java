package dev.threadlint.maven;

import dev.threadlint.gate.request.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * A Java {@code <source>} of a Maven 4 project. It is read by reflection, as this plugin is built
 * for Maven 3.
 *
 * @param module the Java module, whose classes get a folder of their own
 * @param release its {@code targetVersion}; 0 if it has none
 */
record DeclaredSource(
    Path directory,
    @Nullable String module,
    int release,
    List<String> includes,
    List<String> excludes) {

  /** The enabled Java sources of a scope; none under Maven 3. */
  @SuppressWarnings("unchecked") // The patterns are lists of strings.
  static List<DeclaredSource> of(MavenProject project, Scope scope) {
    List<DeclaredSource> sources = new ArrayList<>();
    try {
      for (Object root : (Collection<?>) get(project, "getSourceRoots")) {
        if (get(root, "enabled").equals(true)
            && id(get(root, "language")).equals("java")
            && id(get(root, "scope")).equals(scope == Scope.MAIN ? "main" : "test")) {
          Object module = ((Optional<?>) get(root, "module")).orElse(null);
          Object version = ((Optional<?>) get(root, "targetVersion")).orElse(null);
          sources.add(
              new DeclaredSource(
                  (Path) get(root, "directory"),
                  (String) module,
                  version == null
                      ? 0
                      : Integer.parseInt(version.toString().replaceFirst("^1\\.", "")),
                  (List<String>) get(root, "includes"),
                  (List<String>) get(root, "excludes")));
        }
      }
    } catch (NoSuchMethodException underMaven3) {
      return List.of();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read the project's <sources>", e);
    }
    return sources;
  }

  /** The implementations of these are not public. */
  private static Object id(Object constant) throws ReflectiveOperationException {
    ClassLoader maven = constant.getClass().getClassLoader();
    return maven.loadClass("org.apache.maven.api.ExtensibleEnum").getMethod("id").invoke(constant);
  }

  private static Object get(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }
}
