package dev.threadlint.gate.goal;

import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Java files of a module that a run did not report on, whatever the reason: excluded,
 * generated, not compiled, or in a folder that only another profile adds.
 */
final class UnanalysedSources {
  private static final Pattern PACKAGE_OR_TYPE =
      Pattern.compile(
          "(?U)\\bpackage\\s+([\\w$.]+)\\s*;|\\b(?:class|interface|enum|record)\\s+([\\w$]+)");

  private final GatedModule module;
  private final Charset encoding;
  private final Set<Path> passedOver = new HashSet<>();
  private final Set<Path> seen = new HashSet<>();
  private final Set<String> types = new HashSet<>();

  /** Reads the files that a result does not cover. */
  UnanalysedSources(GatedModule module, Scope scope, ModuleResult result)
      throws AnalysisException, IOException {
    this.module = module;
    this.encoding = module.encoding(scope);
    passedOver.addAll(module.analysedSources(scope));
    List<Path> roots = module.sourceRoots(scope);
    passedOver.addAll(module.sourceRoots(scope == Scope.MAIN ? Scope.TEST : Scope.MAIN));
    passedOver.removeAll(roots);
    for (LeftOut file : result.coverage().leftOut()) {
      if (file.path().endsWith(".class")) {
        addClass(Path.of(file.path().substring(0, file.path().lastIndexOf('.'))));
      } else {
        read(Path.of(file.path()));
      }
    }
    for (Path root : roots) {
      search(root);
    }
    search(module.folder());
  }

  /** Whether one of the files may declare a member such as {@code shop.Router.Inner#route()}. */
  boolean mayDeclare(String member) {
    String type = member.split("#", -1)[0];
    for (int end = 1; end <= type.length(); end++) {
      boolean atName = end == type.length() || type.charAt(end) == '.' || type.charAt(end) == '$';
      if (atName && types.contains(type.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  /** Any folder above a class file could be where its package begins. */
  private void addClass(Path file) {
    for (int start = 0; start < file.getNameCount(); start++) {
      types.add(
          file.subpath(start, file.getNameCount()).toString().replace(File.separatorChar, '.'));
    }
  }

  private void search(Path folder) throws IOException {
    File[] children = folder.toFile().listFiles();
    if (children == null || !seen.add(folder.toRealPath())) {
      return;
    }
    for (File child : children) {
      Path path = child.toPath();
      if (passedOver.contains(path) || child.isHidden()) {
        continue;
      }
      if (child.getName().endsWith(".java") && child.isFile()) {
        read(path);
      } else if (child.isDirectory() && !module.isForeign(path)) {
        search(path);
      }
    }
  }

  /**
   * Takes every name that could be a type's, also in comments: one too many only keeps an entry.
   */
  private void read(Path file) throws IOException {
    Set<String> packages = new HashSet<>();
    Set<String> names = new HashSet<>(Set.of(file.toFile().getName().replace(".java", "")));
    Matcher found = PACKAGE_OR_TYPE.matcher(new String(Files.readAllBytes(file), encoding));
    for (int from = 0; found.find(from); from = found.start() + 1) {
      if (found.group(1) != null) {
        packages.add(found.group(1) + ".");
      } else {
        names.add(found.group(2));
      }
    }
    for (String prefix : packages.isEmpty() ? Set.of("") : packages) {
      for (String name : names) {
        types.add(prefix + name);
      }
    }
  }
}
