package dev.threadlint.gate.baseline;

import static dev.threadlint.gate.baseline.FaultKey.SEPARATOR;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reads and writes {@code threadlint-baseline.txt}. Every later release must read format 1.
 *
 * <p>Each line stands alone, with no sections or totals, and lines are sorted by class. So branches
 * that work on different classes merge cleanly.
 */
public final class BaselineFile {
  /** The file's name in a module's folder. */
  public static final String NAME = "threadlint-baseline.txt";

  private static final int FORMAT = 1;
  private static final String FORMAT_WORD = "format ";
  private static final String COLUMNS = "sources | member | rule | subject | count";
  private static final List<String> CONFLICT_MARKERS =
      List.of("<<<<<<<", "|||||||", "=======", ">>>>>>>");

  private final Path file;

  /** The baseline file of the module in a folder, whether or not it exists. */
  public BaselineFile(Path moduleFolder) {
    this.file = moduleFolder.resolve(NAME);
  }

  /** What the file accepts; nothing if there is no file. */
  public Baseline read() throws AnalysisException {
    return parse(text());
  }

  /** What some version of the file accepts. */
  public Baseline parse(String text) throws AnalysisException {
    Map<FaultKey, Integer> counts = new HashMap<>();
    List<String> lines = text.replace('\uFEFF', ' ').lines().toList();
    boolean versioned = false;
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1).replace('\u00A0', ' ').strip();
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (line.length() >= 7 && CONFLICT_MARKERS.contains(line.substring(0, 7))) {
        throw fault(
            number,
            "merge-conflict marker. Delete the markers and keep the lines of both sides, then prune"
                + " the baseline");
      } else if (line.regionMatches(true, 0, FORMAT_WORD, 0, FORMAT_WORD.length())) {
        checkFormat(number, line.substring(FORMAT_WORD.length()).strip());
        versioned = true;
      } else if (versioned) {
        addEntry(number, line, counts);
      } else {
        throw fault(number, "expected '" + FORMAT_WORD + FORMAT + "' before the first entry");
      }
    }
    return new Baseline(counts);
  }

  /**
   * Makes the file accept exactly a baseline, with the line ends that it had. An empty baseline
   * needs no file.
   */
  public void write(Baseline baseline) throws AnalysisException {
    List<String> lines = new ArrayList<>();
    for (FaultKey key : baseline.keys()) {
      lines.add(key + SEPARATOR + baseline.count(key));
    }
    Collections.sort(lines);
    lines.addAll(
        0,
        List.of(
            "# Findings that threadlint accepts in this module. Its check tells when an entry is",
            "# fixed, and how to drop it.",
            "# " + COLUMNS,
            FORMAT_WORD + FORMAT));
    try {
      if (baseline.keys().isEmpty()) {
        Files.deleteIfExists(file);
        return;
      }
      String before = text();
      String lineEnd = before.contains("\r\n") ? "\r\n" : "\n";
      String after = String.join(lineEnd, lines) + lineEnd;
      if (!after.equals(before)) {
        AtomicFile.write(file, after.getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new AnalysisException("cannot write " + file + ": " + e, e);
    }
  }

  private String text() throws AnalysisException {
    try {
      return Files.exists(file) ? Files.readString(file) : "";
    } catch (CharacterCodingException e) {
      throw new AnalysisException(file + " is not UTF-8 text. Save it as UTF-8", e);
    } catch (IOException e) {
      throw new AnalysisException("cannot read " + file + ": " + e, e);
    }
  }

  private void checkFormat(int number, String version) throws AnalysisException {
    if (positive(number, "format version", version) > FORMAT) {
      throw fault(
          number,
          "format "
              + version
              + " is newer than this release of threadlint, which reads format "
              + FORMAT
              + ". Upgrade threadlint");
    }
  }

  private void addEntry(int number, String line, Map<FaultKey, Integer> counts)
      throws AnalysisException {
    String[] fields = line.split("\\|", -1);
    if (fields.length != 5) {
      throw fault(number, "expected '" + COLUMNS + "', but found '" + line + "'");
    }
    FaultKey key =
        new FaultKey(
            scope(number, fields[0].strip()), fields[1], ruleName(fields[2].strip()), fields[3]);
    int count = positive(number, "count", fields[4].strip());
    // A merge that kept both sides repeats a key. The lower count never accepts a new fault.
    counts.put(key, Math.min(count, counts.getOrDefault(key, count)));
  }

  private Scope scope(int number, String name) throws AnalysisException {
    try {
      return Scope.valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw fault(number, "an entry starts with 'main' or 'test', not '" + name + "'");
    }
  }

  /** An unknown name stays as it is: it may be a rule of a later release. */
  private static String ruleName(String written) {
    for (RuleId rule : RuleId.values()) {
      if (rule.ruleName().equalsIgnoreCase(written)) {
        return rule.ruleName();
      }
    }
    return written;
  }

  private int positive(int number, String what, String digits) throws AnalysisException {
    Integer value = Ints.tryParse(digits);
    if (value == null || value < 1) {
      throw fault(number, "the " + what + " must be a number from 1 up, not '" + digits + "'");
    }
    return value;
  }

  private AnalysisException fault(int number, String problem) {
    return new AnalysisException(file + ":" + number + ": " + problem);
  }
}
