package dev.threadlint.gate.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.google.common.base.Splitter;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Finding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One source file before and after all the fixes that do not overlap. */
final class Rewrite {
  private static final int CONTEXT_LINES = 3;

  private final Path file;
  private final Charset encoding;
  private final byte[] original;
  private final String before;
  private final List<Edit> edits = new ArrayList<>();
  private final List<Finding> mended = new ArrayList<>();

  Rewrite(Path file, Charset encoding, List<Finding> fixable) throws IOException {
    this.file = file;
    this.encoding = encoding;
    this.original = Files.readAllBytes(file);
    this.before = new String(original, encoding);
    List<Finding> inOrder = new ArrayList<>(fixable);
    inOrder.sort(Comparator.comparingInt(Rewrite::start));
    // A fix claims all between its first and last edit: two that wrap code must not interleave.
    int claimed = -1;
    for (Finding finding : inOrder) {
      if (start(finding) > claimed) {
        edits.addAll(finding.fix());
        mended.add(finding);
        claimed = finding.fix().stream().mapToInt(Edit::end).max().orElseThrow();
      }
    }
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
  }

  private static int start(Finding finding) {
    return finding.fix().stream().mapToInt(Edit::start).min().orElseThrow();
  }

  Path file() {
    return file;
  }

  List<Finding> mended() {
    return mended;
  }

  /** Whether writing the file would leave every byte outside the edits as it is. */
  boolean keepsEncoding() {
    return Arrays.equals(original, before.getBytes(encoding))
        && encoding.newEncoder().canEncode(after());
  }

  void apply() throws IOException {
    SourceWriter.replace(file, original, after().getBytes(encoding));
  }

  void undo() throws IOException {
    SourceWriter.replace(file, after().getBytes(encoding), original);
  }

  /** The change as a unified diff of the file at a path from the repository's root. */
  byte[] diff(String path) {
    List<String> old = lines(before);
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + path, "b/" + path, old, DiffUtils.diff(old, lines(after())), CONTEXT_LINES);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int line = 0; line < diff.size(); line++) {
      boolean namesTheFile = line < 2;
      bytes.writeBytes((diff.get(line) + "\n").getBytes(namesTheFile ? UTF_8 : encoding));
    }
    return bytes.toByteArray();
  }

  private static List<String> lines(String text) {
    return text.endsWith("\n")
        ? Splitter.on('\n').splitToList(text.substring(0, text.length() - 1))
        : markLast(Splitter.on('\n').splitToList(text));
  }

  private static List<String> markLast(List<String> lines) {
    List<String> marked = new ArrayList<>(lines);
    marked.add(marked.remove(marked.size() - 1) + "\n\\ No newline at end of file");
    return marked;
  }

  private String after() {
    StringBuilder after = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      after.append(before, copied, edit.start());
      after.append(edit.replacementIn(before));
      copied = edit.end();
    }
    return after.append(before, copied, before.length()).toString();
  }
}
