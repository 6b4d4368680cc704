package dev.threadlint.gate.verdict;

import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The calls that lead from a finding to its cause. The middle of a long one is left out. */
public record Chain(List<Step> steps) implements Serializable {
  /** The most steps that a report shows. Code scanning on GitHub keeps no more. */
  private static final int LONGEST = 99;

  /**
   * One call, or a note on how many were left out.
   *
   * @param label the method, with its file and line where they are known
   * @param path the file, if it is in the repository and the line is known
   * @param code the text of the line, if there is a path
   * @param calls how many calls the step stands for
   */
  public record Step(String label, @Nullable String path, int line, String code, int calls)
      implements Serializable {
    /** A call in a file whose text is null unless it is in the repository. */
    public static Step of(Hop hop, @Nullable SourceText text) {
      String source = hop.source();
      if (source == null || hop.line() == 0) {
        return new Step(hop.method(), null, 0, "", 1);
      }
      String file = source.substring(source.lastIndexOf('/') + 1);
      String label = hop.method() + " (" + file + ":" + hop.line() + ")";
      return text == null
          ? new Step(label, null, 0, "", 1)
          : new Step(label, text.path(), hop.line(), text.line(hop.line()).strip(), 1);
    }
  }

  /** The chain of some calls, with the code of those that are in the repository. */
  public static Chain of(List<Hop> hops, SourceFiles sources) throws IOException {
    List<Step> steps = new ArrayList<>();
    for (Hop hop : hops) {
      String source = hop.line() == 0 ? null : hop.source();
      steps.add(Step.of(hop, source == null ? null : sources.find(source).orElse(null)));
    }
    return of(steps);
  }

  /** The chain of any number of steps. */
  public static Chain of(List<Step> steps) {
    return new Chain(steps).shortened(LONGEST);
  }

  private Chain shortened(int most) {
    if (steps.size() <= most) {
      return this;
    }
    int kept = (most - 1) / 2;
    int calls = 0;
    for (Step step : steps.subList(kept, steps.size() - kept)) {
      calls += step.calls();
    }
    List<Step> shorter = new ArrayList<>(steps.subList(0, kept));
    shorter.add(new Step("... " + calls + " more calls ...", null, 0, "", calls));
    shorter.addAll(steps.subList(steps.size() - kept, steps.size()));
    return new Chain(shorter);
  }

  /** The chain as one line that starts with "via". */
  public String inOneLine() {
    StringJoiner line = new StringJoiner(" -> ", "via ", "");
    for (Step step : shortened(9).steps()) {
      line.add(step.label());
    }
    return line.toString();
  }
}
