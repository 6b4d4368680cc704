package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The package prefixes of whoever wrote the module, such as {@code com/acme/}. Going by names makes
 * a sibling module the same whether it comes as a folder or, from a repository, as a jar.
 */
public final class Organisation {
  /** Prefixes that many unrelated projects share. */
  private static final Set<String> HOSTS =
      Set.of(
          "com/alibaba/",
          "com/gitee/",
          "com/github/",
          "com/google/",
          "io/github/",
          "net/sf/",
          "net/sourceforge/",
          "org/apache/",
          "org/eclipse/",
          "org/springframework/");

  private final List<String> prefixes = new ArrayList<>();

  public Organisation(Set<String> moduleClasses) {
    for (String name : moduleClasses) {
      String packageName = Names.packageOf(name);
      if (!packageName.isEmpty() && !owns(name)) {
        int end = packageName.indexOf('/') + 1;
        boolean domain = end <= "org/".length();
        end = domain ? extend(packageName, end) : end;
        end = HOSTS.contains(packageName.substring(0, end)) ? extend(packageName, end) : end;
        prefixes.add(packageName.substring(0, end));
      }
    }
  }

  private static int extend(String packageName, int end) {
    return Math.max(end, packageName.indexOf('/', end) + 1);
  }

  public boolean owns(String type) {
    for (int i = 0; i < prefixes.size(); i++) {
      if (type.startsWith(prefixes.get(i))) {
        return true;
      }
    }
    return false;
  }
}
