package dev.threadlint.checks.rules.state;

import static dev.threadlint.checks.catalog.RuleId.LOCK_ON_BOXED_PRIMITIVE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockOnBoxedPrimitiveTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aBoxHoweverItIsReached(int release) {
    Project.of(
            """
            class Accounts {
              final Integer count = 0;
              final Object hidden = 1L;
              final Object truth = Boolean.TRUE;
              final Map<String, Long> ids = new HashMap<>();
              void field() { synchronized (count) {} } // finding: boxed primitive
              void asObject() { synchronized (hidden) {} } // finding
              void constant() { synchronized (truth) {} } // finding
              void parameter(Long id) { synchronized (id) {} } // finding
              void boxedHere(long id) { Long box = id; synchronized (box) {} } // finding
              void valueOf(long id) { synchronized (Long.valueOf(id)) {} } // finding
              void literal() { Boolean flag = true; synchronized (flag) {} } // finding
              void generic(String name) { synchronized (ids.get(name)) {} } // finding
              void genericLocal(String name) { Long id = ids.get(name); synchronized (id) {} } // finding
              void element(Integer[] all) { synchronized (all[0]) {} } // finding
              void cast(Object any) { synchronized ((Integer) any) {} } // finding
              void signal(Integer id) { id.notifyAll(); } // finding
              void waits(String name) throws Exception { ids.get(name).wait(5); } // finding
            }
            """)
        .release(release)
        .assertMarked(LOCK_ON_BOXED_PRIMITIVE);
  }

  @Test
  void otherMonitors() {
    Project.of(
            """
            class Accounts {
              final Object plain = new Object();
              @SuppressWarnings("removal") final Integer own = new Integer(0);
              final AtomicLong atomic = new AtomicLong();
              final Map<Long, Object> locks = new ConcurrentHashMap<>();
              void use(Object any, long id) {
                synchronized (plain) { synchronized (own) { synchronized (atomic) { synchronized (any) { any.notify(); } } } }
                synchronized (locks.computeIfAbsent(id, key -> new Object())) {}
              }
            }
            """)
        .assertMarked(LOCK_ON_BOXED_PRIMITIVE);
  }
}
