package dev.threadlint.checks.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.ASYNC_SELF_INVOCATION;
import static dev.threadlint.checks.catalog.RuleId.ASYNC_WITHOUT_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

/** What a team types first to see whether the gate works. */
class TextbookFormsTest {
  @Test
  void aLockAndItsUnlockWithNoFinally() {
    Project.of(
            """
            class Counter {
              static final Lock GLOBAL = new ReentrantLock();
              private final ReentrantLock lock = new ReentrantLock();
              private final ReadWriteLock both = new ReentrantReadWriteLock();
              private final StampedLock stamped = new StampedLock();
              int count;
              static void nothingBetween() {
                GLOBAL.lock(); // finding: 'GLOBAL' is not unlocked in a finally block
                GLOBAL.unlock();
              }
              int read() {
                both.readLock().lock(); // finding
                int seen = count;
                both.readLock().unlock();
                return seen;
              }
              void alias() throws InterruptedException {
                Lock write = both.writeLock();
                write.lockInterruptibly(); // finding
                count++;
                write.unlock();
              }
              void stamp() {
                long stamp = stamped.writeLock(); // finding
                count++;
                stamped.unlockWrite(stamp);
              }
              void attempt(Lock given) {
                if (given.tryLock()) { // finding
                  count++;
                  given.unlock();
                }
              }
              Runnable task() {
                return () -> {
                  lock.lock(); // finding
                  count++;
                  lock.unlock();
                };
              }
              void lockAndAcquire(boolean skip) {
                lock.lock(); // finding
                if (skip) {
                  return;
                }
                count++;
                lock.unlock();
              }
              void forEver() {
                while (true) {
                  lock.lock(); // finding
                  count++;
                  lock.unlock();
                }
              }
              void besideAGoodOne(Runnable job) {
                lock.lock(); // finding
                count++;
                lock.unlock();
                lock.lock();
                try {
                  job.run();
                } finally {
                  lock.unlock();
                }
              }
              void inAFinally(Runnable job) {
                try {
                  job.run();
                } finally {
                  lock.lock(); // finding
                  count--;
                  lock.unlock();
                }
              }
              void wellDoneInAFinally(Runnable job) {
                try {
                  job.run();
                } finally {
                  lock.lock();
                  try {
                    count--;
                  } finally {
                    lock.unlock();
                  }
                }
              }
              void callback(Runnable job) {
                lock.lock(); // finding: so it stays locked when Runnable.run throws
                job.run();
                lock.unlock();
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void theMessageNamesNoCallThatIsNotShownToThrow() {
    Project project =
        Project.of(
            """
            class Names {
              private final Lock lock = new ReentrantLock();
              void add(List<String> names, String name) {
                lock.lock();
                names.add(name.substring(1));
                lock.unlock();
              }
            }
            """);
    assertThat(project.finding(UNLOCK_OUTSIDE_FINALLY).message())
        .isEqualTo("'lock' is not unlocked in a finally block");
  }

  @Test
  void aSetAndItsRemoveWithNoFinally() {
    Project.of(
            """
            import org.slf4j.MDC;
            class Server {
              static final ThreadLocal<String> USER = new ThreadLocal<>();
              private final ThreadLocal<Integer> depth = ThreadLocal.withInitial(() -> 0);
              int served;
              public static void main(String[] args) {
                USER.set("ann"); // finding: 'USER' is not removed in a finally block
                System.out.println(USER.get());
                USER.remove();
              }
              void close() {
                depth.set(1); // finding
                served++;
                depth.remove();
              }
              void restore(String user) {
                String earlier = USER.get();
                USER.set(user); // finding
                served++;
                USER.set(earlier);
              }
              void logged(String id) {
                MDC.put("id", id); // finding
                served++;
                MDC.remove("id");
              }
              void cleared(String id) {
                MDC.put("id", id); // finding
                served++;
                MDC.clear();
              }
              void held(String tenant) {
                Tenant.set(tenant); // finding
                served++;
                Tenant.clear();
              }
              void pooled(Executor pool, ThreadLocal<String> given) {
                pool.execute(() -> {
                  given.set("x"); // finding
                  served++;
                  given.remove();
                });
              }
            }
            """,
            """
            class Tenant {
              private static final ThreadLocal<String> NAME = new ThreadLocal<>();
              static void set(String name) { NAME.set(name); }
              static void clear() { NAME.remove(); }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aSetThatNothingRemoves() {
    Project.of(
            """
            import org.slf4j.MDC;
            public class Server {
              public static final ThreadLocal<String> USER = new ThreadLocal<>();
              private static final ThreadLocal<String> ROLE = new ThreadLocal<>();
              private final ThreadLocal<String> tenant = new InheritableThreadLocal<>();
              int served;
              public void serve(String user) {
                USER.set(user); // finding: 'USER' is set and not removed
                System.out.println(USER.get());
              }
              public void resetRole(String role) {
                ROLE.set(role); // finding
              }
              public void begin(String name) {
                tenant.set(name); // finding
                count();
              }
              public void caller() {
                begin("acme");
              }
              public void wellDone(String name) {
                tenant.set(name);
                try {
                  count();
                } finally {
                  tenant.remove();
                }
              }
              public void logged(String id) {
                MDC.put("id", id); // finding
                count();
              }
              private void count() { served++; }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void ioWrittenInsideSynchronized() {
    Project.of(
            """
            class Journal {
              private final Object lock = new Object();
              private final Object outLock = new Object();
              private final List<String> lines = new ArrayList<>();
              private final Writer out;
              private final Socket socket;
              private int count;
              Journal(Writer out, Socket socket) {
                this.out = out;
                this.socket = socket;
              }
              synchronized int count() { return count; }
              synchronized void append(String line) throws IOException {
                out.write(line); // finding
              }
              void send(byte[] frame) throws IOException {
                synchronized (lock) {
                  count++;
                  socket.getOutputStream().write(frame); // finding: Network IO
                }
              }
              void flush() throws IOException {
                synchronized (outLock) {
                  out.flush();
                }
              }
              synchronized void print(PrintWriter report) {
                report.println(count); // finding
              }
              private synchronized int first(InputStream in) throws IOException {
                return in.read(); // finding
              }
              synchronized void each(PrintStream report) {
                lines.forEach(line -> report.println(line)); // finding
              }
              synchronized void supplied(Supplier<OutputStream> target) throws IOException {
                target.get().write(1); // finding
              }
              synchronized void store(Properties settings) throws IOException {
                settings.store(out, ""); // finding
              }
              static synchronized String load(Path file) throws IOException {
                return Files.readString(file); // finding: File IO
              }
              synchronized Object start(String host) throws IOException {
                return InetAddress.getByName(host); // finding
              }
              synchronized int console() throws IOException {
                return System.in.read(); // finding
              }
              synchronized void inMemory() throws IOException {
                render(new StringWriter());
                System.out.println(count);
              }
              private synchronized void render(Writer text) throws IOException {
                text.write("x");
              }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void poolsQueuesAndAsyncCalls() {
    Project.of(
            """
            import org.springframework.scheduling.annotation.Async;
            import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
            class Jobs {
              static final ExecutorService POOL = Executors.newCachedThreadPool(); // finding
              final BlockingQueue<String> inbox = new LinkedBlockingQueue<>(); // finding
              public static void main(String[] args) {
                ExecutorService pool = Executors.newFixedThreadPool(2); // finding
                pool.shutdown();
                BlockingQueue<String> queue = new LinkedBlockingQueue<>(); // finding
                queue.add("x");
                CompletableFuture.supplyAsync(() -> 1).join(); // finding
              }
              void plainQueue() {
                Queue<String> queue = new LinkedBlockingDeque<>(); // finding
                queue.add("x");
              }
              Executor spring() {
                ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor(); // finding: threads
                pool.setCorePoolSize(4);
                pool.setQueueCapacity(100);
                return pool;
              }
              void order() {
                mail(); // finding
              }
              @Async
              public void mail() {}
            }
            """)
        .assertMarked(
            UNBOUNDED_EXECUTOR, UNBOUNDED_QUEUE, ASYNC_WITHOUT_EXECUTOR, ASYNC_SELF_INVOCATION);
  }
}
