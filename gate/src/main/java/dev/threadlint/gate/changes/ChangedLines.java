package dev.threadlint.gate.changes;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.AnalysisException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of Java sources that differ between a merge base and the working tree. */
public final class ChangedLines implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final Pattern HUNK = Pattern.compile("@@ -\\S+ \\+(\\d+)(?:,\\d+)? @@");
  private static final String JAVA = "*.java";

  private final Map<String, BitSet> edited = new HashMap<>();
  private final Map<String, List<Deletion>> deleted = new HashMap<>();
  private final Set<String> tracked = new HashSet<>();
  private final Set<String> untracked = new HashSet<>();

  private ChangedLines() {}

  /** What has changed since HEAD left a ref, committed or not. */
  public static ChangedLines since(String ref, Repository repository) throws AnalysisException {
    Git git = new Git(repository.root());
    String base = mergeBase(git, ref);
    ChangedLines changes = new ChangedLines();
    // The options overrule whatever the user's git configuration says about diffs.
    changes.readDiff(
        git.run(
            "diff",
            "--unified=0",
            "--inter-hunk-context=0",
            "--indent-heuristic",
            "--find-renames",
            "--ignore-cr-at-eol",
            "--text",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--no-prefix",
            base,
            "--",
            JAVA));
    String files = git.run("ls-files", "-zt", "--cached", "--others", "--exclude-standard", JAVA);
    for (String file : Splitter.on('\0').omitEmptyStrings().split(files)) {
      (file.startsWith("? ") ? changes.untracked : changes.tracked).add(file.substring(2));
    }
    return changes;
  }

  /** Whether git has a history for a file. It has none for one that is new, ignored or foreign. */
  public boolean tracks(String path) {
    return tracked.contains(path);
  }

  /** Whether a line of the file at a path from the repository's root is new or edited. */
  public boolean has(String path, int line) {
    BitSet lines = edited.get(path);
    return untracked.contains(path) || (lines != null && lines.get(line));
  }

  /** Whether any line of the file at a path from the repository's root has changed. */
  public boolean hasAny(String path) {
    return untracked.contains(path) || edited.containsKey(path);
  }

  /** The code that was deleted from the file at a path from the repository's root. */
  public List<Deletion> deletionsIn(String path) {
    return deleted.getOrDefault(path, List.of());
  }

  /** Whether a line is new or edited in a file such as {@code shop/Router.java}, in any folder. */
  public boolean hasInAnyRoot(String source, int line) {
    return Stream.concat(edited.keySet().stream(), untracked.stream())
        .anyMatch(path -> ("/" + path).endsWith("/" + source) && has(path, line));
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

  private void readDiff(String diff) {
    String file = "";
    boolean inHeader = false;
    PeekingIterator<String> lines =
        Iterators.peekingIterator(Splitter.on('\n').split(diff).iterator());
    while (lines.hasNext()) {
      String line = lines.next();
      Matcher hunk = HUNK.matcher(line);
      if (line.startsWith("diff --git ")) {
        inHeader = true;
      } else if (inHeader && line.startsWith("+++ ")) {
        inHeader = false;
        file = fileName(line.substring(4));
      } else if (hunk.lookingAt()) {
        int first = Integer.parseInt(hunk.group(1));
        List<String> removed = take(lines, "-");
        List<String> added = take(lines, "+");
        edited.computeIfAbsent(file, key -> new BitSet()).set(first, first + added.size());
        // A hunk that adds nothing names the line before it.
        deleted
            .computeIfAbsent(file, key -> new ArrayList<>())
            .addAll(Deletion.in(added.isEmpty() ? first : first - 1, removed, added));
      }
    }
  }

  /** The next lines that have a sign, without it and without git's remark on a last line. */
  private static List<String> take(PeekingIterator<String> lines, String sign) {
    List<String> taken = new ArrayList<>();
    while (lines.hasNext() && (lines.peek().startsWith(sign) || lines.peek().startsWith("\\"))) {
      String line = lines.next();
      if (line.startsWith(sign)) {
        taken.add(line.substring(1));
      }
    }
    return taken;
  }

  /** Git ends a name that has a space with a tab, and writes odd names as C strings. */
  private static String fileName(String written) {
    String name = written.stripTrailing();
    return name.startsWith("\"") ? name.substring(1, name.length() - 1).translateEscapes() : name;
  }
}
