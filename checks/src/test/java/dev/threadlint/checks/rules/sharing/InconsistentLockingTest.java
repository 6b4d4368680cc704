package dev.threadlint.checks.rules.sharing;

import static dev.threadlint.checks.catalog.RuleId.INCONSISTENT_LOCKING;
import static dev.threadlint.checks.catalog.RuleId.SHARED_UNSAFE_OBJECT;
import static dev.threadlint.checks.catalog.RuleId.UNGUARDED_SHARED_STATE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class InconsistentLockingTest {
  @Test
  void findsTheAccessThatLeavesTheLockOut() {
    spring(
            """
            public class Ledger {
              private final List<String> lines = new ArrayList<>();
              private final Map<String, Long> byName = new HashMap<>();
              private final Set<String> names = new HashSet<>();
              private final List<String> copied = new ArrayList<>();
              private long balance;
              private int count;
              public synchronized void book(String name, long amount) {
                lines.add(name); byName.merge(name, amount, Long::sum); names.add(name); copied.add(name); balance += amount; count++;
              }
              public synchronized int size() { return lines.size() + byName.size() + names.size() + copied.size(); }
              public void print() { for (String line : lines) { System.out.println(line); } } // finding: 'lines' is iterated with no lock, though Ledger.book changes it under the monitor of Ledger
              public long sum() { return byName.values().stream().mapToLong(each -> each).sum(); } // finding
              public void forget() { names.remove("x"); } // finding: changed with no lock
              public List<String> copy() { return new ArrayList<>(copied); } // finding
              public void fee() { balance -= 1; } // finding
              public void reset() { count = 0; } // finding
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void reportsTheLessUsedOfTwoLocks() {
    spring(
            """
            public class Routes {
              private final Object lock = new Object();
              private final ReadWriteLock both = new ReentrantReadWriteLock();
              private final Map<String, String> routes = new HashMap<>();
              private final Map<String, String> cache = new HashMap<>();
              private static int made;
              public synchronized void drop(String path) { routes.remove(path); } // finding: under the monitor of Routes in Routes.drop, but under Routes.lock
              public void add(String path) { synchronized (lock) { routes.put(path, path); } }
              public String find(String path) { synchronized (lock) { return routes.get(path); } }
              public void fill(String key) { both.writeLock().lock(); try { cache.put(key, key); } finally { both.writeLock().unlock(); } }
              public Object keys() { both.readLock().lock(); try { return List.copyOf(cache.keySet()); } finally { both.readLock().unlock(); } }
              public void evict(String key) { both.readLock().lock(); try { cache.remove(key); } finally { both.readLock().unlock(); } } // finding: read lock only
              public static synchronized void up() { made++; }
              public static synchronized void twice() { made += 2; }
              public synchronized void down() { made--; } // finding: Routes.class
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void leavesAloneWhatIsLockedOrCannotCollide() {
    spring(
            """
            public class Basket {
              private final Lock lock = new ReentrantLock();
              private final List<String> items = new ArrayList<>();
              private final List<String> lent = new ArrayList<>();
              private final List<String> safe = new CopyOnWriteArrayList<>();
              private final List<String> loaded = new ArrayList<>();
              private List<String> drained = new ArrayList<>();
              private volatile int version;
              private Object client;
              private boolean ready;
              public Basket(List<String> first) { seed(first); }
              private void seed(List<String> first) { items.addAll(first); }
              public synchronized void add(String item) { insert(item); safe.add(item); version++; drained.add(item); }
              public synchronized void addAll(List<String> all) { all.forEach(this::insert); }
              private void insert(String item) { items.add(item); }
              public int size() { return items.size(); }
              public void all() { safe.forEach(System.out::println); version = 0; }
              public void flush() {
                List<String> batch;
                synchronized (this) { batch = drained; drained = new ArrayList<>(); }
                for (String each : batch) { System.out.println(each); }
              }
              public void lend(String item) { withLock(() -> lent.add(item)); }
              public void take(String item) { if (lock.tryLock()) { try { lent.remove(item); } finally { lock.unlock(); } } }
              private void withLock(Runnable work) { lock.lock(); try { work.run(); } finally { lock.unlock(); } }
              public synchronized Object client() { if (client == null) { client = new Object(); } return client; }
              public void setClient(Object given) { client = given; }
              private synchronized void load() { if (!ready) { loaded.add("x"); ready = true; } }
              public void show() { load(); for (String each : loaded) { System.out.println(each); } }
              @Override public String toString() { return String.join(",", items); }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void aGetterThatGivesTheCollectionAwayAnswersForItsCallers() {
    spring(
            """
            @Service
            public class Registry {
              private final Set<String> names = new HashSet<>();
              public synchronized void add(String name) { names.add(name); }
              public synchronized void remove(String name) { names.remove(name); }
              public synchronized Set<String> names() { return Collections.unmodifiableSet(names); } // finding: by Printer.print
            }
            @Service
            class Printer {
              public void print(Registry registry) { registry.names().forEach(System.out::println); }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void bothAccessesMustBeToOneObject() {
    spring(
            """
            public class Ring {
              static class Index { int value; }
              private final Index head = new Index();
              private final Index tail = new Index();
              private Queue<Runnable> pending = new ArrayDeque<>();
              public void put() { synchronized (tail) { tail.value++; } }
              public void take() { synchronized (this) { head.value++; } }
              public synchronized void defer(Runnable job) { pending.add(job); }
              public synchronized int waiting() { return pending.size(); }
              public void runAll() {
                Queue<Runnable> old;
                synchronized (this) { old = pending; pending = new ArrayDeque<>(); }
                old.forEach(Runnable::run);
              }
              abstract static class Read { int errors; }
              public static class First extends Read { public synchronized void fail() { errors++; } }
              public static class Second extends Read { public void fail() { errors++; } }
            }
            """)
        .assertMarked(INCONSISTENT_LOCKING);
  }

  @Test
  void aSynchronizedMethodThatTouchesOneFieldIsThereToGuardIt() {
    spring(
            """
            public class Listeners {
              private final List<Runnable> all = new ArrayList<>();
              public synchronized void add(Runnable listener) { all.add(listener); }
              public void fire() { all.forEach(Runnable::run); } // finding
            }
            class Resettable {
              private final List<Runnable> all = new ArrayList<>();
              public synchronized void add(Runnable listener) { all.add(listener); }
              public void reset() { all.clear(); } // note: two threads
              public Iterator<Runnable> iterator() { return all.iterator(); }
            }
            """)
        .assertMarked(INCONSISTENT_LOCKING);
  }

  @Test
  void anInnerObjectsMonitorIsNotItsOwners() {
    spring(
            """
            public class Store {
              private final Set<Cursor> open = new HashSet<>();
              public synchronized Cursor all() { Cursor cursor = new Cursor(); open.add(cursor); return cursor; }
              public synchronized int count() { return open.size(); }
              public class Cursor implements AutoCloseable {
                @Override public synchronized void close() { open.remove(this); } // finding: under the monitor of Cursor
              }
            }
            """)
        .assertMarked(INCONSISTENT_LOCKING);
  }

  @Test
  void aClassThatSeldomLocksIsNotShownToBeShared() {
    spring(
            """
            public class Cursor {
              private int left;
              private int mark;
              public int read() { return --left; } // note: no update is shown to be lost
              public synchronized void reset() { left = mark; }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }
}
