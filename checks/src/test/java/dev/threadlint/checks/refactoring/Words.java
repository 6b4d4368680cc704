package dev.threadlint.checks.refactoring;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** Draws arbitrary names, most of which seem to say what their bearer is for. */
final class Words {
  private static final List<String> WORDS =
      List.of(
          """
          reset clear init close lock unlock start stop test tests cache get is set has remove \
          release acquire shutdown destroy cleanup load open flush sync async run call execute \
          submit task worker pool executor handler listener callback config builder factory util \
          main boot setup create once lazy log logger debug mock stub noop safe restore begin end \
          enter exit push pop before after on with wrap context holder scope guard mutex latch \
          queue buffer client repository mapper dao service controller filter tool internal \
          generated apple river stone lamp violet"""
              .split(" "));

  private final Random random;

  Words(Random random) {
    this.random = random;
  }

  /** A name such as {@code reset} or {@code isApple} that is not taken, and now is. */
  String lowerCase(Set<String> taken) {
    String name = random.nextBoolean() ? word() : word() + capitalised();
    while (!taken.add(name)) {
      name += capitalised();
    }
    return name;
  }

  /** A name such as {@code RiverLock} that is not taken, and now is. */
  String upperCase(Set<String> taken) {
    String name = capitalised() + capitalised();
    while (!taken.add(name)) {
      name += capitalised();
    }
    return name;
  }

  private String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private String capitalised() {
    String word = word();
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
