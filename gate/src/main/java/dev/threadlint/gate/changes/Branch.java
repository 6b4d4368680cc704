package dev.threadlint.gate.changes;

import com.google.common.base.Splitter;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.AnalysisException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The files that differ between a merge base and the working tree. Paths count from the
 * repository's root.
 */
public final class Branch implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String root;
  private final String base;
  private final Set<String> tracked = new HashSet<>();
  private final Set<String> added = new HashSet<>();

  /** The path at the merge base of each file that was edited or renamed. */
  private final Map<String, String> origins = new HashMap<>();

  private Branch(Path root, String base) {
    this.root = root.toString();
    this.base = base;
  }

  /** What has changed since HEAD left a ref, committed or not. */
  public static Branch since(String ref, Repository repository) throws AnalysisException {
    Git git = new Git(repository.root());
    Branch branch = new Branch(repository.root(), mergeBase(git, ref));
    Iterator<String> diff =
        fields(git.run("diff", "--name-status", "-z", "--find-renames", branch.base, "--"));
    while (diff.hasNext()) {
      char status = diff.next().charAt(0);
      String origin = diff.next();
      if (status == 'A') {
        branch.added.add(origin);
      } else if (status != 'D') {
        branch.origins.put(status == 'R' ? diff.next() : origin, origin);
      }
    }
    Iterator<String> files =
        fields(git.run("ls-files", "-zt", "--cached", "--others", "--exclude-standard"));
    while (files.hasNext()) {
      String file = files.next();
      (file.startsWith("? ") ? branch.added : branch.tracked).add(file.substring(2));
    }
    return branch;
  }

  /** The ref that a pull request targets, if the environment is that of GitLab or GitHub. */
  public static Optional<String> targetIn(Map<String, String> environment) {
    // GitLab sets the first only where it builds the result of the merge.
    for (String name :
        List.of("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA")) {
      if (!environment.getOrDefault(name, "").isEmpty()) {
        return Optional.ofNullable(environment.get(name));
      }
    }
    String gitHub = environment.getOrDefault("GITHUB_BASE_REF", "");
    return gitHub.isEmpty() ? Optional.empty() : Optional.of("origin/" + gitHub);
  }

  /** Whether git has a history for a file. It has none for one that is new, ignored or foreign. */
  public boolean tracks(String path) {
    return tracked.contains(path);
  }

  /** Whether a file is new, edited or renamed. */
  public boolean changed(String path) {
    return added.contains(path) || origins.containsKey(path);
  }

  /** The changed files that are a source such as {@code shop/Router.java}, in any folder. */
  public List<String> changedInAnyRoot(String source) {
    List<String> paths = new ArrayList<>();
    for (Set<String> files : List.of(added, origins.keySet())) {
      for (String path : files) {
        if (path.equals(source) || path.endsWith("/" + source)) {
          paths.add(path);
        }
      }
    }
    return paths;
  }

  /** What a {@linkplain #changed changed} file held at the merge base; no bytes if it is new. */
  public byte[] before(String path) throws AnalysisException {
    String origin = origins.get(path);
    return origin == null
        ? new byte[0]
        : new Git(Path.of(root)).bytes("cat-file", "--filters", base + ":" + origin);
  }

  private static Iterator<String> fields(String output) {
    return Splitter.on('\0').omitEmptyStrings().split(output).iterator();
  }

  private static String mergeBase(Git git, String ref) throws AnalysisException {
    Optional<String> commit =
        git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
    Optional<String> base =
        commit.isEmpty() ? commit : git.ask("merge-base", commit.get().strip(), "HEAD");
    if (base.isPresent()) {
      return base.get().strip();
    }
    String problem =
        "threadlint.since: "
            + (commit.isEmpty()
                ? "git knows no commit '" + ref + "'"
                : "'" + ref + "' and HEAD have no merge base");
    if (git.run("rev-parse", "--is-shallow-repository").startsWith("true")) {
      throw new AnalysisException(
          problem
              + " in this shallow clone. Fetch the whole history: 'fetch-depth: 0' for"
              + " actions/checkout, 'GIT_DEPTH: 0' on GitLab, or git fetch --unshallow");
    }
    throw new AnalysisException(
        problem + ". Name the branch that this one will be merged into, such as origin/main");
  }
}
