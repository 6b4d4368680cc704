package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.CONTEXT_LOST_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.INHERITABLE_CONTEXT_IN_POOL;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which findings on thread-bound state are shown, and which are notes. */
class LeakEvidenceTest {
  private static final String USERS =
      """
      public class Users {
        private static final ThreadLocal<String> USER = new ThreadLocal<>();
        public static void set(String name) { USER.set(name); }
        public static String get() { return USER.get(); }
        public static void clear() { USER.remove(); }
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"serve", "resetPassword", "closeAccount", "exitScope", "startJob"})
  void aMethodsNameHidesNothing(String name) {
    Project.of(
            USERS,
            """
            class Accounts {
              void %s(String user, Runnable job) {
                Users.set(user); // finding: 'USER' is set and not removed
                job.run();
              }
            }
            """
                .formatted(name))
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void theMessageNamesOnlyAnExitThatIsShown() {
    Project.of(
            USERS,
            """
            class Jobs {
              void refuses(String user, Runnable job) {
                Users.set(user); // finding: stays set when the throw on line
                if (job == null) { throw new IllegalStateException(); }
                try { job.run(); } finally { Users.clear(); }
              }
              void callsBack(String user, Runnable check, Runnable job) {
                Users.set(user); // finding: stays set when Runnable.run throws
                check.run();
                try { job.run(); } finally { Users.clear(); }
              }
              void mayThrow(String user, Runnable job) {
                Users.set(user); // note: nothing shows that
                java.util.Locale.forLanguageTag(user);
                try { job.run(); } finally { Users.clear(); }
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aValueThatACallerRemovesIsANote() {
    Project.of(
            USERS,
            """
            class Jobs {
              void serve(String user, Runnable job) {
                try { check(user, job); } finally { Users.clear(); }
              }
              private void check(String user, Runnable job) { work(user, job); }
              private void work(String user, Runnable job) {
                Users.set(user); // note: its caller Jobs.serve can remove it
                job.run();
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aFinallyBlockThatRunsUnknownCodeIsANote() {
    Project.of(
            USERS,
            """
            class Jobs {
              void serve(String user, Runnable job, Runnable cleanUp) {
                Users.set(user); // note: the finally block calls Runnable.run
                try { job.run(); } finally { cleanUp.run(); }
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aThreadLocalInARegistryIsANote() {
    Project.of(
            """
            class Registry {
              static final List<ThreadLocal<?>> ALL = new CopyOnWriteArrayList<>();
              static <T> ThreadLocal<T> make() {
                ThreadLocal<T> local = new ThreadLocal<>();
                ALL.add(local);
                return local;
              }
              static void clear() { ALL.forEach(ThreadLocal::remove); }
            }
            """,
            """
            class Users {
              private static final ThreadLocal<String> USER = Registry.make();
              static void set(String name) { USER.set(name); } // note: known to other code
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void anInterceptorCoversARequestButNoScheduledJob() {
    spring(
            USERS,
            """
            import jakarta.servlet.http.*;
            class Clearing implements org.springframework.web.servlet.HandlerInterceptor {
              public void afterCompletion(HttpServletRequest q, HttpServletResponse r, Object h, Exception e) { Users.clear(); }
            }
            """,
            """
            class Reports {
              @org.springframework.web.bind.annotation.GetMapping public void page(String user) {
                Users.set(user); // note: can remove it
                java.time.Duration.parse(user);
              }
              @org.springframework.scheduling.annotation.Scheduled public void nightly() {
                Users.set("system"); // finding
                java.time.Duration.parse("P1D");
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void anInterceptorThatRemovesOnlyOneOfItsValuesIsShown() {
    Project.of(
            USERS,
            """
            import jakarta.servlet.http.*;
            class Admitting implements org.springframework.web.servlet.HandlerInterceptor {
              public boolean preHandle(HttpServletRequest q, HttpServletResponse r, Object h) {
                Users.set(q.getRemoteUser()); // finding: the callback that always follows does not remove it
                org.slf4j.MDC.put("page", q.getRequestURI());
                return true;
              }
              public void afterCompletion(HttpServletRequest q, HttpServletResponse r, Object h, Exception e) { org.slf4j.MDC.clear(); }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aReadThatAllowsForNoValueIsANote() {
    Project.of(
            USERS,
            """
            class Exports {
              void start(Executor pool) {
                pool.execute(() -> System.out.println(Users.get().length())); // finding
                pool.execute(() -> System.out.println(Users.get() == null ? 0 : 1)); // note: allows for a missing value
              }
            }
            """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void anInheritedValueThatNoCallerGivesIsANote() {
    Project.of(
            """
            class Settings {
              static final ThreadLocal<String> USER = new InheritableThreadLocal<>(); // finding
              static final ThreadLocal<Random> RANDOM = new InheritableThreadLocal<>(); // note: a caller's data
              static void set(String name) { USER.set(name); RANDOM.set(new Random()); }
            }
            """)
        .assertMarked(INHERITABLE_CONTEXT_IN_POOL);
  }
}
