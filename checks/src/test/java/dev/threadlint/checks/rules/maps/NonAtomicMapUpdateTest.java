package dev.threadlint.checks.rules.maps;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.NON_ATOMIC_MAP_UPDATE;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class NonAtomicMapUpdateTest {
  @Test
  void namesBothSteps() {
    Project.of(
            """
            class Visits {
              final Map<String, Integer> counts = new ConcurrentHashMap<>();
              void add(String page) {
                counts.put(page, counts.getOrDefault(page, 0) + 1); // finding: 'counts' between getOrDefault and put
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void objectThatLostToAnotherMustNotBeUsed() {
    Project.of(
            """
            class Visits {
              final ConcurrentMap<String, LongAdder> counts = new ConcurrentHashMap<>();
              void add(String page) {
                LongAdder count = counts.get(page);
                if (count == null) {
                  count = new LongAdder();
                  counts.putIfAbsent(page, count); // finding: is used even if putIfAbsent kept another
                }
                count.increment();
              }
              void addSafely(String page) {
                LongAdder count = counts.get(page);
                if (count == null) {
                  count = new LongAdder();
                  counts.putIfAbsent(page, count);
                  count = counts.get(page);
                }
                count.increment();
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void lockOfEveryCallerOrOfAHelperCounts() {
    Project.of(
            """
            class Visits {
              final Map<String, Integer> counts = new ConcurrentHashMap<>();
              final Map<String, Integer> errors = new ConcurrentHashMap<>();
              final Lock lock = new ReentrantLock();
              synchronized void add(String page) { count(page); }
              private void count(String page) { counts.put(page, counts.get(page) + 1); }
              void fail(String page) { locked(() -> errors.put(page, errors.get(page) + 1)); }
              private void locked(Runnable update) {
                lock.lock();
                try { update.run(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void aCallerThatIsTurnedAwayShowsAClaim() {
    Project.of(
            """
            class Seats {
              final Map<String, Date> taken = new ConcurrentHashMap<>();
              Date take(String seat) {
                Date since = taken.get(seat);
                if (since == null) {
                  since = new Date();
                  taken.put(seat, since); // finding: two callers can both take the key
                } else {
                  since = null;
                }
                return since;
              }
              Date since(String seat) {
                Date since = taken.get(seat);
                if (since == null) {
                  since = new Date();
                  taken.put(seat, since); // note
                }
                return since;
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void aListThatIsFilledOnAMissAndThenOnlyReadIsACache() {
    Project.of(
            """
            class Tags {
              final Map<String, List<String>> tags = new ConcurrentHashMap<>();
              void add(String page, String tag) {
                if (!tags.containsKey(page)) {
                  tags.put(page, new ArrayList<>()); // finding: the object that is replaced
                }
                tags.get(page).add(tag);
              }
              List<String> words(String page) {
                List<String> words = tags.get(page);
                if (words == null) {
                  words = new ArrayList<>();
                  words.add(page.strip());
                  tags.put(page, words); // note
                }
                return words;
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void anUpdateWithNoSecondThreadIsANote() {
    Project.of(
            """
            class Gauges {
              private final Map<String, Integer> limits = new ConcurrentHashMap<>();
              private final Map<String, Integer> ticks = new ConcurrentHashMap<>();
              private final ExecutorService loop = Executors.newSingleThreadExecutor();
              Gauges(String key) {
                limits.put(key, limits.getOrDefault(key, 0) + 1); // note: only start-up
              }
              public void tick(String key) {
                loop.execute(() -> ticks.put(key, ticks.get(key) + 1)); // note: one thread makes all
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void aLockAlsoCoversAMapThatMayBeNew() {
    List<Finding> found =
        Project.of(
                """
            class Visits {
              synchronized void add(ConcurrentMap<String, Integer> counts, String page) {
                if (counts == null) { counts = new ConcurrentHashMap<>(); }
                counts.put(page, counts.getOrDefault(page, 0) + 1);
              }
            }
            """)
            .findingsAndNotes(NON_ATOMIC_MAP_UPDATE);

    assertThat(found).isEmpty();
  }

  private static final String REGISTRY =
      """
      class Registry {
        final Map<String, Integer> counts = new ConcurrentHashMap<>();
        final Map<String, List<String>> lists = new ConcurrentHashMap<>();
        final Map<String, Thread> owners = new ConcurrentHashMap<>();
        public void count(String key) {
          Integer count = counts.get(key);
          counts.put(key, count == null ? 1 : count + 1); // finding
        }
        public void countFromDefault(String key) {
          counts.put(key, counts.getOrDefault(key, 0) + 1); // finding
        }
        public void countBoxed(String key) {
          Integer count = counts.get(key);
          counts.put(key, Integer.valueOf(count.intValue() + 1)); // finding
        }
        public void append(String key) {
          List<String> list = lists.get(key);
          if (list == null) {
            list = new CopyOnWriteArrayList<>();
            lists.put(key, list); // finding
          }
          list.add(key);
        }
        public void offer(String key, Thread owner) {
          if (!owners.containsKey(key)) {
            owners.put(key, owner); // finding
          }
        }
        public void claim(String key, Thread owner) {
          if (owners.get(key) != null) {
            throw new IllegalStateException(key);
          }
          owners.put(key, owner); // finding
        }
        public boolean isFirst(String key, Thread owner) {
          return owners.get(key) == null && owners.put(key, owner) == null; // finding
        }
        public Thread cached(String key, Function<String, Thread> finder) {
          Thread owner = owners.get(key);
          if (owner == null) {
            owner = finder.apply(key);
            owners.put(key, owner); %s
          }
          return owner;
        }
      }
      """;

  @Test
  void byDefaultALossMustShowInTheMethod() {
    Project.of(REGISTRY.formatted("// note: which thread's value is kept"))
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void aThoroughCheckAlsoReportsACache() {
    Project.of(REGISTRY.formatted("// finding"))
        .option(Option.THOROUGH)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void aFilledCopyThatIsOnlyReturnedIsANote() {
    Project.of(
            """
            class Texts {
              final ConcurrentMap<String, List<String>> cache = new ConcurrentHashMap<>();
              List<String> filled(String key) {
                List<String> lines = new ArrayList<>();
                lines.add(key);
                cache.putIfAbsent(key, lines); // note: equal copy
                return lines;
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }
}
