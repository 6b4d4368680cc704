package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Reads;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Remembers answers, each with what it was read from, so that whoever asks later depends on that
 * too. For answers that recurse see {@link Summaries}.
 */
public final class Memo<K, V> {
  private final Reads reads;
  private final Function<K, V> compute;
  private final Map<K, Answer<V>> answers = new HashMap<>();

  private record Answer<V>(V value, Reads.Reader reader) {}

  public Memo(Program program, Function<K, V> compute) {
    this.reads = program.reads();
    this.compute = compute;
  }

  /** The answer for a key that belongs to the code of the class {@code owner}. */
  public V get(String owner, K key) {
    reads.note(Reads.CODE, owner);
    return get(key);
  }

  /** The answer for a key. */
  public V get(K key) {
    Answer<V> answer = answers.get(key);
    if (answer == null) {
      Reads.Reader reader = new Reads.Reader();
      Reads.Reader earlier = reads.begin(reader);
      answer = new Answer<>(compute.apply(key), reader);
      reads.resume(earlier);
      answers.put(key, answer);
    }
    reads.use(answer.reader);
    return answer.value;
  }
}
