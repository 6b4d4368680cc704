package dev.threadlint.checks.refactoring;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_COMMON_POOL;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_MAP_COMPUTE;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_UNDER_LOCK;
import static dev.threadlint.checks.catalog.RuleId.PERMIT_NOT_RELEASED;
import static dev.threadlint.checks.catalog.RuleId.REMOTE_CALL_IN_TRANSACTION;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.harness.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * A statement may move into helpers, and those into another module or a jar, without changing which
 * methods are reported.
 */
class ExtractedHelpersTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final int COPIES = 4;
  private static final Pattern MOVABLE = Pattern.compile("«(.*?)»");

  /** Methods, of which the statements in «» may move. Those with a rule's name break that rule. */
  private static final String METHODS =
      """
      synchronized void BlockingInSynchronized() { «Shared.HTTP.delete("/a");» }
      synchronized void BlockingInSynchronized() { «Shared.REPLY.join();» }
      synchronized void safe() { «new StringWriter().write("a");» }
      synchronized void safe() { «Shared.POOL.execute(() -> Shared.HTTP.delete("/a"));» }
      void safe() { «Shared.HTTP.delete("/a");» }
      void BlockingUnderLock() { Shared.LOCK.lock(); try { «Shared.HTTP.delete("/a");» } finally { Shared.LOCK.unlock(); } }
      void BlockingInCommonPool() { List.of(1).parallelStream().forEach(each -> { «Shared.HTTP.delete("/a");» }); }
      void BlockingInMapCompute() { Shared.CACHE.computeIfAbsent("a", key -> { «Shared.HTTP.delete("/a");» return key; }); }
      @Transactional public void RemoteCallInTransaction() { «Shared.HTTP.delete("/a");» }
      @Transactional public void safe() { «Shared.REPLY.isDone();» }
      void ThreadLocalWithoutRemove() { Shared.USER.set("a"); job.run(); «Shared.USER.remove();» }
      void safe() { Shared.USER.set("a"); try { job.run(); } finally { «Shared.USER.remove();» } }
      void UnlockOutsideFinally() { Shared.LOCK.lock(); job.run(); «Shared.LOCK.unlock();» }
      void safe() { Shared.LOCK.lock(); try { job.run(); } finally { «Shared.LOCK.unlock();» } }
      void safe() { Shared.PERMITS.acquireUninterruptibly(); try { job.run(); } finally { «Shared.PERMITS.release();» } }
      """;

  private static final String SHARED =
      """
      public class Shared {
        public static final ConcurrentMap<String, String> CACHE = new ConcurrentHashMap<>();
        public static final org.springframework.web.client.RestTemplate HTTP = new org.springframework.web.client.RestTemplate();
        public static final CompletableFuture<String> REPLY = new CompletableFuture<>();
        public static final Executor POOL = Executors.newWorkStealingPool();
        public static final Lock LOCK = new ReentrantLock();
        public static final Semaphore PERMITS = new Semaphore(4);
        public static final ThreadLocal<String> USER = new ThreadLocal<>();
      }
      """;

  /** Ways to wrap a statement: its declaration, and the statement that runs it. */
  private static final String[][] HELPERS = {
    {"public static void h#() { BODY }", "Helpers.h#();"},
    {"public void h#() { BODY }", "Helpers.INSTANCE.h#();"},
    {"public static class H# { public void go() { BODY } }", "new Helpers.H#().go();"},
    {
      "public interface H# { void go(); } static class I# implements H# { public void go() { BODY } } public static H# h# = new I#();",
      "Helpers.h#.go();"
    }
  };

  private static final RuleId[] RULES = {
    BLOCKING_IN_SYNCHRONIZED,
    BLOCKING_UNDER_LOCK,
    BLOCKING_IN_COMMON_POOL,
    BLOCKING_IN_MAP_COMPUTE,
    REMOTE_CALL_IN_TRANSACTION,
    THREAD_LOCAL_WITHOUT_REMOVE,
    UNLOCK_OUTSIDE_FINALLY,
    PERMIT_NOT_RELEASED
  };

  private final Random random = new Random(SEED);
  private final List<String> helpers = new ArrayList<>();

  @Test
  void inPlace() {
    Project.of(service(0), SHARED).assertMarked(RULES);
  }

  @Test
  void inTheModule() {
    Project.of(service(3), SHARED, helpers()).assertMarked(RULES);
  }

  @Test
  void inAnotherModule() {
    Project.of(service(3)).sibling(SHARED, helpers()).assertMarked(RULES);
  }

  @Test
  void inAJar() {
    Project.of(service(3)).jar(SHARED, helpers()).assertMarked(RULES);
  }

  /** Copies of the methods, each statement below up to so many helpers, with their markers. */
  private String service(int depth) {
    StringBuilder text =
        new StringBuilder(
            "import org.springframework.transaction.annotation.Transactional;\nclass Service {\n  Runnable job;\n");
    int count = 0;
    for (String method : METHODS.repeat(COPIES).lines().toList()) {
      String name = method.replaceFirst(".*?void (\\w+).*", "$1");
      text.append("  ")
          .append(
              MOVABLE
                  .matcher(method.replaceFirst("void \\w+", "void method" + count++))
                  .replaceAll(
                      part -> extracted(part.group(1), depth == 0 ? 0 : 1 + random.nextInt(depth))))
          .append(name.equals("safe") ? "\n" : " // finding: [" + name + "]\n");
    }
    return text.append("}\n").toString();
  }

  private String extracted(String statement, int depth) {
    String call = statement;
    for (int i = 0; i < depth; i++) {
      String[] helper = HELPERS[random.nextInt(HELPERS.length)];
      String number = String.valueOf(helpers.size());
      helpers.add(helper[0].replace("#", number).replace("BODY", call));
      call = helper[1].replace("#", number);
    }
    return call;
  }

  private String helpers() {
    return "public class Helpers {\n  public static final Helpers INSTANCE = new Helpers();\n  "
        + String.join("\n  ", helpers)
        + "\n}\n";
  }
}
