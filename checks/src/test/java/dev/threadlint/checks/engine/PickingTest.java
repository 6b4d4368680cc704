package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.INVALID_SUPPRESSION;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What the gate leaves out to save time, and that leaving it out loses nothing. */
class PickingTest {
  private static final RuleId[] RULES = {
    UNBOUNDED_QUEUE, BLOCKING_IN_SYNCHRONIZED, INVALID_SUPPRESSION
  };

  @Test
  void aFileWithNoCandidateIsNotPicked() {
    Pick pick =
        pick(
            """
            @SuppressWarnings({"unchecked", "rawtypes"})
            class Cart {
              final List<String> items = new ArrayList<>();
              synchronized void add(String item) { items.add(item.trim()); }
              String load() throws IOException { return Files.readString(Path.of("cart")); }
            }
            """);

    assertThat(pick.isEmpty()).isTrue();
  }

  @Test
  void onlyTheMethodAndTheRuleOfACandidateArePicked() {
    Pick pick =
        pick(
            """
            class Cart {
              int size() { return 0; }
              Object queue() { return new LinkedBlockingQueue<>(); }
            }
            """,
            RULES);

    assertThat(pick)
        .isEqualTo(new Pick(false, new TreeSet<>(List.of(0, 3)), Set.of(UNBOUNDED_QUEUE)));
  }

  @Test
  void aClassWithNoLineNumbersIsPickedWhole() {
    try (Build build = new Build(List.of("-g:source"))) {
      build.compile(
          Project.sources("class Cart { Object queue() { return new LinkedBlockingQueue<>(); } }"));

      assertThat(pick(build, RULES).whole()).isTrue();
    }
  }

  @Test
  void whatLombokWritesFromAnUnnamedMethodIsThere() {
    Project.of(
            """
            @lombok.EqualsAndHashCode
            class Cart {
              private final List<String> items = new ArrayList<>();
              @lombok.Builder static Cart filled(int count) { return new Cart(); }
              @lombok.experimental.Delegate private Runnable task() { return () -> {}; }
              int unused() { return 0; }
              Object queue() {
                Cart.builder().count(2).build().run();
                return new LinkedBlockingQueue<>(); // finding
              }
            }
            """)
        .assertMarked(UNBOUNDED_QUEUE);
  }

