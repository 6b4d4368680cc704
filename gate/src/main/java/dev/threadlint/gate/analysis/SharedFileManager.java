package dev.threadlint.gate.analysis;

import com.sun.tools.javac.file.CacheFSInfo;
import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.finding.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * javac's file manager, for several threads. Two tasks may run at once, while the rules make an
 * earlier one read further class files. All that javac works out on first use is synchronized.
 */
final class SharedFileManager extends JavacFileManager {
  private final Map<List<Object>, Iterable<JavaFileObject>> platform = new HashMap<>();
  private List<Path> classPath = List.of();

  SharedFileManager() {
    super(withFileCache(), true, StandardCharsets.UTF_8);
  }

  /** Types come from these jars and folders, and never from sources that were not handed in. */
  synchronized void use(List<Path> entries) throws IOException {
    if (!entries.equals(classPath)) {
      setLocationFromPaths(StandardLocation.CLASS_PATH, entries);
      setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      // javac would else open every jar once more, in search of plug-ins.
      setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
      classPath = entries;
    }
  }

  @Override
  public synchronized Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location instanceof StandardLocation) {
      return super.list(location, packageName, kinds, recurse);
    }
    // A module of the JDK, which every task lists again and which does not change.
    List<Object> key = List.of(location, packageName, Set.copyOf(kinds), recurse);
    Iterable<JavaFileObject> files = platform.get(key);
    if (files == null) {
      files = super.list(location, packageName, kinds, recurse);
      platform.put(key, files);
    }
    return files;
  }

  @Override
  public synchronized JavaFileObject getJavaFileForInput(
      Location location, String className, JavaFileObject.Kind kind) throws IOException {
    return super.getJavaFileForInput(location, className, kind);
  }

  @Override
  public synchronized boolean hasLocation(Location location) {
    return super.hasLocation(location);
  }

  @Override
  public synchronized Iterable<Set<Location>> listLocationsForModules(Location location)
      throws IOException {
    return super.listLocationsForModules(location);
  }

  @Override
  public synchronized Location getLocationForModule(Location location, String moduleName)
      throws IOException {
    return super.getLocationForModule(location, moduleName);
  }

  @Override
  public synchronized Collection<? extends Path> getLocationAsPaths(Location location) {
    return super.getLocationAsPaths(location);
  }

  @Override
  public synchronized boolean handleOptions(Map<com.sun.tools.javac.main.Option, String> options) {
    return super.handleOptions(options);
  }

  @Override
  public synchronized boolean handleOption(com.sun.tools.javac.main.Option option, String value) {
    return super.handleOption(option, value);
  }

  private static Context withFileCache() {
    Context context = new Context();
    CacheFSInfo.preRegister(context);
    return context;
  }
}
