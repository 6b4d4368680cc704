package dev.threadlint.checks.analysis.threads;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.harness.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntryPointsTest {
  /** For each {@code System.gc()}, whether it is shown to run while other threads are at work. */
  private static List<Boolean> concurrent(String code) {
    return Snippet.answers(
        code, "gc", (program, call) -> EntryPoints.of(program).runsConcurrently(call).isShown());
  }

  @Test
  void whatAMethodIsCalledShowsNothing() {
    String code =
        """
            class Store {
              public void init() { System.gc(); }
              public void shutdown() { System.gc(); }
              public void close() { System.gc(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(true, true, true).inOrder();
  }

  @Test
  void oneCallerAtWorkOutweighsThoseAtStartUp() {
    String code =
        """
            class Store {
              Store() { load(); save(); }
              public static void main(String[] args) { new Store().load(); }
              public void put() { save(); }
              private void load() { System.gc(); }
              private void save() { System.gc(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(false, true).inOrder();
  }

  @Test
  void mainNeedsNoArgumentsAndNeedNotBeStatic() {
    String code =
        """
            class Store {
              public void main() { System.gc(); }
              public void main(int port) { System.gc(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(false, true).inOrder();
  }

  @Test
  void aPublicMethodThatOnlyItsOwnClassCallsIsThereForOthers() {
    String code =
        """
            class Store {
              Store() { reload(); }
              public void reload() { System.gc(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(true).inOrder();
  }

  @Test
  void callbacksOfTheLifeCycleAndShutdownHooksRunAlone() {
    String code =
        """
            class Store implements AutoCloseable, org.springframework.beans.factory.InitializingBean {
              public void afterPropertiesSet() { System.gc(); }
              public void close() { System.gc(); }
              public void hook() {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.gc()));
                Runtime.getRuntime().addShutdownHook(new Thread() { public void run() { System.gc(); } });
              }
            }
            """;

    assertThat(concurrent(code)).containsExactly(false, false, false, false).inOrder();
  }

  @Test
  void tasksAndHandlersRunBesideTheCodeThatStartsThem() {
    String code =
        """
            class Store {
              Store(Executor pool, List<String> keys) {
                pool.execute(() -> System.gc());
                keys.forEach(key -> System.gc());
                tick();
              }
              @org.springframework.scheduling.annotation.Scheduled(fixedRate = 1)
              void tick() { System.gc(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(true, false, true).inOrder();
  }

  @Test
  void aMethodThatStartsOrEndsItsObjectsThreadsRunsAlone() {
    String code =
        """
            class Store {
              ExecutorService pool;
              public void a() { pool = Executors.newFixedThreadPool(1); System.gc(); }
              public void b() { System.gc(); pool.shutdown(); }
              public void c(ExecutorService batch) { System.gc(); batch.shutdown(); }
            }
            """;

    assertThat(concurrent(code)).containsExactly(false, false, true).inOrder();
  }

  @Test
  void aGuardThatTheCodeClosesLetsItRunOnce() {
    String code =
        """
            class Store {
              final AtomicBoolean begun = new AtomicBoolean();
              Object config;
              boolean open;
              public void a() { if (!begun.compareAndSet(false, true)) return; System.gc(); }
              public void b() { if (config == null) { load(); } }
              private void load() { System.gc(); config = new Object(); }
              public void c() { if (open) return; System.gc(); open = true; }
              public void d() { if (open) { open = false; System.gc(); } }
            }
            """;

    assertThat(concurrent(code)).containsExactly(false, false, false, false).inOrder();
  }

  @Test
  void aGuardThatIsOpenedAgainOrNeverClosedDoesNot() {
    String code =
        """
            class Store {
              final AtomicBoolean busy = new AtomicBoolean();
              boolean dirty;
              boolean closed;
              Object token;
              public void a() { if (busy.compareAndSet(false, true)) { System.gc(); busy.set(false); } }
              public void b() { if (dirty) { System.gc(); dirty = false; } }
              public void c() { if (closed) return; System.gc(); }
              public void d(boolean old) { if (token == null || old) { System.gc(); token = ""; } }
              public void change() { dirty = true; closed = true; }
            }
            """;

    assertThat(concurrent(code)).containsExactly(true, true, true, true).inOrder();
  }

  @Test
  void codeThatWorksWhileAFlagIsSetDoesNotRunOnceForClearingItOnFailure() {
    String code =
        """
            class Store {
              boolean broken;
              boolean full;
              public void a() {
                if (broken) return;
                try { System.gc(); } catch (RuntimeException e) { broken = true; }
              }
              public void b(int size) {
                if (full) return;
                System.gc();
                if (size > 9) { full = true; }
              }
            }
            """;

    assertThat(concurrent(code)).containsExactly(true, true).inOrder();
  }
}
