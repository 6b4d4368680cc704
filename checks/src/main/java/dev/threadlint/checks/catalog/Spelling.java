package dev.threadlint.checks.catalog;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private Spelling() {}

  /** The candidate whose name shares the most letter pairs with {@code typed}, in any case. */
  public static <T> T nearest(String typed, Collection<T> candidates, Function<T, String> name) {
    Set<String> wanted = letterPairs(typed);
    return Collections.max(
        candidates,
        Comparator.comparingDouble(each -> likeness(wanted, letterPairs(name.apply(each)))));
  }

  private static double likeness(Set<String> left, Set<String> right) {
    return left.stream().filter(right::contains).count() / (double) (left.size() + right.size());
  }

  private static Set<String> letterPairs(String word) {
    String padded = " " + word.toLowerCase(Locale.ROOT) + " ";
    Set<String> pairs = new HashSet<>();
    for (int i = 0; i + 2 <= padded.length(); i++) {
      pairs.add(padded.substring(i, i + 2));
    }
    return pairs;
  }
}
