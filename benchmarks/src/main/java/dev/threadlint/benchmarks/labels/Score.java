package dev.threadlint.benchmarks.labels;

import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Alert;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Holds the gate's findings against labels, release by release. */
public final class Score {
  /** These report a fact, whatever its harm. */
  private static final Set<String> BANS =
      Set.of("UnboundedExecutor", "UnboundedQueue", "AsyncWithoutExecutor");

  /** A finding is right unless all its labelled lines are wrong. */
  public enum Mark {
    RIGHT,
    WRONG,
    UNLABELLED
  }

  /**
   * An error or warning with its mark.
   *
   * @param apart whether it is a ban or a textbook form, which must fail even if it is harmless
   */
  public record Marked(Library release, Alert alert, Mark mark, boolean apart) {}

  /** A labelled fault, and the worst level at which it is reported: "none" if it is lost. */
  public record Fault(Label label, String level) {}

  private final List<Marked> findings = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  /** Adds a release, given its labels, and its findings and notes. */
  public void add(Library release, List<Label> labels, List<Alert> alerts) {
    for (Alert alert : alerts) {
      if (!alert.isNote()) {
        List<Label> own = labels.stream().filter(label -> label.judges(alert)).toList();
        boolean right = own.stream().anyMatch(label -> label.verdict() != Label.Verdict.WRONG);
        Mark mark = right ? Mark.RIGHT : own.isEmpty() ? Mark.UNLABELLED : Mark.WRONG;
        boolean apart = BANS.contains(alert.rule()) || own.stream().anyMatch(Label::textbook);
        findings.add(new Marked(release, alert, mark, apart));
      }
    }
    for (Label label : labels) {
      if (label.verdict() == Label.Verdict.FAULT) {
        List<String> levels = alerts.stream().filter(label::judges).map(Alert::level).toList();
        String worst =
            List.of("error", "warning", "note").stream()
                .filter(levels::contains)
                .findFirst()
                .orElse("none");
        faults.add(new Fault(label, worst));
      }
    }
  }

  public List<Marked> findings() {
    return findings;
  }

  public List<Fault> faults() {
    return faults;
  }
}
