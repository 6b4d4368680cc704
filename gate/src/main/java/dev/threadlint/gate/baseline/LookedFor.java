package dev.threadlint.gate.baseline;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells whether a run could have found a baseline entry's fault. If it could not, the fault's
 * absence proves nothing, and the entry is neither stale nor dropped.
 *
 * @param ran false if the sources were passed over, as tests are under {@code maven.test.skip}
 * @param excluded whether the configuration leaves out a source file
 */
public record LookedFor(
    boolean ran, Scope scope, Settings settings, List<Path> roots, Predicate<Path> excluded)
    implements Predicate<FaultKey> {
  /** What the analysis with this result looked for. */
  public static LookedFor in(
      ModuleResult result,
      Scope scope,
      Settings settings,
      List<Path> roots,
      Predicate<Path> excluded) {
    // A result with no sources says in a notice if there are some that it passed over.
    boolean ran = result.coverage().sources() > 0 || result.notices().isEmpty();
    return new LookedFor(ran, scope, settings, roots, excluded);
  }

  @Override
  public boolean test(FaultKey key) {
    return ran
        && key.scope() == scope
        && RuleId.named(key.rule()).filter(settings::runs).isPresent()
        && !isExcluded(key.member());
  }

  private boolean isExcluded(String member) {
    String[] names = member.split("#", -1)[0].split("[.$]", -1);
    boolean inExcludedFolder = false;
    for (Path root : roots) {
      File folder = root.toFile();
      int next = 0;
      while (next < names.length - 1 && new File(folder, names[next]).isDirectory()) {
        folder = new File(folder, names[next++]);
      }
      File source = new File(folder, names[next] + ".java");
      if (source.isFile()) {
        return excluded.test(source.toPath());
      }
      // A class that is not public may live in any file of its package.
      inExcludedFolder |= next > 0 && isJavaName(names[next]) && excluded.test(source.toPath());
    }
    return inExcludedFolder;
  }

  private static boolean isJavaName(String name) {
    return name.codePoints().allMatch(Character::isJavaIdentifierPart);
  }
}
