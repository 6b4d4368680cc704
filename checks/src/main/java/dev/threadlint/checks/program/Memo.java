package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Reads;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Remembers answers about a class's members. What an answer was read from is put down to that
 * class, so whoever asks later still depends on it. For answers that recurse see {@link Summaries}.
 */
public final class Memo<K, V> {
  private final Reads reads;
  private final Function<K, V> compute;
  private final Map<K, V> answers = new HashMap<>();

  public Memo(Program program, Function<K, V> compute) {
    this.reads = program.reads();
    this.compute = compute;
  }

  /** The answer for a key that belongs to the class {@code owner}. */
  public V get(String owner, K key) {
    reads.note(Reads.CODE, owner);
    V answer = answers.get(key);
    if (answer == null) {
      Reads.Reader reader = reads.begin(Reads.CODE, owner);
      answer = compute.apply(key);
      reads.resume(reader);
      answers.put(key, answer);
    }
    return answer;
  }
}
