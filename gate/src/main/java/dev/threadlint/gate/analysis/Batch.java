package dev.threadlint.gate.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sources that wait for one javac task. */
final class Batch {
  private final Map<Source, Candidate> candidates = new LinkedHashMap<>();
  private int chars;

  /** Adds a source, or more of one that is waiting. */
  void add(Candidate candidate) {
    Source source = candidate.source();
    Candidate waiting = candidates.get(source);
    if (waiting == null) {
      candidates.put(source, candidate);
      chars += source.text().length();
    } else {
      candidates.put(
          source,
          new Candidate(source, candidate.classes(), waiting.pick().with(candidate.pick())));
    }
  }

  /** The length of all its sources. */
  int chars() {
    return chars;
  }

  /** Gives up its sources. */
  List<Candidate> drain() {
    List<Candidate> all = List.copyOf(candidates.values());
    candidates.clear();
    chars = 0;
    return all;
  }
}
