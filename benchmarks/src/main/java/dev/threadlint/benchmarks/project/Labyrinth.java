package dev.threadlint.benchmarks.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * Generated sources that are hard on a call analysis. Each package holds one chain of calls, which
 * is entered under a monitor; every second chain ends in a sleep. One cycle that never blocks runs
 * through every class of every package, with short cuts, and every tenth class enters it under a
 * monitor.
 *
 * @param depth the number of calls in a chain, a multiple of ten
 */
public record Labyrinth(int chains, int depth) {
  private static final int STEPS_IN_CLASS = 10;
  private static final int LINES_IN_CLASS = 100;
  private static final int DEPTH = 2_000;

  /** About so many lines, in chains 2,000 calls deep. */
  public static Labyrinth ofLines(int lines) {
    return new Labyrinth(Math.max(1, lines / (DEPTH / STEPS_IN_CLASS * LINES_IN_CLASS)), DEPTH);
  }

  /** The number of calls that block while a monitor is held. */
  public int faults() {
    return (chains + 1) / 2;
  }

  void write(Path root) throws IOException {
    Random random = new Random(1);
    for (int room = 0; room < rooms(); room++) {
      Path file = root.resolve(type(room).replace('.', '/') + ".java");
      Files.createDirectories(file.getParent());
      Files.writeString(file, source(room, random.nextInt(rooms())));
    }
  }

  private String source(int room, int shortCut) {
    int chain = room / roomsInChain();
    int place = room % roomsInChain();
    StringBuilder text = new StringBuilder();
    text.append(
        """
        package chain%d;

        public class Room%d {
          private final Object lock = new Object();
          public %s next;
          public %s far;

        """
            .formatted(chain, place, type((room + 1) % rooms()), type(shortCut)));
    String onward = place < roomsInChain() - 1 ? "next.step0(n + 1)" : "end(n)";
    for (int i = 0; i < STEPS_IN_CLASS; i++) {
      boolean last = i == STEPS_IN_CLASS - 1;
      text.append(
          """
            public int step%1$d(int n) throws InterruptedException {
              return %2$s;
            }

            public int turn%1$d(int n) {
              int left = n - 1;
              return left <= 0 ? 0 : %3$s;
            }

          """
              .formatted(
                  i,
                  last ? onward : "step" + (i + 1) + "(n + 1)",
                  last ? "next.turn0(left) + far.turn5(left / 2)" : "turn" + (i + 1) + "(left)"));
    }
    if (place == 0) {
      text.append(underMonitor("walk", "step0"));
    }
    if (place % 10 == 0) {
      text.append(underMonitor("circle", "turn0"));
    }
    if (place == roomsInChain() - 1) {
      text.append(
          """
            private int end(int n) throws InterruptedException {
              %s;
              return n;
            }
          """
              .formatted(chain % 2 == 0 ? "Thread.sleep(n)" : "n++"));
    }
    return text.append("}\n").toString();
  }

  private static String underMonitor(String name, String callee) {
    return """
      public int %s() throws InterruptedException {
        synchronized (lock) {
          return %s(9);
        }
      }

    """
        .formatted(name, callee);
  }

  private String type(int room) {
    return "chain" + room / roomsInChain() + ".Room" + room % roomsInChain();
  }

  private int rooms() {
    return chains * roomsInChain();
  }

  private int roomsInChain() {
    return depth / STEPS_IN_CLASS;
  }
}
