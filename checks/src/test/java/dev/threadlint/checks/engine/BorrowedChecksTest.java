package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.DOUBLE_CHECKED_LOCKING;
import static dev.threadlint.checks.catalog.RuleId.GUARDED_BY;
import static dev.threadlint.checks.catalog.RuleId.LOCK_ON_BOXED_PRIMITIVE;
import static dev.threadlint.checks.catalog.RuleId.NON_ATOMIC_VOLATILE_UPDATE;
import static dev.threadlint.checks.catalog.RuleId.SYNCHRONIZE_ON_NON_FINAL_FIELD;
import static dev.threadlint.checks.catalog.RuleId.WAIT_NOT_IN_LOOP;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Error Prone's six checks through the gate: picking must not lose what they report. */
class BorrowedChecksTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void nonAtomicVolatileUpdate(int release) {
    Project.of(
            """
            class Meter {
              private volatile int ticks;
              static volatile long total;
              volatile String log = "";
              volatile Integer boxed = 0;
              void increment() { ticks++; } // finding: volatile
              void decrement() { --total; } // finding
              void add(int more) { ticks += more; } // finding
              void spelledOut() { ticks = ticks + 1; } // finding
              void append() { log += "x"; } // finding
              void box() { boxed++; } // finding
              Runnable later() { return () -> ticks++; } // finding
              class Inner {
                void outer() { ticks++; } // finding
                void spelledOut() { ticks = ticks + 1; } // finding
              }
              synchronized void locked() { ticks++; }
              synchronized Runnable lockedLambda() { return () -> ticks++; }
              void reset() { ticks = 0; }
            }
            """,
            """
            class Other {
              void poke(Meter meter) { meter.log += "y"; } // finding
              void shared() { Meter.total++; } // finding
            }
            """)
        .release(release)
        .assertMarked(NON_ATOMIC_VOLATILE_UPDATE);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void doubleCheckedLocking(int release) {
    Project.of(
            """
            class Lazy {
              private static Lazy instance;
              private List<String> names;
              private volatile List<String> safe;
              static Lazy get() {
                if (instance == null) { // finding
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
              class Inner {
                void fill() {
                  if (null == names) { // finding
                    synchronized (this) { if (null == names) { names = new ArrayList<>(); } }
                  }
                }
              }
              void clear() {
                if (names != null) { // finding
                  synchronized (this) { if (names != null) { names = null; } }
                }
              }
              List<String> orOwn(List<String> given) {
                List<String> local = given;
                if (local == null) { // finding
                  synchronized (this) {
                    local = names;
                    if (local == null) { local = new ArrayList<>(); }
                  }
                }
                return local;
              }
              void withVolatile() {
                if (safe == null) {
                  synchronized (this) { if (safe == null) { safe = new ArrayList<>(); } }
                }
              }
            }
            """)
        .release(release)
        .assertMarked(DOUBLE_CHECKED_LOCKING);
  }

  @Test
  void waitNotInLoop() {
    Project.of(
            """
            class Gate {
              boolean open;
              Condition changed;
              synchronized void monitor() throws Exception { if (!open) wait(); } // finding: loop
              synchronized void timed() throws Exception { wait(10, 5); } // finding
              void condition() throws Exception { changed.await(); } // finding
              void nanos() throws Exception { changed.awaitNanos(5); } // finding
              void until() throws Exception { changed.awaitUntil(new Date()); } // finding
              void stubborn() { changed.awaitUninterruptibly(); } // finding
              synchronized void looped() throws Exception { while (!open) wait(); }
              interface Latch extends Condition { void await(boolean eagerly); }
              void overload(Latch latch) { latch.await(true); } // finding
            }
            """)
        .assertMarked(WAIT_NOT_IN_LOOP);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void synchronizeOnNonFinalField(int release) {
    Project.of(
            """
            class Store {
              private Object lock = new Object();
              static Object global = new Object();
              final Object fixed = new Object();
              void swap() { lock = new Object(); global = new Object(); }
              void own() { synchronized (lock) {} } // finding: non-final
              void shared() { synchronized (Store.global) {} }
              void other(Store other) { synchronized ((other.lock)) {} } // finding
              Runnable later() { return () -> { synchronized (lock) {} }; } // finding
              class Inner { void outer() { synchronized (lock) {} } } // finding
              void safe() { synchronized (fixed) {} }
            }
            """)
        .release(release)
        .assertMarked(SYNCHRONIZE_ON_NON_FINAL_FIELD);
  }

  @Test
  void lockOnBoxedPrimitive() {
    Project.of(
            """
            class Accounts {
              final Integer count = 0;
              final Map<String, Long> ids = new HashMap<>();
              void field() { synchronized (count) {} } // finding
              void parameter(Long id) { synchronized (id) {} } // finding
              void boxedHere(long id) { Long box = id; synchronized (box) {} } // finding
              void literal() { Boolean flag = true; synchronized (flag) {} } // finding
              void generic(String name) { synchronized (ids.get(name)) {} } // finding
              void element(Integer[] all) { synchronized (all[0]) {} } // finding
              void cast(Object any) { synchronized ((Integer) any) {} } // finding
              void signal(Integer id) { id.notifyAll(); } // finding
              void safe(String name) { synchronized (name) {} }
            }
            """)
        .assertMarked(LOCK_ON_BOXED_PRIMITIVE);
  }

  @Test
  void guardedBy() {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            class Account {
              final Object lock = new Object();
              @GuardedBy("lock") int balance;
              @GuardedBy("this") void audit() {}
              int unguarded() { return balance; } // finding: lock
              int guarded() { synchronized (lock) { return balance; } }
            }
            """,
            """
            class Teller {
              int peek(Account account) { return account.balance; } // finding
              void call(Account account) { account.audit(); } // finding
              int safe(Account account) { synchronized (account.lock) { return account.balance; } }
            }
            """,
            """
            class Savings extends Account {
              void interest() { balance *= 2; } // finding
            }
            """)
        .assertMarked(GUARDED_BY);
  }

  @Test
  void guardedByOfASuperclassInAJar() {
    Project.of(
            """
            class Counter extends org.lib.Base {
              int peek() { return count; } // finding
            }
            """)
        .jar(
            """
            package org.lib;
            public class Base {
              @javax.annotation.concurrent.GuardedBy("this") protected int count;
            }
            """)
        .assertMarked(GUARDED_BY);
  }

  @Test
  void theSubjectIsTheVariableAtFault() {
    Finding finding =
        Project.of("class Meter { volatile int ticks; void tick() { this.ticks += 2; } }")
            .finding(NON_ATOMIC_VOLATILE_UPDATE);

    assertThat(finding.member() + " " + finding.subject()).isEqualTo("shop.Meter#tick() ticks");
  }
}
