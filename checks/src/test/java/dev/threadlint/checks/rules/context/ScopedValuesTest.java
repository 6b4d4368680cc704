package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.CONTEXT_LOST_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

@EnabledForJreRange(minVersion = 25)
class ScopedValuesTest {
  @Test
  void aTaskHasOnlyWhatItBindsItself() {
    spring(
            """
            class Scoped {
              static final ScopedValue<String> USER = ScopedValue.newInstance();
              static final ScopedValue<String> TENANT = ScopedValue.newInstance();
              ExecutorService pool;
              static void use(Object o) {}
              static class Ctx { static final ScopedValue<String> ID = ScopedValue.newInstance(); static String id() { return ID.get(); }
                static void runAs(String id, Runnable r) { ScopedValue.where(ID, id).run(r); }
                static Runnable wrap(Runnable r) { String id = ID.get(); return () -> ScopedValue.where(ID, id).run(r); } }
              void virtualThread() { Thread.startVirtualThread(() -> use(USER.get())); } // finding
              void perTask() { try (var e = Executors.newVirtualThreadPerTaskExecutor()) { e.execute(() -> use(USER.orElseThrow(IllegalStateException::new))); } } // finding
              void stage() { CompletableFuture.supplyAsync(USER::get, pool).join(); } // finding
              void parallel(List<String> l) { l.parallelStream().forEach(x -> use(USER.get())); } // finding
              void helper() { pool.execute(this::work); }
              private void work() { use(USER.get()); } // finding
              void holder() { pool.execute(() -> use(Ctx.id())); } // finding
              void otherKey() { pool.execute(() -> ScopedValue.where(TENANT, "t").run(() -> use(USER.get()))); } // finding
              void tooLate() { pool.execute(() -> ScopedValue.where(USER, USER.get()).run(() -> use(1))); } // finding
              void after() { pool.execute(() -> { ScopedValue.where(USER, "u").run(() -> use(1)); use(USER.get()); }); } // finding
              @Async public void async() { use(TENANT.get()); } // finding
              void anon() { pool.execute(new Runnable() { public void run() { use(USER.get()); } }); } // finding
              void demands() { pool.execute(() -> { if (!USER.isBound()) { throw new IllegalStateException(); } use(USER.get()); }); } // finding
              void carrier() { var c = ScopedValue.where(USER, USER.get()); pool.execute(() -> c.run(() -> use(USER.get()))); }
              void given(ScopedValue.Carrier c) { pool.execute(() -> c.run(this::inner)); }
              private void inner() { use(USER.get()); }
              void two(String u) { pool.submit(() -> ScopedValue.where(USER, u).where(TENANT, u).call(() -> USER.get() + TENANT.get())); }
              void runAs(String id) { pool.execute(() -> Ctx.runAs(id, () -> use(Ctx.id()))); }
              void wrapped() { pool.execute(Ctx.wrap(() -> use(Ctx.id()))); }
              void before() { String u = USER.get(); pool.execute(() -> use(u)); }
              void guarded() { pool.execute(() -> use(USER.isBound() ? USER.get() : "none")); } // note: allows for a missing value
              void fallback() { pool.execute(() -> use(USER.orElse("none"))); } // note: allows for a missing value
              void bindsInHelper() { pool.execute(() -> handle("u")); }
              private void handle(String u) { ScopedValue.where(USER, u).run(() -> use(USER.get())); }
              void direct() { Executor d = Runnable::run; d.execute(() -> use(USER.get())); }
            }
            """)
        .release(25)
        .assertMarked(CONTEXT_LOST_IN_ASYNC, THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aThreadLocalEndsWithItsVirtualThread() {
    spring(
            """
            class Jobs {
              static final ThreadLocal<String> USER = new ThreadLocal<>();
              final ExecutorService each = Executors.newVirtualThreadPerTaskExecutor();
              final ExecutorService pool = Executors.newFixedThreadPool(2);
              public void alone(String user, Runnable job) { each.execute(() -> { USER.set(user); job.run(); }); }
              public void pooled(String user, Runnable job) { pool.execute(() -> { USER.set(user); job.run(); }); } // finding
            }
            """)
        .release(25)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }
}
