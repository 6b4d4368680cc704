package dev.threadlint.checks.program;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers answers that may need other answers. For those that recurse see {@link Summaries}. */
public final class Memo<K, V> {
  private final Function<K, V> compute;
  private final Map<K, V> answers = new HashMap<>();

  public Memo(Function<K, V> compute) {
    this.compute = compute;
  }

  /** The answer for a key. */
  public V get(K key) {
    V answer = answers.get(key);
    if (answer == null) {
      answer = compute.apply(key);
      answers.put(key, answer);
    }
    return answer;
  }
}
