package dev.threadlint.checks.rules.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.SYNCHRONIZE_ON_NON_FINAL_FIELD;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SynchronizeOnNonFinalFieldTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aFieldThatIsReassigned(int release) {
    Project.of(
            """
            class Store {
              private Object lock = new Object();
              private Object lazy;
              private List<String> lines = new ArrayList<>();
              static Object global = new Object();
              int count;
              void swap() { lock = new Object(); global = new Object(); lines = new ArrayList<>(); }
              void own() { synchronized (lock) {} } // finding: lock, which Store.swap reassigns
              void shared() { synchronized (Store.global) {} } // finding
              void other(Store other) { synchronized ((other.lock)) {} } // finding
              void throughLocal() { Object held = lock; synchronized (held) { count++; } } // finding
              void readsAgain() { synchronized (lines) { lines.add("a"); } } // finding
              void snapshot() { List<String> held = lines; synchronized (held) { held.add("a"); } }
              void racy() { if (lazy == null) lazy = new Object(); synchronized (lazy) {} } // finding
              Runnable later() { return () -> { synchronized (lock) {} }; } // finding
              class Inner { void outer() { synchronized (lock) {} } } // finding
            }
            """)
        .release(release)
        .assertMarked(SYNCHRONIZE_ON_NON_FINAL_FIELD);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aFieldThatKeepsItsObject(int release) {
    Project.of(
            """
            class Store implements Cloneable {
              private Object plain = new Object();
              private Object helped = new Object();
              private Object injected;
              private Object once;
              Store() { init(); }
              private void init() { helped = new Object(); }
              public void setInjected(Object given) { injected = given; }
              synchronized void open() { if (once == null) once = new Object(); }
              void close() { injected = null; }
              Store copy() throws Exception { Store copy = (Store) clone(); copy.plain = new Object(); return copy; }
              private void readObject(ObjectInputStream in) { plain = new Object(); }
              void use() { synchronized (plain) { synchronized (helped) { synchronized (injected) { synchronized (once) {} } } } }
              abstract static class Sink extends Writer { void own() { synchronized (lock) {} } }
            }
            """)
        .release(release)
        .assertMarked(SYNCHRONIZE_ON_NON_FINAL_FIELD);
  }

  @Test
  void aSetterIsOnlySuspectedUntilTheModuleCallsIt() {
    String store =
        """
        class Store {
          private Object lock = new Object();
          public void setLock(Object given) { lock = given; }
          void use() { synchronized (lock) {} }
        }
        """;
    String caller = "class Admin { void swap(Store store) { store.setLock(this); } }";

    assertThat(Project.of(store).findingsAndNotes(SYNCHRONIZE_ON_NON_FINAL_FIELD).get(0).isNote())
        .isTrue();
    assertThat(Project.of(store, caller).finding(SYNCHRONIZE_ON_NON_FINAL_FIELD).isNote())
        .isFalse();
  }
}
