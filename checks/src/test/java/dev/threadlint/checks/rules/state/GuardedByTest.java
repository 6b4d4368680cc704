package dev.threadlint.checks.rules.state;

import static dev.threadlint.checks.catalog.RuleId.GUARDED_BY;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardedByTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aUseWithoutTheLock(int release) {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            class Account {
              final Object lock = new Object();
              @GuardedBy("lock") int balance;
              @GuardedBy("this") void audit() {}
              int unguarded() { return balance; } // finding: balance is guarded by lock, which is not held
              synchronized void wrongLock() { ++balance; } // finding
              int guarded() { synchronized (lock) { return balance; } }
              void othersLock(Account other) { synchronized (other.lock) { balance = 1; } } // finding
              void hidden(int balance) { this.balance = balance; } // finding
              int overLines(int more) {
                return Math.abs(more)
                    + balance // finding
                    + Math.abs(more)
                    + balance; // finding
              }
              synchronized Runnable later() { return this::audit; } // finding
              void task(Executor pool) { synchronized (lock) { pool.execute(() -> balance++); } } // finding
              Account() { balance = 1; audit(); }
              Account(Account other) { balance = other.balance; } // finding
              static Account open() { Account made = new Account(); made.balance = 5; return made; }
            }
            """,
            """
            class Teller {
              int peek(Account account) { return account.balance; } // finding
              void call(Account account) { account.audit(); } // finding
              int safe(Account account) { synchronized (account.lock) { return account.balance; } }
              void each(List<Account> all) { for (Account one : all) { synchronized (one) { one.audit(); } } }
            }
            """,
            """
            class Savings extends Account {
              void interest() { balance *= 2; } // finding
              void safe() { synchronized (lock) { balance *= 2; } }
            }
            """)
        .release(release)
        .assertMarked(GUARDED_BY);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void explicitLocksFollowTheControlFlow(int release) {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            class Account {
              final ReentrantLock lock = new ReentrantLock();
              @GuardedBy("lock") int balance;
              @GuardedBy("lock") boolean valid() { return balance >= 0; }
              int plain() { lock.lock(); try { assert valid() && balance < 9; return balance; } finally { lock.unlock(); } }
              void alias() { Lock held = lock; held.lock(); try { balance++; } finally { held.unlock(); } }
              void inFinally() { lock.lock(); try { toString(); } catch (RuntimeException e) { balance--; } finally { balance++; lock.unlock(); } }
              void tried() {
                if (lock.tryLock()) {
                  try { balance++; } finally { lock.unlock(); }
                } else {
                  balance--; // finding
                }
              }
              int earlyReturn() { if (!lock.tryLock()) return 0; int seen = balance; lock.unlock(); return seen; }
              int before() { int seen = balance; lock.lock(); lock.unlock(); return seen; } // finding
              int after() { lock.lock(); lock.unlock(); return balance; } // finding
              void last() { lock.lock(); lock.unlock(); int seen = balance; } // finding
              int tested() { if (!lock.isHeldByCurrentThread()) throw new IllegalStateException(); return balance; }
              int notHeld() { return lock.isHeldByCurrentThread() ? 0 : balance; } // finding
              void given() { try { balance++; } finally { lock.unlock(); } }
              void enter() { lock.lock(); }
              void leave() { lock.unlock(); }
              void byHelpers() { enter(); try { balance++; } finally { leave(); } }
              void afterResource() { try (Held held = hold()) { toString(); } balance++; } // finding
              interface Held extends AutoCloseable { void close(); }
              Held hold() { lock.lock(); return lock::unlock; }
              void byResource() { try (Held held = hold()) { balance++; } }
            }
            """)
        .release(release)
        .assertMarked(GUARDED_BY);
  }

  @Test
  void readWriteLocksAndOtherKinds() {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            import com.google.common.util.concurrent.Monitor;
            class Table {
              final ReadWriteLock both = new ReentrantReadWriteLock();
              final Lock reading = both.readLock();
              final Lock writing = both.writeLock();
              final StampedLock stamps = new StampedLock();
              final Semaphore permit = new Semaphore(1);
              final Monitor monitor = new Monitor();
              @GuardedBy("both") int size;
              @GuardedBy("writing") int version;
              @GuardedBy("stamps") int x;
              @GuardedBy("permit") int turns;
              @GuardedBy("monitor") int items;
              int read() { reading.lock(); try { return size; } finally { reading.unlock(); } }
              void write() { both.writeLock().lock(); try { size++; version++; } finally { both.writeLock().unlock(); } }
              void shared() { reading.lock(); try { size++; } finally { reading.unlock(); } } // finding: read lock
              int none() { return size; } // finding
              int optimistic() { long stamp = stamps.tryOptimisticRead(); int seen = x; return stamps.validate(stamp) ? seen : 0; }
              void stamped() { long stamp = stamps.writeLock(); try { x++; } finally { stamps.unlockWrite(stamp); } }
              void turn() throws Exception { permit.acquire(); try { turns++; } finally { permit.release(); } }
              final Monitor.Guard some = new Monitor.Guard(monitor) { public boolean isSatisfied() { return items > 0; } };
              void take() throws Exception { monitor.enterWhen(some); try { items--; } finally { monitor.leave(); } }
            }
            """)
        .assertMarked(GUARDED_BY);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void helpersAndCallbacksHaveTheirCallersLocks(int release) {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            class Account {
              @GuardedBy("this") int balance;
              private final Runnable kept = () -> balance++;
              Account() { add(1); }
              synchronized void deposit() { add(2); kept.run(); sometimes(); open(); }
              private void add(int times) { balance++; if (times > 0) add(times - 1); }
              private void sometimes() { balance++; } // finding
              void unlocked() { sometimes(); }
              public void open() { balance++; } // finding
              private static void credit(Account to) { to.balance++; }
              void give(Account to) { synchronized (to) { credit(to); } }
              synchronized void each(List<Integer> all) { all.forEach(one -> balance += one); all.removeIf(one -> one > balance); }
              synchronized long stream(List<Integer> all) { return all.stream().filter(one -> one > balance).count(); }
              synchronized void sort(List<Integer> all) { all.sort((a, b) -> balance); }
              synchronized void safely() { run(() -> balance++); run(new Runnable() { public void run() { balance++; } }); }
              private void run(Runnable job) { job.run(); }
              private synchronized void locked(Runnable job) { job.run(); }
              void lent() { locked(() -> balance++); }
              class Statement { final int seen = balance; }
              synchronized Object statement() { return new Statement(); }
              void notLent() { run(() -> balance++); } // finding
              synchronized void stored(List<Runnable> later) { later.add(() -> balance++); } // finding
            }
            """)
        .release(release)
        .assertMarked(GUARDED_BY);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void theWaysToNameALock(int release) {
    Project.of(
            """
            import com.google.errorprone.annotations.concurrent.GuardedBy;
            class Pool {
              static final Object GLOBAL = new Object();
              final Object lock = new Object();
              final Object same = lock;
              Object getLock() { return lock; }
              @GuardedBy("Pool.class") static int made;
              @GuardedBy("Pool.GLOBAL") static int open;
              @GuardedBy("this.lock") int idle;
              @GuardedBy("getLock()") int busy;
              @GuardedBy("itself") final List<String> names = new ArrayList<>();
              @GuardedBy("lokc") int misspelt;
              static synchronized void make() { made++; }
              synchronized void instanceLock() { made++; } // finding
              void global() { synchronized (GLOBAL) { open++; } }
              void aliases() { synchronized (same) { idle++; busy++; } synchronized (getLock()) { idle++; } }
              void itself() { synchronized (names) { names.clear(); } }
              void notItself() { names.clear(); } // finding
              void unknown() { synchronized (lock) { misspelt++; } } // finding: names no lock
              @GuardedBy("owner.lock") static void drain(Pool owner) { owner.idle = 0; }
              @GuardedBy("nameless") void unread(Object given) { idle = 0; }
              void drains(Pool other) { synchronized (other.lock) { drain(other); } }
              void drainsAnother(Pool other) { synchronized (lock) { drain(other); } } // finding
              class Entry {
                @GuardedBy("Pool.this") int uses;
                @GuardedBy("lock") int age;
                void use() { synchronized (Pool.this) { uses++; } synchronized (lock) { age++; idle++; } }
                synchronized void ownMonitor() { uses++; } // finding
              }
              synchronized void fromOutside(Entry entry) { entry.uses++; }
              void fromOutsideUnlocked(Entry entry) { entry.age++; } // finding
            }
            """)
        .release(release)
        .assertMarked(GUARDED_BY);
  }

  @Test
  void aSuperclassInAJar() {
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
}
