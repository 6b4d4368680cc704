package dev.threadlint.gate.sources;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.JavacOptions;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.LombokConfigs;
import dev.threadlint.gate.request.ModelFiles;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.Listing;
import dev.threadlint.gate.spring.SpringConfiguration;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Classes that come with no build: folders or jars, and whatever the user has of their sources and
 * class path. Paths are absolute.
 */
public final class Prebuilt {
  private static final int BASE = 0;

  private final List<ClassInput> inputs = new ArrayList<>();
  private final SortedSet<Integer> releases = new TreeSet<>(Set.of(BASE));
  private final Set<String> classPath = new LinkedHashSet<>();
  private final SourceInputs sources;
  private final Charset encoding;
  private final Archives archives;

  /**
   * Looks into the folders and jars.
   *
   * @param sourceInputs folders, jars and single files; there may be none
   */
  public Prebuilt(
      List<Path> classes,
      List<Path> sourceInputs,
      List<Path> dependencies,
      Charset encoding,
      Archives archives)
      throws IOException, AnalysisException {
    if (!sourceInputs.isEmpty() && ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new AnalysisException(
          "Reading sources takes a JDK, and the Java in %s has no compiler. Use a JDK, or name no sources."
              .formatted(Jdk.current().home()));
    }
    this.encoding = encoding;
    this.archives = archives;
    List<String> names = new ArrayList<>();
    for (Path given : classes) {
      ClassInput input = ClassInput.of(given, archives);
      inputs.add(input);
      releases.addAll(input.laterReleases().keySet());
      for (ClassInput.Layer layer : input.layersOn(releases.last())) {
        names.addAll(layer.names());
      }
    }
    List<Path> libraries = libraries();
    libraries.addAll(dependencies);
    for (Path library : libraries) {
      classPath.add(library.toString());
    }
    sources = new SourceInputs(names, encoding);
    for (Path given : sourceInputs) {
      sources.add(given, archives);
    }
  }

  /** The folders or jars at whose top the packages of the classes begin. */
  public List<Path> classRoots() {
    List<Path> roots = new ArrayList<>();
    for (ClassInput input : inputs) {
      roots.add(input.base().root());
    }
    return roots;
  }

  /** The jars that come with the classes: inside theirs, or named by its manifest. */
  public List<Path> libraries() {
    List<Path> libraries = new ArrayList<>();
    for (ClassInput input : inputs) {
      libraries.addAll(input.libraries());
    }
    return libraries;
  }

  /** The folders in which the packages of the sources begin. */
  public List<Path> sourceRoots() {
    return sources.roots();
  }

  /** The requests: one for the base classes, and one for each later release that has its own. */
  public List<Request> requests(Preferences preferences, Path module)
      throws IOException, AnalysisException {
    List<Path> bases = new ArrayList<>(preferences.excludeBases());
    bases.addAll(sources.roots());
    ExcludedPaths excluded = new ExcludedPaths(preferences.excludes(), bases);
    Settings settings = preferences.settings();
    Set<Option> options = SpringConfiguration.withOptionsFrom(classRoots(), settings.options());
    List<Request> requests = new ArrayList<>();
    for (int release : releases) {
      List<String> roots = new ArrayList<>();
      for (ClassInput input : inputs) {
        for (ClassInput.Layer layer : input.layersOn(release)) {
          roots.add(layer.root().toString());
        }
      }
      List<SourceFile> files = new ArrayList<>();
      for (Path file : sourcesOn(release)) {
        files.add(
            new SourceFile(file.toString(), excluded.test(file) ? LeftOut.Reason.EXCLUDED : null));
      }
      requests.add(
          new Request(
              files,
              roots,
              List.copyOf(classPath),
              compilation(release, files),
              0,
              preferences.cache().resolve("release-" + release).toString(),
              ModelFiles.find(preferences.models(), module),
              preferences.excludes(),
              settings.levels(),
              options,
              settings.today().toString(),
              /* ofBuild= */ false));
    }
    return requests;
  }