  @Test
  void anArraysElementHasItsTypeInAClassFileToo() {
    Project.of(
            """
            class Stripes {
              synchronized void cut(RandomAccessFile[] files) throws IOException {
                files[0].setLength(0); // finding: File IO
              }
              synchronized void cutAll(RandomAccessFile[][] files) throws IOException {
                for (RandomAccessFile file : files[1]) {
                  file.setLength(0); // finding: File IO
                }
              }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void emptiedMethodsStillCompile() {
    Project.of(
            """
            class Cart {
              final int limit;
              static final String NAME;
              static { NAME = name(); }
              Cart() { this(size()); }
              Cart(int limit) { this.limit = limit; }
              static int size() { return 1; }
              static String name() { return "cart"; }
              <T extends Comparable<T>> T max(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
              interface Priced { default long price() { return 0; } long tax(); }
              enum Kind { BIG { @Override int size() { return 9; } }; int size() { return 1; } }
              record Line(int count) { Line { Objects.checkIndex(count, 9); } public int count() { return count; } }
              @interface Tag { String value() default ""; }
              native void peek();
              Object queue() { return new LinkedBlockingQueue<>(); } // finding
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void classesThatLoseTheirOverridingMethodsStillCompile() {
    Project.of(
            """
            class Cart extends Base implements Runnable, Left, Right, Comparable<Cart> {
              @Override public void run() {}
              @Override public int size() { return 0; }
              @Override public int compareTo(Cart other) { return 0; }
              @Override public String name() { return ""; }
              @Override public void save() {}
              @Override public void tidy() {}
              Object queue() { return new LinkedBlockingQueue<>(); } // finding
            }
            class Base {
              protected Object name() { return null; }
              public void save() throws IOException {}
              void tidy() {}
              void touch(Base other) throws IOException { other.name(); new LinkedBlockingQueue<>(); } // finding
            }
            interface Left { default int size() { return 1; } void save(); void tidy(); }
            interface Right { default int size() { return 2; } String name(); }
            enum Step implements Runnable { ONLY; @Override public void run() {} }
            """)
        .assertMarked(RULES);
  }

  @Test
  void whatThePickedCodeUsesWithoutNamingItIsKept() {
    Project.of(
            """
            class Cart implements Iterable<String>, AutoCloseable {
              static final int NONE = 0;
              static final int LIMIT = Integer.MAX_VALUE - NONE;
              final Runnable hook = new Runnable() { public void run() {} };
              @Override public Iterator<String> iterator() { return null; }
              @Override public void close() {}
              Object queue() {
                try (Cart cart = new Cart()) {
                  for (String item : cart) {
                    item.trim();
                  }
                }
                return new LinkedBlockingQueue<>(LIMIT); // finding
              }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void aFieldIsPickedByAnyLineOfItsInitialiser() {
    Project.of(
            """
            class Cart {
              final Object first = new Object(),
                  second = new LinkedBlockingQueue<>(); // finding
              final Callable<Object> later =
                  new Callable<>() {
                    public Object call() {
                      return new LinkedBlockingQueue<>(); // finding
                    }
                  };
              static final Object SHARED =
                  new LinkedBlockingQueue<>(); // finding
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void aChainRunsThroughAnEmptiedMethodOfTheSameFile() {
    Project.of(
            """
            class Cart {
              void pause() throws Exception { Thread.sleep(5); }
              synchronized void pay() throws Exception {
                pause(); // finding: Cart.pause (Cart.java:2) -> Thread.sleep
              }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void localClassesKeepTheirNumbers() {
    Project.of(
            """
            class Cart {
              interface Step { void run() throws Exception; }
              Object first() { class Worker { void work() {} } return new Step() { public void run() {} }; }
              synchronized void pay() throws Exception {
                class Worker { void work() throws Exception { Thread.sleep(5); } }
                new Worker().work(); // finding
                new Step() { public void run() throws Exception { Thread.sleep(5); } }.run(); // finding
              }
              Object last() { return new Step() { public void run() {} }; }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void methodsMayShareALine() {
    Project.of(
            "class Cart { int size() { return 0; } Object queue() { return new LinkedBlockingQueue<>(); } } // finding")
        .assertMarked(RULES);
  }

  @Test
  void everyTopLevelClassOfAFileIsSeen() {
    Project.of(
            """
            class Cart {}
            class Basket {
              Object queue() { return new LinkedBlockingQueue<>(); } // finding
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void codeThatJavacLeavesOutOfTheClassFileIsTreatedAlikeInEveryRun() {
    Project.of(
            """
            class Cart {
              static final boolean DEBUG = false;
              Object queue() {
                if (DEBUG) {
                  return new LinkedBlockingQueue<>();
                }
                if (toString() != null && DEBUG) {
                  return new LinkedBlockingQueue<>();
                }
                boolean kept = !DEBUG || new LinkedBlockingQueue<>().isEmpty();
                return DEBUG ? new LinkedBlockingDeque<>() : null;
              }
              static void trace() throws Exception { if (DEBUG) { Thread.sleep(5); } }
              synchronized void pay() throws Exception { trace(); }
            }
            """)
        .assertMarked(RULES);
  }

  private static Pick pick(String snippet, RuleId... rules) {
    try (Build build = new Build(List.of())) {
      build.compile(Project.sources(snippet));
      return pick(build, rules);
    }
  }

  private static Pick pick(Build build, RuleId... rules) {
    try (GateRun run = new GateRun(build, Project.settings(Set.of(), rules))) {
      return run.pick("shop/Cart.java");
    }
  }
}
