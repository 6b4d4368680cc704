package dev.threadlint.gate.request;

import dev.threadlint.gate.files.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, of a project's javac options, those that decide what its sources mean. All others, such as
 * {@code -Werror}, {@code -Xplugin} and {@code -J}, are the project's own business.
 */
public final class JavacOptions {
  private static final String DEFAULT_LEVEL = "8";

  private final List<String> kept = new ArrayList<>();
  private final Set<String> modules = new LinkedHashSet<>();
  private @Nullable String release;
  private String source = DEFAULT_LEVEL;
  private @Nullable String target;
  private boolean ownPlatform;

  /** Reads options as javac would get them. Of two values for one option, the later holds. */
  public JavacOptions(List<String> arguments) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      String option = rest.pop();
      int equals = option.indexOf('=');
      if (option.startsWith("--") && equals > 0) {
        read(option.substring(0, equals), option.substring(equals + 1));
      } else if (option.equals("--enable-preview")
          || option.startsWith("-XDignore.symbol.file")
          || option.startsWith("-Xbootclasspath")) {
        kept.add(option);
      } else if (!rest.isEmpty() && read(option, rest.getFirst())) {
        rest.pop();
      }
    }
  }

  /** Adds the incubating modules that a module-info.java requires; a class path hides them. */
  public void addRequiredModules(Collection<File> sources) throws IOException {
    for (File source : sources) {
      if (source.getName().equals("module-info.java")) {
        Matcher required =
            Pattern.compile("(?m)^[^/*\\n]*requires[\\w\\s]+(jdk\\.incubator\\.\\w+)")
                .matcher(Files.readString(source.toPath(), StandardCharsets.ISO_8859_1));
        while (required.find()) {
          modules.add(required.group(1));
        }
      }
    }
  }

  /** The options that make the worker's javac see the sources as the project's JDK does. */
  public List<String> forProjectOn(Jdk jdk) throws IOException {
    Jdk worker = jdk.forWorker();
    List<String> options = new ArrayList<>(kept);
    if (release != null && level(release, worker) != worker.feature()) {
      options.addAll(List.of("--release", String.valueOf(level(release, worker))));
    } else {
      // The running JDK's own classes open faster than its table of releases.
      int from = level(release != null ? release : source, worker);
      int to = release != null || target == null ? from : Math.max(from, level(target, worker));
      options.addAll(List.of("-source", String.valueOf(from), "-target", String.valueOf(to)));
      if (!jdk.equals(worker) && !ownPlatform) {
        options.addAll(platform(jdk, to));
      }
    }
    for (String module : modules) {
      options.add("--add-modules=" + module);
    }
    return options;
  }

  /** The Java release that the classes are for. */
  public int release(Jdk jdk) {
    return level(release != null ? release : target != null ? target : source, jdk.forWorker());
  }

  private boolean read(String option, String value) {
    switch (option) {
      case "--release" -> release = value;
      case "-source", "--source" -> source = value;
      case "-target", "--target" -> target = value;
      case "-bootclasspath", "--boot-class-path", "--system" -> {
        ownPlatform = true;
        kept.addAll(List.of(option, value));
      }
      case "-extdirs", "-endorseddirs" -> kept.addAll(List.of(option, value));
      // The worker reads every module of the project from the class path, where all is exported.
      case "--add-exports" -> {
        if (isOfJdk(value)) {
          kept.add("--add-exports=" + value.split("=", -1)[0] + "=ALL-UNNAMED");
        }
      }
      case "--add-modules" -> {
        for (String module : value.split(",", -1)) {
          if (isOfJdk(module)) {
            modules.add(module);
          }
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /**
   * The Jakarta EE jars call their modules {@code java.*} too, so the prefix alone is not proof.
   */
  private static boolean isOfJdk(String moduleOrPackage) {
    String module = moduleOrPackage.split("/", -1)[0];
    return module.startsWith("jdk.") || ModuleLayer.boot().findModule(module).isPresent();
  }

  private static int level(String written, Jdk worker) {
    int oldest = worker.feature() < 20 ? 7 : 8;
    return Math.max(oldest, Integer.parseInt(written.replaceFirst("^1\\.", "")));
  }

  /** The options that show an older JDK's classes in place of the worker's. */
  private static List<String> platform(Jdk older, int target) throws IOException {
    if (older.feature() > 8) {
      return target > 8 ? List.of("--system", older.home().toString()) : List.of();
    }
    File library = older.home().resolve("jre/lib").toFile();
    List<String> jars = new ArrayList<>();
    for (String jar : FileTree.list(library, ".jar")) {
      jars.add(new File(library, jar).getPath());
    }
    return List.of("-bootclasspath", String.join(File.pathSeparator, jars));
  }
}