  /** What of the user's input no request covers. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (ClassInput input : inputs.size() > 1 ? inputs : List.<ClassInput>of()) {
      List<String> hidden = new ArrayList<>();
      for (String name : input.base().names()) {
        if (!seen.add(name)) {
          hidden.add(name.replace('/', '.'));
        }
      }
      if (!hidden.isEmpty()) {
        notices.add(
            "Some classes of %s are not analysed, as an earlier folder or jar has their names: %s."
                .formatted(archives.known(input.base().root()), Listing.someOf(hidden)));
      }
    }
    int newest = 0;
    for (ClassInput input : inputs) {
      newest = Math.max(newest, input.release());
    }
    if (newest > Jdk.current().feature()) {
      notices.add(
          "The classes are for Java %d, and this is Java %d. Run on a JDK as new, or what they use of it stays unknown."
              .formatted(newest, Jdk.current().feature()));
    }
    List<String> strangers = new ArrayList<>();
    for (Path file : sources.strangers()) {
      strangers.add(file.toString());
    }
    if (!strangers.isEmpty()) {
      notices.add(
          "Some sources are not analysed, as none of the classes comes from their root: "
              + Listing.someOf(strangers)
              + ".");
    }
    return notices;
  }

  /** For each name, the source of the class that a release sees. */
  private List<Path> sourcesOn(int release) throws AnalysisException {
    Map<String, List<Integer>> compiledFor = compiledFor();
    Map<String, Path> chosen = new LinkedHashMap<>();
    for (Map.Entry<Path, String> source : sources.files().entrySet()) {
      List<Integer> candidates = compiledFor.getOrDefault(source.getValue(), List.of(BASE));
      int seen = -1;
      int own = candidates.get(0);
      for (int candidate : candidates) {
        seen = candidate <= release ? candidate : seen;
        own = candidate != BASE && namesRelease(source, candidate) ? candidate : own;
      }
      Path other = own == seen ? chosen.put(source.getValue(), source.getKey()) : null;
      if (other != null && !source.getValue().endsWith("-info.java")) {
        throw new AnalysisException(
            "Cannot tell which of %s and %s was compiled. Name only the sources of the classes."
                .formatted(archives.known(other), archives.known(source.getKey())));
      }
    }
    return new ArrayList<>(chosen.values());
  }

  /** The releases, in order, that have classes of each source; none if only the base has any. */
  private Map<String, List<Integer>> compiledFor() {
    Map<String, List<Integer>> found = new HashMap<>();
    for (int release : releases.size() > 1 ? releases : Set.<Integer>of()) {
      for (ClassInput input : inputs) {
        ClassInput.Layer layer =
            release == BASE ? input.base() : input.laterReleases().get(release);
        for (String name : layer == null ? List.<String>of() : layer.names()) {
          found.computeIfAbsent(SourceInputs.sourceOf(name), key -> new ArrayList<>()).add(release);
        }
      }
    }
    return found;
  }

  /** As {@code src/main/java21}, {@code src/main21/java} and {@code META-INF/versions/21} do. */
  private static boolean namesRelease(Map.Entry<Path, String> source, int release) {
    String root = SourceSearch.rootOf(source.getKey(), source.getValue()).toString();
    return root.matches(".*\\D" + release + "([/\\\\]java)?");
  }

  private Compilation compilation(int release, List<SourceFile> files)
      throws IOException, AnalysisException {
    int level = release;
    List<String> arguments = new ArrayList<>();
    for (ClassInput input : inputs) {
      level = Math.max(level, input.release());
      arguments.addAll(input.preview() ? List.of("--enable-preview") : List.of());
    }
    arguments.addAll(List.of("-source", String.valueOf(level)));
    List<File> written = new ArrayList<>();
    for (SourceFile file : files) {
      written.add(new File(file.path()));
    }
    JavacOptions options = new JavacOptions(arguments);
    options.addRequiredModules(written);
    String lombok = files.isEmpty() ? null : lombok();
    return new Compilation(
        options.forProjectOn(Jdk.current()),
        options.release(Jdk.current()),
        encoding.name(),
        lombok,
        lombok == null ? List.of() : LombokConfigs.above(written),
        /* acceptsByteOrderMark= */ true);
  }

  private @Nullable String lombok() throws IOException, AnalysisException {
    for (String entry : classPath) {
      Path jar = Path.of(entry);
      if (new File(entry).getName().contains("lombok")
          && Files.isRegularFile(jar)
          && archives.entries(jar).contains("lombok/Lombok.class")) {
        return entry;
      }
    }
    return null;
  }
}
