package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Chain;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Standing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes findings of the groups, each on the user's nearest line. */
final class GroupFindings {
  private static final RuleId RULE = RuleId.PINNED_VIRTUAL_THREAD;

  private final OwnCode code;
  private final Place elsewhere;
  private final boolean guessesFiles;
  private final Map<String, Integer> occurrences = new HashMap<>();
  private final SortedSet<String> notices = new TreeSet<>();

  /**
   * Has made no finding yet.
   *
   * @param elsewhere the file that takes the events with no frame of the user's
   * @param guessesFiles whether such events go to the file that the JDK's caller likely has
   */
  GroupFindings(OwnCode code, String elsewhere, boolean guessesFiles) {
    this.code = code;
    this.elsewhere = new Place(elsewhere, 1, 1, 1, 1);
    this.guessesFiles = guessesFiles;
  }

  /** The level of the rule where a group is placed. */
  Level levelOf(EventGroup group) throws IOException, AnalysisException {
    OwnFile file = fileOf(group);
    return file == null ? code.level() : file.level();
  }

  /** The finding; a note if there is an {@code excuse}, the sentence that says why. */
  JudgedFinding of(EventGroup group, String excuse) throws IOException, AnalysisException {
    Frame cause = group.key.cause();
    Stack stack = group.longest().stack();
    Frame frame =
        group.key.own() != null || cause == null
            ? group.key.own()
            : stack.frames().get(stack.callerOfJdk());
    String member = frame == null ? "" : frame.member();
    OwnFile file = fileOf(group);
    SourceText text = file == null ? null : file.text();
    Place place = frame == null ? elsewhere : placeOf(frame, file);
    GroupText words = new GroupText(group);
    return new JudgedFinding(
        RULE,
        excuse.isEmpty() ? Severity.of(levelOf(group)) : Severity.NOTE,
        RULE.harm(),
        Standing.OPEN,
        place,
        member,
        words.message(),
        excuse,
        words.advice(),
        cause == null ? List.of() : List.of(chainOf(group, cause)),
        List.of(),
        0,
        List.of(),
        text == null ? new TreeMap<>() : text.around(place.line()),
        fingerprint(group.key),
        List.of());
  }

  /** Says which files are not those that ran. */
  List<String> notices() {
    return List.copyOf(notices);
  }

  private @Nullable OwnFile fileOf(EventGroup group) throws IOException, AnalysisException {
    Frame own = group.key.own();
    return own == null ? null : code.fileOf(own);
  }

  private Place placeOf(Frame frame, @Nullable OwnFile file) {
    int line = Math.max(1, frame.line());
    if (file == null) {
      return guessesFiles ? new Place(frame.likelySource(), line, 1, line, 1) : elsewhere;
    }
    SourceText text = file.text();
    String written = text == null ? "" : text.line(line).stripTrailing();
    if (text != null && frame.line() > 0 && written.isEmpty()) {
      notices.add(
          "%s has no code on line %s, so the recording comes from another version of it."
              .formatted(file.path(), line));
    }
    int column = written.length() - written.stripLeading().length() + 1;
    return new Place(file.path(), line, column, line, written.length() + 1);
  }

  /** From the user's frames around the cause to the call into the JDK. */
  private Chain chainOf(EventGroup group, Frame cause) throws IOException, AnalysisException {
    Stack stack = group.longest().stack();
    List<Frame> frames = stack.frames();
    int outermost = Math.max(frames.indexOf(cause), frames.indexOf(group.key.own()));
    while (outermost + 1 < frames.size()
        && (group.key.own() == null || code.fileOf(frames.get(outermost + 1)) != null)) {
      outermost++;
    }
    int innermost = Math.min(frames.indexOf(cause), Math.max(0, stack.callerOfJdk() - 1));
    List<Chain.Step> steps = new ArrayList<>();
    for (int i = outermost; i >= innermost; i--) {
      Frame frame = frames.get(i);
      OwnFile file = code.fileOf(frame);
      String source = file != null ? file.source() : frame.inJdk() ? null : frame.likelySource();
      steps.add(
          Chain.Step.of(
              new Hop(frame.label(), source, frame.line()), file == null ? null : file.text()));
    }
    return Chain.of(steps);
  }

  private String fingerprint(EventGroup.Key key) {
    String identity = key.kind().eventName;
    for (Frame frame : Arrays.asList(key.own(), key.cause())) {
      identity += frame == null ? "" : " " + frame.member();
    }
    int occurrence = occurrences.merge(identity, 1, Integer::sum);
    return JudgedFinding.fingerprintOf(RULE.ruleName() + "\n" + identity + "\n" + occurrence);
  }
}
