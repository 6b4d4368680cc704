package dev.threadlint.checks.rules.state;

import static dev.threadlint.checks.catalog.RuleId.DOUBLE_CHECKED_LOCKING;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubleCheckedLockingTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void anyShapeOfTheTwoTestsCounts(int release) {
    Project.of(
            """
            class Lazy {
              private static Lazy instance;
              private List<String> names;
              private final Lock lock = new ReentrantLock();
              static Lazy get() {
                if (instance == null) { // finding: on instance
                  synchronized (Lazy.class) { if (instance == null) { instance = new Lazy(); } }
                }
                return instance;
              }
              List<String> throughLocal() {
                List<String> local = names;
                if (local == null) { // finding
                  synchronized (this) {
                    local = names;
                    if (local == null) { names = local = new ArrayList<>(); }
                  }
                }
                return local;
              }
              List<String> earlyReturn() {
                if (names != null) return names; // finding
                synchronized (this) {
                  if (names != null) return names;
                  names = new ArrayList<>();
                  return names;
                }
              }
              void negated() {
                if (!(names != null)) { // finding
                  synchronized (this) { if (names == null) { names = new ArrayList<>(); names = new Vector<>(names); } }
                }
              }
              void outcomeKept() {
                boolean missing = names == null;
                if (missing) { // finding
                  synchronized (this) { if (names == null) { names = new ArrayList<>(); } }
                }
              }
              void explicit() {
                if (names == null) { // finding
                  lock.lock();
                  try { if (names == null) { names = new ArrayList<>(); } } finally { lock.unlock(); }
                }
              }
              void lockedInHelper() {
                if (names == null) fillOnce(); // finding
              }
              private synchronized void fillOnce() { if (names == null) names = new ArrayList<>(); }
              void setInHelper() {
                if (names == null) { synchronized (this) { if (names == null) fill(); } } // finding
              }
              private void fill() { names = new ArrayList<>(); }
              class Inner {
                void fill() {
                  if (null == names) { // finding
                    synchronized (this) { if (null == names) { names = new ArrayList<>(); } }
                  }
                }
              }
            }
            """)
        .release(release)
        .assertMarked(DOUBLE_CHECKED_LOCKING);
  }

  @Test
  void aFlagCountsIfItStandsForOtherFields() {
    Project.of(
            """
            class Lazy {
              private boolean ready;
              private boolean greeted;
              private List<String> names;
              List<String> names() {
                if (!ready) { // finding: on ready
                  synchronized (this) { if (!ready) { names = new ArrayList<>(); ready = true; } }
                }
                return names;
              }
              void greet() {
                if (!greeted) { synchronized (this) { if (!greeted) { System.out.println(); greeted = true; } } }
              }
            }
            """)
        .assertMarked(DOUBLE_CHECKED_LOCKING);
  }

  @Test
  void nothingHalfBuiltCanBeSeen() {
    Project.of(
            """
            class Lazy {
              record Point(int x) {}
              private volatile List<String> safe;
              private List<String> names;
              private String text;
              private Point point;
              private final Object inner = new Object();
              void withVolatile() {
                if (safe == null) { synchronized (this) { if (safe == null) { safe = new ArrayList<>(); } } }
              }
              void string() {
                if (text == null) { synchronized (this) { if (text == null) { text = toString(); } } }
              }
              void clear() {
                if (names != null) { synchronized (this) { if (names != null) { names = null; } } }
              }
              synchronized void lockedThroughout() {
                if (names == null) { synchronized (inner) { if (names == null) { names = new ArrayList<>(); } } }
              }
              void testedOnce() { synchronized (this) { if (names == null) { names = new ArrayList<>(); } } }
              Point readOnce() {
                Point local = point;
                if (local == null) {
                  synchronized (this) { local = point; if (local == null) { point = local = new Point(1); } }
                }
                return local;
              }
              Point readTwice() {
                if (point == null) { synchronized (this) { if (point == null) { point = new Point(1); } } } // note: final or volatile
                return point;
              }
            }
            """)
        .assertMarked(DOUBLE_CHECKED_LOCKING);
  }

  @Test
  void itNeedsAKnownClassWithPlainStateAndASecondThread() {
    Project.of(
            """
            class Lazy {
              interface Codec {}
              static class Table { int size; }
              static Codec codec;
              static Table table;
              static void unknown(Supplier<Codec> maker) {
                if (codec == null) { synchronized (Lazy.class) { if (codec == null) codec = maker.get(); } } // note: not known
              }
              static void known() {
                if (table == null) { synchronized (Lazy.class) { if (table == null) table = new Table(); } } // finding
              }
              static class Session {
                Table own;
                void fill() {
                  if (own == null) { synchronized (this) { if (own == null) own = new Table(); } } // note: the same
                }
              }
              Session open() { return new Session(); }
            }
            """)
        .assertMarked(DOUBLE_CHECKED_LOCKING);
  }
}
