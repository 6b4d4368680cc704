package dev.threadlint.gate.result;

import java.util.List;

/** Names many things in a notice. */
public final class Listing {
  private static final int NAMES_SHOWN = 3;

  private Listing() {}

  /** As "A, B, C and 4 more". */
  public static String someOf(List<String> names) {
    int more = names.size() - NAMES_SHOWN;
    return more > 0
        ? String.join(", ", names.subList(0, NAMES_SHOWN)) + " and " + more + " more"
        : String.join(", ", names);
  }
}
